//! Entering and leaving a room, and taking in its news. The room itself lives in a worker.

use leptos::prelude::*;
use ttt_online::{
    Invite,
    protocol::{Action, RoomCommand, RoomReport, RoomStatus, RoomView},
};
use ttt_rules::{Seat, Shape};

use super::{
    GameState,
    mode::{Connection, Health, Mode, Sheet, Table},
    navigation, notice,
    trouble::{self, Trouble},
};
use crate::{browser::address, route::Route, services::rooms::RoomEvent};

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
    navigation::back_to_game(state);
    if invite(state).is_none() {
        host(state);
    }
    if !state.is_wide() {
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
        let shape = state.saved.game().read().round().shape();
        enter(state, Invite(secret), Some(shape));
    }
}

pub(super) fn join(state: GameState, room: Invite) {
    if invite(state) != Some(room) {
        enter(state, room, None);
    }
}

/// Tells the other player, and returns to the local game.
pub fn leave(state: GameState) {
    if invite(state).is_some() {
        state.rooms.leave();
        show_local_game(state);
    }
}

pub fn act(state: GameState, action: Action) {
    state.rooms.send(RoomCommand::Act(action));
}

fn enter(state: GameState, invite: Invite, hosting: Option<Shape>) {
    take_report(state, invite, RoomReport::default());
    let player = state.saved.game().read().players()[Seat::One].clone();
    let listen = move |event| match event {
        RoomEvent::Report(report) => take_report(state, invite, *report),
        RoomEvent::Stopped => stop(state),
        RoomEvent::LeftElsewhere => show_local_game(state),
    };
    state.rooms.enter(invite, player, hosting, listen);
}

fn take_report(state: GameState, invite: Invite, report: RoomReport) {
    let RoomReport {
        status,
        problem,
        can_retry,
        qr_code,
        view,
        ..
    } = report;
    let health = Health::Running {
        status,
        problem,
        can_retry,
    };
    if view.is_some() && is_joining(state) {
        state.rooms.remember();
    }
    set_room(
        state,
        Connection {
            invite,
            qr_code,
            health,
        },
        view,
    );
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
    let shown = state.with(|now| {
        now.table()
            .room()
            .map(|room| (room.round.clone(), room.awaits_guest))
    });
    if shown
        != view
            .as_ref()
            .map(|room| (room.round.clone(), room.awaits_guest))
        || !is_calm(connection.health)
    {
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

fn show_local_game(state: GameState) {
    trouble::dismiss(state, Trouble::ReviewInOnlineRound);
    notice::clear(state);
    state.mode.set(Mode::default());
}

fn is_joining(state: GameState) -> bool {
    matches!(state.mode.read().table(), Table::Joining(_))
}
