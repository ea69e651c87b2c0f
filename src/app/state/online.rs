//! Entering and leaving rooms, and acting in the one on screen.

use leptos::prelude::*;
use ttt_game::Player;
use ttt_online::{
    Invite,
    protocol::{Action, RoomCommand, RoomReport, SeatAction},
};
use ttt_rules::{Seat, Shape};

use super::{
    GameState,
    mode::{Health, Screen, Sheet},
    navigation,
    room_news::{self, show_local_game},
    sharing,
    trouble::Trouble,
};
use crate::{
    route::Route,
    services::{rooms::RoomClient, storage},
};

pub fn invite(state: GameState) -> Option<Invite> {
    Some(state.mode.read().venue().connection()?.invite)
}

/// The link that opens the room; empty outside one.
pub fn invite_link(state: GameState) -> String {
    let link = |invite| sharing::link_to(&Route::Join(invite));
    invite(state).map(link).unwrap_or_default()
}

pub fn copy_invite(state: GameState) {
    if let Some(invite) = invite(state) {
        sharing::copy_link(state, &Route::Join(invite));
    }
}

/// The invite's QR code, as SVG path data in a unit square.
pub fn qr_code(state: GameState) -> String {
    let mode = state.mode.read();
    mode.venue()
        .connection()
        .map(|room| room.qr_code.clone())
        .unwrap_or_default()
}

pub fn health(state: GameState) -> Option<Health> {
    Some(state.mode.read().venue().connection()?.health)
}

/// Shows the invite of the room on screen, making one if there is none.
pub fn show_invite(state: GameState) {
    let is_returning = invite(state).is_some() && !state.with(|now| now.is_playing());
    navigation::back_to_game(state);
    if is_returning {
        return;
    }
    if invite(state).is_none() {
        host(state);
    }
    if !state.is_wide() && invite(state).is_some() {
        navigation::open_sheet(state, Sheet::Invite);
    }
}

/// Makes a room on the current board.
pub fn host(state: GameState) {
    let mut secret = [0; 32];
    let crypto = window().crypto();
    if crypto
        .and_then(|crypto| crypto.get_random_values_with_u8_array(&mut secret))
        .is_ok()
    {
        let shape = state.with(|now| now.live_round().shape());
        enter(state, Invite(secret), Some(shape));
    }
}

/// Puts a room on screen. Any other stays in play, off screen.
pub fn join(state: GameState, room: Invite) {
    navigation::close_sheet(state);
    navigation::open(state, Screen::Play);
    resume(state, room);
}

/// The same, under whatever screen is open.
pub(super) fn resume(state: GameState, room: Invite) {
    if invite(state) != Some(room) {
        enter(state, room, None);
    }
}

/// Returns to the local game. The room stays in play.
pub fn step_out(state: GameState) {
    if invite(state).is_some() {
        state.rooms.step_out();
        show_local_game(state);
    }
}

/// Leaves the room on screen.
pub fn leave(state: GameState) {
    if let Some(room) = invite(state) {
        leave_room(state, room);
    }
}

/// Tells the other player, and takes the room off the screen and the list.
pub fn leave_room(state: GameState, room: Invite) {
    state.rooms.leave(room);
    state.mode.write().forget_room(room);
    state.troubles.dismiss(Trouble::TooManyRooms);
    if invite(state) == Some(room) {
        show_local_game(state);
    }
}

pub fn act(state: GameState, action: Action) {
    state.rooms.send(RoomCommand::Act(action));
}

pub fn decide(state: GameState, action: SeatAction) {
    state.rooms.send(RoomCommand::Decide(action));
}

/// The name goes with the player to the next room.
pub(super) fn set_player(state: GameState, player: Player) {
    storage::rooms::set_player(Some(&player));
    state.rooms.send(RoomCommand::EditPlayer(player));
}

fn enter(state: GameState, invite: Invite, hosting: Option<Shape>) {
    if !RoomClient::has_space_for(invite) {
        return state.troubles.raise(Trouble::TooManyRooms);
    }
    let listed = state
        .rooms
        .list()
        .read()
        .iter()
        .find(|room| room.invite == invite)
        .cloned();
    let view = listed.map(|room| room.view);
    let player = storage::rooms::player()
        .unwrap_or_else(|| state.saved.game().read().players()[Seat::One].clone());
    step_out(state);
    room_news::take_report(
        state,
        RoomReport {
            invite,
            view,
            ..RoomReport::default()
        },
    );
    state.rooms.enter(invite, player, hosting, move |event| {
        room_news::hear(state, event)
    });
}
