//! The parts that screens are built from, one component a file.

pub(crate) mod announcer;
mod board;
mod board_size_control;
mod control_button;
pub(crate) mod controls;
pub(crate) mod head;
pub(crate) mod masthead;
pub(crate) mod note;
mod player_card;
mod player_form;
mod round_actions;
mod settings;
pub(crate) mod status;
mod token_icon;
pub(crate) mod troubles;

pub use board::{Board, Marks};
pub use board_size_control::BoardSizeControl;
pub use player_card::PlayerCard;
pub use round_actions::RoundActions;

// Its released path.
pub use crate::App;
