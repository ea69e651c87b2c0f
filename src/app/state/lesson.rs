//! The one mistake that a review speaks of.

use leptos::prelude::*;
use ttt_engine::{MistakeKind, Value};
use ttt_game::Review;

use super::{
    GameState, chances,
    findings::verdict,
    mode::{Fault, Reviewing},
};

/// What there is to learn from the position on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// The engine has yet to say enough.
    Pending,
    /// This move, counted from 1, was a mistake.
    Mistake(usize, Fault),
    /// The better square has just replaced this mistake.
    Improved(Fault),
    NoMistake,
}

pub fn current(state: GameState) -> Lesson {
    let mode = state.mode.read();
    let Some(reviewing) = mode.reviewing() else {
        return Lesson::NoMistake;
    };
    let (review, earliest) = (&reviewing.review, earliest_move(reviewing));
    let lesson = match &reviewing.improved {
        Some(fault) => Some(Lesson::Improved(fault.clone())),
        None if review.line().shape().is_nested() => find_turning_point(state, review, earliest),
        None => find_mistake(state, review, earliest),
    };
    lesson.unwrap_or(Lesson::Pending)
}

/// What was wrong with a move, counted from 1, if the engine has found anything.
pub fn fault(state: GameState, step: usize) -> Option<Fault> {
    let exact = verdict(state, step).and_then(|verdict| verdict.mistake);
    let estimated = || Some(Fault::Estimated(chances::slip(state, step)??));
    exact.map(Fault::Exact).or_else(estimated)
}

/// The lesson is about the move just made or, once the line is decided, any of its own moves.
fn earliest_move(reviewing: &Reviewing) -> usize {
    let review = &reviewing.review;
    match (reviewing.is_at_end(), review.is_variation()) {
        (false, _) => review.step(),
        (true, false) => 1,
        (true, true) => review.branch() + 1,
    }
}

fn find_turning_point(state: GameState, review: &Review, earliest: usize) -> Option<Lesson> {
    let key_moves = chances::key_moves(state, &review.shown(), earliest)?;
    Some(match key_moves.first() {
        Some(&slip) => Lesson::Mistake(slip.step, Fault::Estimated(slip)),
        None => Lesson::NoMistake,
    })
}

/// The last move to change the result. A block that was ignored in a lost position changed none, so
/// it is named only if nothing else is.
fn find_mistake(state: GameState, review: &Review, earliest: usize) -> Option<Lesson> {
    let mut ignored_block = None;
    for step in (earliest..=review.step()).rev() {
        let Some(mistake) = verdict(state, step)?.mistake else {
            continue;
        };
        let was_lost = mistake.kind == MistakeKind::LeftLineOpen
            && verdict(state, step - 1)?.values.best() == Some(Value::Loss);
        let lesson = Lesson::Mistake(step, Fault::Exact(mistake));
        if !was_lost {
            return Some(lesson);
        }
        ignored_block.get_or_insert(lesson);
    }
    Some(ignored_block.unwrap_or(Lesson::NoMistake))
}
