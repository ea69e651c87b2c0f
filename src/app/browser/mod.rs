//! The browser's own features, with nothing of the game's state in them.

pub mod address;
pub mod double_tap;
pub mod focus;
pub mod sharing;
pub mod sound;

use leptos::{ev::EventDescriptor, prelude::*};
use wasm_bindgen::JsCast;

/// Listens on the window for as long as the calling component lives.
pub fn on_window<E>(event: E, listen: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor<EventType: JsCast> + 'static,
{
    let listener = window_event_listener(event, listen);
    on_cleanup(|| listener.remove());
}
