//! The parts that screens and sheets are built from, one component a file.

pub(crate) mod announcer;
pub(crate) mod arena;
pub(crate) mod board;
pub(crate) mod board_choices;
mod board_size_control;
pub(crate) mod caption;
mod celebration;
pub(crate) mod control_button;
pub(crate) mod controls;
pub(crate) mod dots;
pub(crate) mod head;
pub(crate) mod invite;
pub(crate) mod level_choices;
pub(crate) mod masthead;
pub(crate) mod mini_board;
pub(crate) mod navigation;
pub(crate) mod opponent_control;
mod player_card;
mod player_form;
mod position_aid;
mod round_actions;
pub(crate) mod troubles;
pub(crate) mod voice;

pub use board::{Board, Marks};
pub use board_size_control::BoardSizeControl;
pub use player_card::PlayerCard;
pub use round_actions::RoundActions;

// Its released path.
pub use crate::App;
