//! Carries out the presses that need deferred code.

use leptos::prelude::*;

use super::{GameState, back, mode::Errand, online, reminders};

pub(super) fn start(state: GameState) {
    Effect::new(move || {
        let Some(errand) = state.errand.get() else {
            return;
        };
        state.errand.set(None);
        untrack(|| match errand {
            Errand::ShowInvite => online::show_invite(state),
            Errand::Nudge => reminders::nudge(state),
            Errand::GoBack => back::go(state),
        });
    });
}
