//! Plain controls that know nothing of the game.

mod button;
mod dialog;
mod select;

pub use button::Button;
pub use dialog::{ConfirmButton, Dialog};
pub use select::{Select, choice_select};
