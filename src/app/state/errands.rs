//! Carries out the presses that need deferred code.

use leptos::prelude::*;

use super::{GameState, back, mode::Errand, online};

pub(super) fn start(state: GameState) {
    Effect::new(move || {
        let Some(errand) = state.errand.get() else {
            return;
        };
        state.errand.set(None);
        untrack(|| match errand {
            Errand::ShowInvite => online::show_invite(state),
            Errand::GoBack => back::go(state),
        });
    });
}
