//! What the engine is asked about the round in review, and what it has said.

use leptos::prelude::*;
use ttt_engine::{
    Distances, Verdict,
    protocol::{Query, Reply, Topic},
};
use ttt_rules::Round;
use ttt_ultimate::protocol::Answer;

use super::GameState;

/// The reviewed line after `step` moves.
pub fn round_at(state: GameState, step: usize) -> Option<Round> {
    Some(state.mode.read().reviewing()?.review.line().truncated(step))
}

/// The answer about that round, once it has arrived.
pub fn answer(state: GameState, topic: Topic, step: usize) -> Option<Answer> {
    let round = round_at(state, step)?;
    state.engine.answer(&Query { topic, round })
}

/// The exact solver's view of it.
pub fn verdict(state: GameState, step: usize) -> Option<Verdict> {
    match answer(state, Topic::Review, step)? {
        Answer::Reply(Reply::Review(verdict)) => Some(verdict),
        _ => None,
    }
}

/// How soon each of its won or lost squares ends it.
pub fn distances(state: GameState, step: usize) -> Distances {
    match answer(state, Topic::Distances, step) {
        Some(Answer::Reply(Reply::Distances(distances))) => distances,
        _ => Distances::default(),
    }
}

/// The position on the board and the one before, then every move from the last, to flag the
/// mistakes. Distances come after them all, so that no value waits for one.
pub(super) fn queries(state: GameState) -> Vec<Query> {
    let mode = state.mode.read();
    let Some(review) = mode.reviewing().map(|reviewing| &reviewing.review) else {
        return Vec::new();
    };
    let (line, shown) = (review.line(), review.step());
    let query = |topic, step| Query {
        topic,
        round: line.truncated(step),
    };
    // A nested board's move is judged by the position before it, so there the start counts too.
    let first = usize::from(!line.shape().is_nested());
    let before = shown.checked_sub(1).filter(|&step| step >= first);
    let steps = [shown]
        .into_iter()
        .chain(before)
        .chain((first..=line.moves().len()).rev());
    let verdicts = steps.map(|step| query(Topic::Review, step));
    verdicts.chain([query(Topic::Distances, shown)]).collect()
}
