//! Keeps the second half of a double tap off whatever has replaced the button.

use leptos::{ev::MouseEvent, prelude::*};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::Element;

/// Drops a repeated click under `root` if it hits what has taken the first one's place.
pub fn drop_stray_second_taps(root: &Element) {
    let mut first = None::<(Element, MouseEvent)>;
    let on_click = Closure::<dyn FnMut(MouseEvent)>::new(move |click: MouseEvent| {
        let target = event_target::<Element>(&click);
        let is_repeat = click.detail() > 1;
        if is_repeat
            && first
                .as_ref()
                .is_some_and(|first| has_given_way(first, &target))
        {
            click.prevent_default();
            click.stop_propagation();
        } else {
            let button = target.closest("button");
            first = button.ok().flatten().map(|button| (button, click));
        }
    });
    // Capturing puts this before every handler. It lasts as long as the tree.
    let listener = on_click.into_js_value();
    let _ = root.add_event_listener_with_callback_and_bool("click", listener.unchecked_ref(), true);
}

fn has_given_way((button, click): &(Element, MouseEvent), to: &Element) -> bool {
    let there = document().element_from_point(click.client_x() as f32, click.client_y() as f32);
    // A square and its token count as one.
    there.is_some_and(|there| {
        there != *button && (there.contains(Some(to)) || to.contains(Some(&there)))
    })
}
