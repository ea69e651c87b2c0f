//! Keeps keyboard focus on the page when the control that holds it disappears.

use leptos::{ev, prelude::*};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, FocusOptions, HtmlElement, MutationObserver, MutationObserverInit};

use super::on_window;

const BOARD: &str = "[role=grid] [tabindex='0']";
/// Where dropped focus goes: the first of these that is on the page.
const HOMES: [&str; 2] = [".review-actions button", BOARD];

/// Focuses the first element under `root` that matches.
pub fn focus_within(root: &Element, selector: &str) {
    if let Some(element) = find(root, selector) {
        let _ = element.focus();
    }
}

/// Brings a panel into view and focuses its field, or, if focus is still there, goes back home.
pub fn visit(panel: &Element, is_wanted: bool) {
    if is_wanted {
        panel.scroll_into_view_with_bool(false);
        focus_within(panel, "input");
    } else if matches!(panel.matches(":focus-within"), Ok(true))
        && let Some(body) = document().body()
    {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        focus_within(&body, BOARD);
    }
}

/// Scrolls back to the board, from a control that has changed it. Focus stays where it is.
pub fn show_board() {
    if let Ok(Some(board)) = document().query_selector("[role=grid]") {
        board.scroll_into_view_with_bool(false);
    }
}

/// Sends dropped focus home. Watching the tree covers every control, however it goes.
pub fn rescue_dropped_focus(root: &Element) {
    let holder = StoredValue::new_local(None::<Element>);
    on_window(ev::focusin, move |_| {
        holder.set_value(document().active_element());
    });

    let watched = root.clone();
    let on_mutation = Closure::<dyn Fn()>::new(move || {
        let dropped =
            holder.try_with_value(|held| held.as_ref().is_some_and(|held| !held.is_connected()));
        if dropped == Some(true)
            && let Some(home) = HOMES.iter().find_map(|home| find(&watched, home))
        {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            let _ = home.focus_with_options(&options);
        }
    });
    let Ok(observer) = MutationObserver::new(on_mutation.as_ref().unchecked_ref()) else {
        return;
    };
    let options = MutationObserverInit::new();
    options.set_child_list(true);
    options.set_subtree(true);
    let _ = observer.observe_with_options(root, &options);

    // The observer lasts as long as the tree it watches, and the closure must too.
    on_mutation.forget();
}

fn find(root: &Element, selector: &str) -> Option<HtmlElement> {
    root.query_selector(selector).ok()??.dyn_into().ok()
}
