//! What the engine makes of the round in review, and the one mistake that it speaks of.

use leptos::prelude::*;
use ttt_engine::{
    Distances, Mistake, MistakeKind, Value, Verdict,
    protocol::{Query, Reply, Topic},
};
use ttt_game::Review;

use super::{GameState, mode::is_decided};

/// What there is to learn from the position on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// The engine has yet to say enough.
    Pending,
    /// This move, counted from 1, was a mistake.
    Mistake(usize, Mistake),
    /// The better square has just replaced this mistake.
    Improved(Mistake),
    NoMistake,
    /// The engine does not know this board.
    Unjudged,
}

pub fn current(state: GameState) -> Lesson {
    let mode = state.mode.read();
    let Some(reviewing) = mode.reviewing() else {
        return Lesson::NoMistake;
    };
    match &reviewing.improved {
        _ if reviewing.review.line().shape().is_nested() => Lesson::Unjudged,
        Some(mistake) => Lesson::Improved(mistake.clone()),
        None => find_mistake(state, &reviewing.review).unwrap_or(Lesson::Pending),
    }
}

/// The move just made or, once the line is decided, the last of its own moves to change the result.
/// A block that was ignored in a lost position changed none, so it is named only if nothing else is.
fn find_mistake(state: GameState, review: &Review) -> Option<Lesson> {
    let earliest = match (is_decided(&review.shown()), review.is_variation()) {
        (false, _) => review.step(),
        (true, false) => 1,
        (true, true) => review.branch() + 1,
    };
    let mut ignored_block = None;
    for step in (earliest..=review.step()).rev() {
        let Some(mistake) = verdict(state, step)?.mistake else {
            continue;
        };
        let was_lost = mistake.kind == MistakeKind::LeftLineOpen
            && verdict(state, step - 1)?.values.best() == Some(Value::Loss);
        if !was_lost {
            return Some(Lesson::Mistake(step, mistake));
        }
        ignored_block.get_or_insert(Lesson::Mistake(step, mistake));
    }
    Some(ignored_block.unwrap_or(Lesson::NoMistake))
}

/// The engine's view of the reviewed round after `step` moves, once it has arrived.
pub fn verdict(state: GameState, step: usize) -> Option<Verdict> {
    match reply(state, Topic::Review, Some(step))? {
        Reply::Review(verdict) => Some(verdict),
        _ => None,
    }
}

/// The distances on the board, once they have arrived.
pub fn distances(state: GameState) -> Distances {
    match reply(state, Topic::Distances, None) {
        Some(Reply::Distances(distances)) => distances,
        _ => Distances::default(),
    }
}

/// The position on the board, then every move from the last, to flag the mistakes. Distances come
/// after them all, so that no value waits for one.
pub(super) fn queries(state: GameState) -> Vec<Query> {
    let mode = state.mode.read();
    let Some(review) = mode.reviewing().map(|reviewing| &reviewing.review) else {
        return Vec::new();
    };
    let every_move = (1..=review.line().moves().len()).rev();
    let steps = [review.step()].into_iter().chain(every_move);
    let verdicts = steps.map(|step| query(Topic::Review, review, step));
    verdicts
        .chain([query(Topic::Distances, review, review.step())])
        .collect()
}

/// With no step, it is about the position on the board.
fn reply(state: GameState, topic: Topic, step: Option<usize>) -> Option<Reply> {
    let mode = state.mode.read();
    let review = &mode.reviewing()?.review;
    state
        .engine
        .reply(&query(topic, review, step.unwrap_or(review.step())))
}

fn query(topic: Topic, review: &Review, step: usize) -> Query {
    let round = review.line().truncated(step);
    Query { topic, round }
}
