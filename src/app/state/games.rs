//! The rooms that this device is in, on screen or not, and the rounds that it has finished.

use leptos::prelude::*;
use ttt_game::history::Finished;
use ttt_online::Invite;

use super::{GameState, online};
pub use crate::services::rooms::ListedRoom;

pub fn rooms(state: GameState) -> Vec<ListedRoom> {
    state.rooms.list().get()
}

/// The rooms that wait for this device's player.
pub fn waiting(state: GameState) -> Vec<Invite> {
    let rooms = state.rooms.list().read();
    let waiting = rooms.iter().filter(|room| room.view.is_our_turn());
    waiting.map(|room| room.invite).collect()
}

/// Those of them that are not on screen.
pub fn waiting_elsewhere(state: GameState) -> Vec<Invite> {
    let on_screen = online::invite(state).filter(|_| state.with(|now| now.is_playing()));
    let mut rooms = waiting(state);
    rooms.retain(|&room| Some(room) != on_screen);
    rooms
}

/// Whether the list has stopped following its rooms.
pub fn is_stale(state: GameState) -> bool {
    state.rooms.has_failed()
}

pub fn retry(state: GameState) {
    state.rooms.follow_stored_rooms();
}

/// Finished rounds with their keys, newest first.
pub fn history(state: GameState) -> Vec<(String, Finished)> {
    state.history.read()
}
