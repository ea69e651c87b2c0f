//! Where a list was left, so that Back can return there.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

const LIST: &str = ".listing > main";
const BUTTONS: &str = ".listing > main button:not([hidden])";

/// It is told by buttons and not by pixels, since rows out of view have only estimated heights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot {
    /// The first button in view, counted from 0.
    pub first: usize,
    /// How far below the list's top it was.
    offset: i32,
    focused: Option<usize>,
}

impl Spot {
    /// That of the list on screen, if there is one.
    pub fn here() -> Option<Self> {
        let (list, buttons) = list_and_buttons()?;
        let is_in_view = |button: &HtmlElement| offset(button, &list) + button.offset_height() > 0;
        let (first, active) = (
            buttons.iter().position(is_in_view)?,
            document().active_element(),
        );
        Some(Self {
            first,
            offset: offset(&buttons[first], &list),
            focused: buttons
                .iter()
                .position(|button| active.as_ref() == Some(button)),
        })
    }

    /// Scrolls the list on screen back to it. `None` if its rows have yet to appear.
    pub fn restore(self) -> Option<()> {
        let (list, buttons) = list_and_buttons()?;
        let first = buttons
            .get(self.first.max(self.focused.unwrap_or(0)))
            .and(buttons.get(self.first))?;
        list.set_scroll_top(list.scroll_top() + offset(first, &list) - self.offset);
        if let Some(focused) = self.focused {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            let _ = buttons[focused].focus_with_options(&options);
        }
        Some(())
    }
}

fn list_and_buttons() -> Option<(Element, Vec<HtmlElement>)> {
    let list = document().query_selector(LIST).ok()??;
    let all = document().query_selector_all(BUTTONS).ok()?;
    let buttons = (0..all.length()).filter_map(|index| Some(all.get(index)?.unchecked_into()));
    Some((list, buttons.collect()))
}

fn offset(button: &Element, list: &Element) -> i32 {
    (button.get_bounding_client_rect().top() - list.get_bounding_client_rect().top()).round() as i32
}
