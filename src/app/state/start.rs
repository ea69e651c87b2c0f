//! Opens the store, and sets going all that follows it.

use std::time::Duration;

use leptos::prelude::*;

use super::{GameState, alarms, engine_work, routing, sounds};
use crate::{
    deferred::{self, deferred},
    services::storage,
};

/// By then the first screen is painted and at rest. Whatever needs the deferred code sooner asks.
const IDLE_AFTER: Duration = Duration::from_millis(250);

impl GameState {
    /// Opens the saved game and puts the store in context.
    pub fn provide() -> Self {
        // Starting up reads the state once, and subscribes to nothing.
        untrack(|| {
            let state = Self::open();
            provide_context(state);
            routing::start(state);
            alarms::start(state);
            sounds::start(state);
            storage::ask_to_persist();
            Effect::new(move || {
                if let Some(start) = deferred!(fn(GameState) = engine_work::start) {
                    untrack(|| start(state));
                }
            });
            // A wide screen has panels that wait for it.
            let delay = if state.is_wide() {
                Duration::ZERO
            } else {
                IDLE_AFTER
            };
            set_timeout(deferred::fetch, delay);
            state
        })
    }
}
