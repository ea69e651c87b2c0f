//! The computer's turn, and the order in which the engine gets its work.

use std::time::Duration;

use leptos::prelude::*;
use ttt_engine::protocol::{Query, Reply, Topic};
use web_sys::js_sys::Math;

use super::{GameState, hint, puzzle, review, trouble::Trouble};
use crate::services::engine::EngineStatus;

/// The least time before a reply, so that the player sees two moves rather than one.
const PAUSE: Duration = Duration::from_millis(600);

pub fn status(state: GameState) -> EngineStatus {
    state.engine.status()
}

/// Whether the computer's turn waits on an engine that is slow to load.
pub fn is_slow_to_load(state: GameState) -> bool {
    status(state) == EngineStatus::LoadingSlowly && is_to_move(state)
}

pub fn is_to_move(state: GameState) -> bool {
    state.with(|now| now.computer_to_move().is_some())
}

/// Whether the computer's turn waits on a failed engine whose alert was dismissed.
pub fn is_stalled(state: GameState) -> bool {
    status(state) == EngineStatus::Failed
        && is_to_move(state)
        && !state.troubles.read().contains(&Trouble::Engine)
}

pub fn retry(state: GameState) {
    state.engine.retry();
}

pub(super) fn start(state: GameState) {
    let turn = Memo::new(move |_| {
        state.with(|now| Some((now.computer_to_move()?, now.live_round().clone())))
    });
    // The seed lasts as long as the turn.
    let query = Memo::new(move |_| {
        let (level, round) = turn.get()?;
        let topic = Topic::Move(level, (Math::random() * f64::from(u32::MAX)) as u32);
        Some(Query { topic, round })
    });

    Effect::new(move || {
        // Loading ahead of the computer's first turn keeps its pause steady.
        if state.with(|now| now.computer().is_some()) {
            state.engine.load();
        }
        let mut wanted = review::queries(state);
        wanted.extend(query.get());
        wanted.extend(hint::query(state));
        wanted.extend(puzzle::queries(state));
        state.engine.work_on(wanted);
    });
    after_pause(state, query, |state, query, reply| {
        if let (Topic::Move(level, _), Reply::Move(Some(square))) = (query.topic, reply) {
            state.change(|game| game.play_for_computer(level, &query.round, square));
        }
    });
}

/// Acts on the reply to each query, once it has arrived and the pause is over.
pub(super) fn after_pause(
    state: GameState,
    query: Memo<Option<Query>>,
    act: fn(GameState, Query, Reply),
) {
    let paused_for = RwSignal::new(None::<Query>);
    Effect::new(move || {
        paused_for.maybe_update(|earlier| earlier.take().is_some());
        if let Some(query) = query.get() {
            set_timeout(move || drop(paused_for.try_set(Some(query))), PAUSE);
        }
    });
    Effect::new(move || {
        if let Some(query) = query.get()
            && paused_for.read().as_ref() == Some(&query)
            && let Some(reply) = state.engine.reply(&query)
        {
            untrack(|| act(state, query, reply));
        }
    });
}
