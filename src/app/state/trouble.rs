//! What has gone wrong. The game stays playable through all of it.

use leptos::prelude::*;
use ttt_game::save::Part;
use ttt_online::protocol::RoomProblem;
use ttt_rules::Square;

use super::{GameState, mode::Health, online};
use crate::{
    route::RouteError,
    services::{engine::EngineStatus, storage::StorageError},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Trouble {
    Storage(StorageError),
    /// The save was damaged, starting with this part.
    DamagedSave(Part),
    Link(RouteError),
    ReviewInOnlineRound,
    RoomNotStored,
    RoomStopped,
    Room(RoomProblem),
    TooManyRooms,
    /// Finished rounds have given way for lack of space.
    HistoryShort,
    PartlyRestored,
    /// This move was dropped as two boards were made one.
    LostMove(Square),
    /// The engine's worker failed to load, or died.
    Engine,
}

/// The troubles that the player has not dismissed.
pub fn all(state: GameState) -> Vec<Trouble> {
    state.troubles.get()
}

pub fn dismiss(state: GameState, trouble: Trouble) {
    dismiss_if(state, |other| *other == trouble);
}

pub(super) fn dismiss_if(state: GameState, is_over: impl Fn(&Trouble) -> bool) {
    state
        .troubles
        .maybe_update(|troubles| troubles.extract_if(.., |t| is_over(t)).count() > 0);
}

pub(super) fn raise(state: GameState, trouble: Trouble) {
    dismiss(state, trouble);
    state.troubles.write().push(trouble);
}

pub(super) fn start(state: GameState) {
    follow(state, |state| state.saved.error().map(Trouble::Storage));
    follow(state, |state| {
        state.saved.damage().map(Trouble::DamagedSave)
    });
    follow(state, |state| {
        state.rooms.is_unstored().then_some(Trouble::RoomNotStored)
    });
    follow(state, |state| {
        (state.engine.status() == EngineStatus::Failed).then_some(Trouble::Engine)
    });
    follow(state, |state| match online::health(state)? {
        Health::Running { problem, .. } => problem.map(Trouble::Room),
        Health::Stopped => Some(Trouble::RoomStopped),
    });
    // While the save can't be written either, its own alert says that storage is full.
    follow(state, |state| {
        (state.history.is_short_of_space() && state.saved.error().is_none())
            .then_some(Trouble::HistoryShort)
    });
    // The same square can be lost twice, and is news each time.
    Effect::new(move || {
        if let Some(square) = state.rooms.lost_move() {
            raise(state, Trouble::LostMove(square));
        }
    });
}

/// Raises a service's trouble as it begins and withdraws it as it ends, so that one which was
/// dismissed does not return with every move.
fn follow(state: GameState, source: fn(GameState) -> Option<Trouble>) {
    Effect::new(move |earlier: Option<Option<Trouble>>| {
        let (earlier, current) = (earlier.flatten(), source(state));
        if earlier != current {
            if let Some(trouble) = earlier {
                dismiss(state, trouble);
            }
            if let Some(trouble) = current {
                raise(state, trouble);
            }
        }
        current
    });
}
