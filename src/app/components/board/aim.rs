//! The square that a move is about to be made on, so that the board can show it first.

use leptos::{ev, prelude::*};
use ttt_rules::Square;
use web_sys::{Element, Event};

/// A finger that is held this long may end in no click, so its release counts as one.
const HOLD_MS: f64 = 350.0;

#[derive(Clone, Copy)]
pub struct Aim {
    /// Under the pointer, a finger or the keyboard's focus.
    pointed: RwSignal<Option<Square>>,
    /// Tapped once, where a move takes two taps.
    selected: RwSignal<Option<Square>>,
    touch: StoredValue<Touch>,
}

#[derive(Clone, Copy)]
enum Touch {
    None,
    DownAt(f64),
    /// Its release has been acted on, so a click that follows is the same press.
    Released,
}

impl Aim {
    pub fn new() -> Self {
        Self {
            pointed: RwSignal::new(None),
            selected: RwSignal::new(None),
            touch: StoredValue::new(Touch::None),
        }
    }

    pub fn square(self) -> Option<Square> {
        self.pointed.get().or(self.selected.get())
    }

    pub fn point_at(self, square: Option<Square>) {
        replace(self.pointed, square);
    }

    /// The focus has left this square, which says nothing of a pointer on another.
    pub fn leave(self, square: Option<Square>) {
        if self.pointed.try_get_untracked() == Some(square) {
            self.point_at(None);
        }
    }

    /// Gives the square that was selected before.
    pub fn select(self, square: Option<Square>) -> Option<Square> {
        replace(self.selected, square)
    }

    pub fn pointer_down(self, event: &ev::PointerEvent) {
        self.touch.set_value(match &*event.pointer_type() {
            "mouse" => Touch::None,
            _ => Touch::DownAt(event.time_stamp()),
        });
    }

    /// The square, if a finger was held on it and has not slid off.
    pub fn pointer_up(self, event: &ev::PointerEvent) -> Option<Square> {
        let Touch::DownAt(time) = self.touch.get_value() else {
            return None;
        };
        if event.time_stamp() - time < HOLD_MS {
            return None;
        }
        self.touch.set_value(Touch::Released);
        // A finger's events go to where it came down, wherever it is now.
        let under = document().element_from_point(event.client_x() as f32, event.client_y() as f32);
        square_of(event).filter(|&square| under.and_then(square_at) == Some(square))
    }

    /// The square, unless the release before the click has been acted on.
    pub fn click(self, event: &ev::MouseEvent) -> Option<Square> {
        let touch = std::mem::replace(&mut *self.touch.write_value(), Touch::None);
        // A screen reader's click has no press of its own.
        square_of(event).filter(|_| !matches!(touch, Touch::Released) || event.detail() == 0)
    }
}

/// The square that an event of the grid happened on.
pub fn square_of(event: &Event) -> Option<Square> {
    square_at(event_target(event))
}

fn square_at(element: Element) -> Option<Square> {
    let cell = element.closest("[data-square]").ok()??;
    cell.get_attribute("data-square")?.parse().ok()
}

/// The focus and the pointer also leave a board as it is removed, when its signals have gone.
fn replace(signal: RwSignal<Option<Square>>, square: Option<Square>) -> Option<Square> {
    let before = signal.try_get_untracked()?;
    if before != square {
        signal.set(square);
    }
    before
}
