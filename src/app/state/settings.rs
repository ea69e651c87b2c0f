//! The choices in Settings. Each applies at once.

use leptos::prelude::*;
use ttt_game::{MatchLength, Starter, Theme};
use ttt_rules::Seat;

use super::{GameState, navigation, room_news};
use crate::{browser::sound::Cue, services::language::LanguageChoice};

pub const fn language(state: GameState) -> LanguageChoice {
    state.language
}

pub fn set_starter(state: GameState, starter: Starter) {
    state.change(|game| game.set_starter(starter));
}

pub fn set_match_length(state: GameState, length: MatchLength) {
    state.change(|game| game.set_match_length(length));
}

pub fn set_theme(state: GameState, theme: Theme) {
    state.change(|game| game.set_theme(theme));
}

/// Switches sound on, with a sample, or off.
pub fn set_sound(state: GameState, on: bool) {
    state.change(|game| game.set_sound(on));
    if on {
        Cue::Move(Seat::One).play();
    }
}

/// Removes all that this app has stored, and starts afresh.
pub fn forget_everything(state: GameState) {
    state.rooms.leave_all();
    room_news::show_local_game(state);
    navigation::back_to_game(state);
    navigation::close_sheet(state);
    state.troubles.dismiss_if(|_| true);
    state.saved.forget_everything();
    state.history.refresh();
    state.puzzles.forget();
    state.language.refresh();
    state.forgotten.notify();
}

/// Reruns the calling effect whenever everything is forgotten.
pub fn track_forgetting(state: GameState) {
    state.forgotten.track();
}
