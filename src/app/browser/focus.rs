//! Keeps keyboard focus on the page when the control that holds it disappears.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

use super::{on_mutation, on_window};

/// Where dropped focus goes: the first of these that is on the page.
const HOMES: [&str; 3] = [
    "dialog[open] button",
    ".review-actions button",
    "[role=grid] [tabindex='0']",
];

/// Focuses the first element under `root` that matches.
pub fn focus_within(root: &Element, selector: &str) {
    if let Some(element) = find(root, selector) {
        let _ = element.focus();
    }
}

/// Scrolls a strip sideways, so that the first element in it that matches is in its middle.
pub fn reveal(strip: &Element, selector: &str) {
    if let Some(element) = find(strip, selector) {
        strip.set_scroll_left(
            element.offset_left() - (strip.client_width() - element.offset_width()) / 2,
        );
    }
}

/// Sends dropped focus home. Watching the tree covers every control, however it goes.
pub fn rescue_dropped_focus(root: &Element) {
    let holder = StoredValue::new_local(None::<Element>);
    on_window(ev::focusin, move |_| {
        holder.set_value(document().active_element())
    });

    let watched = root.clone();
    on_mutation(root, move |_| {
        let dropped = holder.try_with_value(|held| held.as_ref().is_some_and(is_gone));
        if dropped == Some(true)
            && let Some(home) = HOMES.iter().find_map(|home| find(&watched, home))
        {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            let _ = home.focus_with_options(&options);
        }
    });
}

fn is_gone(element: &Element) -> bool {
    !element.is_connected() || matches!(element.closest("[hidden]"), Ok(Some(_)))
}

fn find(root: &Element, selector: &str) -> Option<HtmlElement> {
    root.query_selector(selector).ok()??.dyn_into().ok()
}
