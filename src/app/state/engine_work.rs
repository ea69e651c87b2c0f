//! The order in which the engine gets its work.

use leptos::prelude::*;

use super::{GameState, computer, hint, lesson, puzzle, review, review_puzzle};

pub(super) fn start(state: GameState) {
    review::start(state);
    review_puzzle::start(state);
    puzzle::start(state);
    let computers_move = computer::start(state);
    let plays_computer = state.select(|now| now.computer().is_some());
    let hint = state.select(hint::query);

    Effect::new(move || {
        // Loading ahead of the computer's first turn keeps its pause steady.
        if plays_computer.get() {
            state.engine.load();
        }
        let mut wanted = lesson::queries(state);
        wanted.extend(review_puzzle::query(state));
        wanted.extend(computers_move.get());
        wanted.extend(hint.get());
        wanted.extend(puzzle::queries(state));
        wanted.retain(|query| !query.round.shape().is_nested());
        state.engine.work_on(wanted);
    });
}
