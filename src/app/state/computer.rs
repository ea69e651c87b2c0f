//! The computer's turn, and the order in which the engine gets its work.

use std::time::Duration;

use leptos::prelude::*;
use ttt_engine::protocol::{Query, Reply, Topic};
use web_sys::js_sys::Math;

use super::{GameState, hint, review, trouble::Trouble};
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
    let paused_for = RwSignal::new(None::<Query>);

    Effect::new(move || {
        // Loading ahead of the computer's first turn keeps its pause steady.
        if state.with(|now| now.computer().is_some()) {
            state.engine.load();
        }
        let mut wanted = review::queries(state);
        wanted.extend(query.get());
        wanted.extend(hint::query(state));
        state.engine.work_on(wanted);
    });
    Effect::new(move || {
        if let Some(query) = query.get() {
            set_timeout(move || drop(paused_for.try_set(Some(query))), PAUSE);
        }
    });
    Effect::new(move || {
        if let Some(query) = query.get()
            && paused_for.read().as_ref() == Some(&query)
            && let Topic::Move(level, _) = query.topic
            && let Some(Reply::Move(Some(square))) = state.engine.reply(&query)
        {
            state.change(|game| game.play_for_computer(level, &query.round, square));
        }
    });
}
