//! Keeps keyboard focus on the page when the control that holds it disappears.

use leptos::{ev, prelude::*};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, FocusOptions, HtmlElement, MutationObserver, MutationObserverInit};

/// Focuses the first element under `root` that matches.
pub fn focus_within(root: &Element, selector: &str) {
    if let Some(element) = find(root, selector) {
        let _ = element.focus();
    }
}

/// Sends dropped focus to the board. Watching the tree covers every control, however it goes.
pub fn rescue_dropped_focus(root: &Element) {
    let holder = StoredValue::new_local(None::<Element>);
    let listener = window_event_listener(ev::focusin, move |_| {
        holder.set_value(document().active_element());
    });

    let watched = root.clone();
    let on_mutation = Closure::<dyn Fn()>::new(move || {
        let dropped = holder.with_value(|held| held.as_ref().is_some_and(|e| !e.is_connected()));
        if dropped && let Some(tab_stop) = find(&watched, "[role=grid] [tabindex='0']") {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            let _ = tab_stop.focus_with_options(&options);
        }
    });
    let Ok(observer) = MutationObserver::new(on_mutation.as_ref().unchecked_ref()) else {
        return;
    };
    let options = MutationObserverInit::new();
    options.set_child_list(true);
    options.set_subtree(true);
    let _ = observer.observe_with_options(root, &options);

    let watch = StoredValue::new_local((observer, on_mutation));
    on_cleanup(move || {
        watch.with_value(|(observer, _)| observer.disconnect());
        listener.remove();
    });
}

fn find(root: &Element, selector: &str) -> Option<HtmlElement> {
    root.query_selector(selector).ok()??.dyn_into().ok()
}
