//! Review, which has its own copy of a round, and the one mistake that it speaks of.

use leptos::prelude::*;
use ttt_engine::{
    Mistake, Verdict,
    protocol::{Question, Reply, Request},
};
use ttt_game::Review;
use ttt_rules::{Round, Square};

use super::{GameState, navigation, notice};
use crate::route::Route;

/// What there is to learn from the position on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// The engine has yet to say enough.
    Pending,
    /// This move, counted from 1, threw away a win or a draw.
    Mistake(usize, Mistake),
    NoMistake,
}

/// Reviews the round on the board, from its last move.
pub fn open(state: GameState) {
    navigation::go_to(state, Route::Review(state.round.get_untracked()));
}

/// Reads the review, or gives a default if none is open.
pub fn read<T: Default>(state: GameState, reader: impl FnOnce(&Review) -> T) -> T {
    state.mode.read().review().map(reader).unwrap_or_default()
}

/// Shows the reviewed round after `step` moves.
pub fn go_to(state: GameState, step: usize) {
    change(state, |review| review.go_to(step));
}

pub fn try_move(state: GameState, square: Square) {
    change(state, |review| review.try_move(square));
}

/// Plays the better square in place of the lesson's mistake.
pub fn try_better_move(state: GameState) {
    if let Lesson::Mistake(step, mistake) = lesson(state) {
        go_to(state, step - 1);
        try_move(state, mistake.better);
    }
}

/// Returns from tried moves to the ones that were played.
pub fn leave_variation(state: GameState) {
    change(state, Review::leave_variation);
}

/// Copies a link to the position on the board.
pub fn copy_link(state: GameState) {
    notice::copy_link(state, &Route::Review(state.round.get_untracked()));
}

/// The engine's view of the reviewed round after `step` moves, once it has arrived.
pub fn verdict(state: GameState, step: usize) -> Option<Verdict> {
    match state
        .engine
        .reply(&request(state.mode.read().review()?, step))?
    {
        Reply::Review(verdict) => Some(verdict),
        _ => None,
    }
}

/// The move just made or, once the round is decided, the last mistake, which settled the result.
pub fn lesson(state: GameState) -> Lesson {
    let round = state.round.read();
    let shown = round.moves().len();
    let earliest = if is_decided(&round) { 1 } else { shown };
    for step in (earliest..=shown).rev() {
        match verdict(state, step).map(|verdict| verdict.mistake) {
            None => return Lesson::Pending,
            Some(Some(mistake)) => return Lesson::Mistake(step, mistake),
            Some(None) => {}
        }
    }
    Lesson::NoMistake
}

pub fn is_decided(round: &Round) -> bool {
    round.outcome().is_some() || round.can_call_draw()
}

/// The position on the board first, then every move from the last, to flag the mistakes.
pub(super) fn requests(state: GameState) -> Vec<Request> {
    read(state, |review| {
        let every_move = (1..=review.line().moves().len()).rev();
        let steps = [review.step()].into_iter().chain(every_move);
        steps.map(|step| request(review, step)).collect()
    })
}

fn request(review: &Review, step: usize) -> Request {
    Request {
        question: Question::Review,
        round: review.line().truncated(step),
    }
}

fn change(state: GameState, command: impl FnOnce(&mut Review)) {
    notice::clear(state);
    state.mode.write().review_mut().map(command);
}
