//! The wait before the engine's move is played.

use std::time::Duration;

use leptos::prelude::*;
use ttt_engine::protocol::{Query, Reply};

use super::GameState;

/// The least time before a reply, so that the player sees two moves rather than one.
const PAUSE: Duration = Duration::from_millis(600);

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
