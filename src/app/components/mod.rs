//! The screen, one component a file.

mod app;
mod board;
mod board_size_control;
mod controls;
mod invite_panel;
mod masthead;
mod note;
mod player_card;
mod player_form;
mod review_actions;
mod review_panel;
mod round_actions;
mod score_panel;
mod settings;
mod status;
mod token_icon;
mod troubles;

pub use app::App;
pub use board::Board;
pub use board_size_control::BoardSizeControl;
pub use player_card::PlayerCard;
pub use round_actions::RoundActions;
