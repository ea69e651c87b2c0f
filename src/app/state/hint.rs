//! A hint, which lasts as long as the position that it was asked for.

use leptos::prelude::*;
use ttt_engine::{
    Hint,
    protocol::{Query, Reply, Topic},
};

use super::{GameState, mode::Table, notice};

pub fn ask(state: GameState) {
    state.engine.retry();
    notice::clear(state);
    let round = state.round.get_untracked();
    state.mode.write().set_hinted(Some(round));
    state.asked_again.notify();
}

/// The hint for the position on the board, once the engine has given it.
pub fn current(state: GameState) -> Option<Hint> {
    match state.engine.reply(&query(state)?)? {
        Reply::Hint(hint) => hint,
        _ => None,
    }
}

/// What the engine is asked while a hint is wanted.
pub fn query(state: GameState) -> Option<Query> {
    state.with(|now| match now.table() {
        Table::Local {
            hinted: Some(round),
        } if now.is_playing() && round == now.live_round() => Some(Query {
            topic: Topic::Hint,
            round: round.clone(),
        }),
        _ => None,
    })
}

/// Without this, a hint would come back with its position after an undo.
pub(super) fn drop_if_outdated(state: GameState) {
    let is_outdated = untrack(|| {
        state.with(|now| {
            matches!(now.table(), Table::Local { hinted: Some(round) } if round != now.live_round())
        })
    });
    if is_outdated {
        state.mode.write().set_hinted(None);
    }
}
