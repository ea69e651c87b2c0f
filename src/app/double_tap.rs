//! Keeps the second half of a double tap off whatever has replaced the button.

use leptos::{ev::MouseEvent, prelude::*};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::Element;

/// Drops a repeated click under `root` if the button of the first is no longer where it was hit.
pub fn drop_stray_second_taps(root: &Element) {
    let mut first = None::<(Element, MouseEvent)>;
    let on_click = Closure::<dyn FnMut(MouseEvent)>::new(move |click: MouseEvent| {
        let is_repeat = click.detail() > 1;
        if is_repeat && first.as_ref().is_some_and(has_given_way) {
            click.prevent_default();
            click.stop_propagation();
        } else {
            let button = event_target::<Element>(&click).closest("button");
            first = button.ok().flatten().map(|button| (button, click));
        }
    });
    // Capturing puts this before every handler. It lasts as long as the tree.
    let listener = on_click.into_js_value();
    let _ = root.add_event_listener_with_callback_and_bool("click", listener.unchecked_ref(), true);
}

fn has_given_way((button, click): &(Element, MouseEvent)) -> bool {
    let (x, y) = (click.client_x() as f32, click.client_y() as f32);
    document().element_from_point(x, y).as_ref() != Some(button)
}
