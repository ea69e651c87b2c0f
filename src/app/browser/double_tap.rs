//! Keeps the second half of a double tap off whatever has replaced the button.

use leptos::{ev::MouseEvent, prelude::*};
use web_sys::Element;

/// A capturing listener that drops a repeated click if it hits what has taken the first one's place.
pub fn drop_stray_second_taps() -> impl FnMut(MouseEvent) {
    let mut first = None::<(Element, MouseEvent)>;
    move |click| {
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
    }
}

fn has_given_way((button, click): &(Element, MouseEvent), to: &Element) -> bool {
    let there = document().element_from_point(click.client_x() as f32, click.client_y() as f32);
    // A square and its token count as one.
    there.is_some_and(|there| {
        there != *button && (there.contains(Some(to)) || to.contains(Some(&there)))
    })
}
