//! Review, which has its own copy of a round, and the one mistake that it speaks of.

use leptos::prelude::*;
use ttt_engine::{
    Distances, Mistake, ShortestWin, Verdict,
    protocol::{Query, Reply, Topic},
};
use ttt_game::Review;
use ttt_rules::{Round, Square};

use super::{
    GameState,
    mode::{Reviewing, Screen, Sides, is_decided},
    navigation, online, sharing,
};
use crate::route::Route;

/// What there is to learn from the position on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// The engine has yet to say enough.
    Pending,
    /// This move, counted from 1, threw away a win or a draw.
    Mistake(usize, Mistake),
    NoMistake,
}

/// Reviews the round on the board.
pub fn open(state: GameState) {
    let round = state.round().get_untracked();
    show(state, Reviewing::at_turning_point(&round, Sides::Ours));
}

pub fn show(state: GameState, reviewing: Reviewing) {
    if reviewing.sides != Sides::Ours && state.mode.read().venue().has_online_round_in_play() {
        online::step_out(state);
    }
    navigation::open(state, Screen::Review(reviewing));
}

pub(super) fn start(state: GameState) {
    Effect::new(move || {
        if is_seeking(state) {
            match lesson(state) {
                Lesson::Pending => {}
                Lesson::Mistake(step, _) => go_to(state, step),
                Lesson::NoMistake => go_to(state, usize::MAX),
            }
        }
    });
}

pub fn is_seeking(state: GameState) -> bool {
    state
        .mode
        .read()
        .reviewing()
        .is_some_and(|reviewing| reviewing.is_seeking)
}

/// Reads the review, or gives a default if none is open.
pub fn read<T: Default>(state: GameState, reader: impl FnOnce(&Review) -> T) -> T {
    let mode = state.mode.read();
    mode.reviewing()
        .map(|reviewing| reader(&reviewing.review))
        .unwrap_or_default()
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
    sharing::copy_link(state, &Route::Review(state.round().get_untracked()));
}

/// Copies a link that sets the position on the board as a puzzle.
pub fn copy_puzzle_link(state: GameState) {
    sharing::copy_link(state, &Route::Puzzle(state.round().get_untracked()));
}

/// The position before the lesson's mistake, if that threw away a win short enough for a puzzle.
pub fn missed_win(state: GameState) -> Option<Round> {
    let Lesson::Mistake(step, mistake) = lesson(state) else {
        return None;
    };
    // The better square never loses, so it has a distance only if it wins.
    let moves = distances_at(state, step - 1).of(mistake.better)?;
    (moves <= ShortestWin::MOST_MOVES).then(|| state.round().read().truncated(step - 1))
}

/// The engine's view of the reviewed round after `step` moves, once it has arrived.
pub fn verdict(state: GameState, step: usize) -> Option<Verdict> {
    match read(state, |review| {
        state.engine.reply(&query(Topic::Review, review, step))
    })? {
        Reply::Review(verdict) => Some(verdict),
        _ => None,
    }
}

/// The distances on the board, once they have arrived.
pub fn distances(state: GameState) -> Distances {
    distances_at(state, read(state, Review::step))
}

fn distances_at(state: GameState, step: usize) -> Distances {
    match read(state, |review| {
        state.engine.reply(&query(Topic::Distances, review, step))
    }) {
        Some(Reply::Distances(distances)) => distances,
        _ => Distances::default(),
    }
}

/// The move just made or, once the round is decided, the last mistake, which settled the result.
pub fn lesson(state: GameState) -> Lesson {
    let round = state.round().read();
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

/// The position on the board, then every move from the last, to flag the mistakes. Distances come
/// after them all, so that no value waits for one.
pub(super) fn queries(state: GameState) -> Vec<Query> {
    if state.mode.read().reviewing().is_none() {
        return Vec::new();
    }
    let before_mistake = match lesson(state) {
        Lesson::Mistake(step, _) => Some(step - 1),
        Lesson::Pending | Lesson::NoMistake => None,
    };
    read(state, |review| {
        let every_move = (1..=review.line().moves().len()).rev();
        let steps = [review.step()].into_iter().chain(every_move);
        let verdicts = steps.map(|step| query(Topic::Review, review, step));
        let measured = [review.step()].into_iter().chain(before_mistake);
        verdicts
            .chain(measured.map(|step| query(Topic::Distances, review, step)))
            .collect()
    })
}

fn query(topic: Topic, review: &Review, step: usize) -> Query {
    let round = review.line().truncated(step);
    Query { topic, round }
}

fn change(state: GameState, command: impl FnOnce(&mut Review)) {
    state.notices.clear();
    if let Some(reviewing) = state.mode.write().reviewing_mut() {
        reviewing.is_seeking = false;
        command(&mut reviewing.review);
    }
}
