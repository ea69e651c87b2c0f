//! Entering and leaving rooms, and taking in the news of the one on the table.

use leptos::prelude::*;
use ttt_game::Player;
use ttt_online::{
    Invite,
    protocol::{Action, RoomCommand, RoomReport, RoomStatus, RoomView, SeatAction},
};
use ttt_rules::{Seat, Shape};

use super::{
    GameState,
    mode::{Connection, Health, Sheet, Table},
    navigation, notice,
    trouble::{self, Trouble},
};
use crate::{
    browser::address,
    route::Route,
    services::{
        rooms::{RoomClient, RoomEvent},
        storage,
    },
};

pub fn invite(state: GameState) -> Option<Invite> {
    Some(state.mode.read().table().connection()?.invite)
}

/// The link that opens the room; empty outside one.
pub fn invite_link(state: GameState) -> String {
    let link = |invite| address::with_fragment(&Route::Join(invite).fragment());
    invite(state).map(link).unwrap_or_default()
}

pub fn copy_invite(state: GameState) {
    if let Some(invite) = invite(state) {
        notice::copy_link(state, &Route::Join(invite));
    }
}

/// The invite's QR code, as SVG path data in a unit square.
pub fn qr_code(state: GameState) -> String {
    let mode = state.mode.read();
    mode.table()
        .connection()
        .map(|room| room.qr_code.clone())
        .unwrap_or_default()
}

pub fn health(state: GameState) -> Option<Health> {
    Some(state.mode.read().table().connection()?.health)
}

/// Shows the invite of the room on the table, making one if there is none.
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

/// Puts a room on the table. Any other stays in play, off screen.
pub fn join(state: GameState, room: Invite) {
    navigation::close_sheet(state);
    navigation::back_to_game(state);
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

/// Leaves the room on the table.
pub fn leave(state: GameState) {
    if let Some(room) = invite(state) {
        leave_room(state, room);
    }
}

/// Tells the other player, and takes the room off the table and the list.
pub fn leave_room(state: GameState, room: Invite) {
    state.rooms.leave(room);
    trouble::dismiss(state, Trouble::TooManyRooms);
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
        return trouble::raise(state, Trouble::TooManyRooms);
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
    let listen = move |event| match event {
        RoomEvent::Report(report) => take_report(state, *report),
        RoomEvent::Stopped => stop(state),
        RoomEvent::LeftElsewhere => show_local_game(state),
    };
    step_out(state);
    take_report(
        state,
        RoomReport {
            invite,
            view,
            ..RoomReport::default()
        },
    );
    state.rooms.enter(invite, player, hosting, listen);
}

fn take_report(state: GameState, report: RoomReport) {
    let RoomReport {
        invite,
        status,
        problem,
        can_retry,
        is_unsent,
        view,
        ..
    } = report;
    if view.is_some() && state.mode.read().table().room().is_none() {
        RoomClient::remember(invite);
    }
    let connection = Connection {
        invite,
        qr_code: report.qr_code.unwrap_or_else(|| qr_code(state)),
        health: Health::Running {
            status,
            problem,
            can_retry,
            is_unsent,
        },
    };
    set_room(state, connection, view);
}

/// The board stays as it was last known.
fn stop(state: GameState) {
    let table = state.mode.read().table().clone();
    if let Some(connection) = table.connection().cloned() {
        let health = Health::Stopped;
        set_room(
            state,
            Connection {
                health,
                ..connection
            },
            table.room().cloned(),
        );
    }
}

fn set_room(state: GameState, connection: Connection, view: Option<RoomView>) {
    let gist = |room: &RoomView| (room.round.clone(), room.awaits_guest);
    let has_moved_on = state.with(|now| now.table().room().map(gist)) != view.as_ref().map(gist);
    if has_moved_on || !is_calm(connection.health) {
        notice::clear(state);
    }
    let has_met_guest = state.with(|now| now.awaits_guest())
        && view.as_ref().is_some_and(|room| !room.awaits_guest);
    if has_met_guest && navigation::sheet(state) == Some(Sheet::Invite) {
        navigation::close_sheet(state);
    }
    let was_joining = is_joining(state);
    let table = match view {
        Some(view) => Table::Room(connection, view),
        None => Table::Joining(connection),
    };
    if !table.has_online_round_in_play() {
        trouble::dismiss(state, Trouble::ReviewInOnlineRound);
    }
    let review_had_to_close = state.mode.write().set_table(table).is_err();
    // A rematch explains itself, but a link that does not open needs a reason.
    if review_had_to_close && was_joining {
        trouble::raise(state, Trouble::ReviewInOnlineRound);
    }
}

/// Whether the room has nothing to say that should displace a notice.
pub const fn is_calm(health: Health) -> bool {
    use RoomStatus::*;
    matches!(
        health,
        Health::Running {
            status: Sending | AwaitingGuest | YourTurn | TheirTurn | RoundOver,
            ..
        }
    )
}

pub(super) fn show_local_game(state: GameState) {
    trouble::dismiss(state, Trouble::ReviewInOnlineRound);
    notice::clear(state);
    state.mode.write().clear_table();
}

fn is_joining(state: GameState) -> bool {
    matches!(state.mode.read().table(), Table::Joining(_))
}
