//! The one way back, for the browser's button and the arrow on screen.

use leptos::prelude::*;

use super::{
    GameState,
    mode::{Screen, Stop},
    navigation, online,
};

/// Returns to the screen that led here.
pub fn go(state: GameState) {
    let depth = state.mode.read().trail().len().saturating_sub(1);
    go_to(state, depth);
}

/// Returns to this stop of the trail, counted from 0, with the room that was open there.
pub(super) fn go_to(state: GameState, depth: usize) {
    let mut trail = state.mode.read().trail().to_vec();
    let Some(Stop { screen, room, spot }) = trail.drain(depth.min(trail.len())..).next() else {
        return;
    };
    state.mode.write().start_from(trail);
    match room {
        Some(room) => online::resume(state, room),
        None => online::step_out(state),
    }
    // A rematch has begun since, and the review would have closed for it.
    if matches!(screen, Screen::Review(_)) && state.mode.read().venue().has_online_round_in_play() {
        return navigation::back_to_game(state);
    }
    navigation::replace(state, screen);
    state.spot.set_value(spot);
}
