//! Which screen and sheet are open.

use leptos::prelude::*;

use super::{
    GameState,
    mode::{Screen, Sheet},
    trouble::Trouble,
};
use crate::{deferred, route::Route};

/// Opens a screen over the game.
pub fn open(state: GameState, screen: Screen) {
    state.notices.clear();
    deferred::fetch();
    state.engine.retry();
    let list_below = match screen {
        Screen::Play | Screen::Games | Screen::Puzzles => None,
        Screen::Review(_) | Screen::Puzzle(_) => match state.mode.read().screen() {
            Screen::Games => Some(Route::Games),
            Screen::Puzzles => Some(Route::Puzzles),
            Screen::Play | Screen::Review(_) | Screen::Puzzle(_) => {
                state.list_below.get_untracked()
            }
        },
    };
    state.list_below.set(list_below);
    if state.mode.write().show(screen).is_err() {
        state.troubles.raise(Trouble::ReviewInOnlineRound);
    }
}

pub fn back_to_game(state: GameState) {
    if !state.with(|now| now.is_playing()) {
        open(state, Screen::Play);
    }
}

pub fn sheet(state: GameState) -> Option<Sheet> {
    state.sheet.get()
}

pub fn open_sheet(state: GameState, sheet: Sheet) {
    deferred::fetch();
    state.sheet.set(Some(sheet));
}

pub fn close_sheet(state: GameState) {
    state.sheet.maybe_update(|sheet| sheet.take().is_some());
}
