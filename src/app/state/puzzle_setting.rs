//! Choosing a puzzle, and finding its goal.

use leptos::prelude::*;
use ttt_engine::{
    protocol::{Query, Reply, Topic},
    puzzle::lone_block,
};
use ttt_puzzles::{Attempt, Day, Goal, Origin, Puzzle};
use ttt_rules::Round;

use super::{
    GameState, endless,
    mode::{Help, Puzzling, Screen},
    navigation, puzzle, records,
};
use crate::{browser::clock, services::puzzles::BookStatus};

/// Sets any position. One that the player has met is known by its moves, whichever way it was reached.
pub fn open(state: GameState, round: Round) {
    let puzzling = from_book(state, &round).unwrap_or(Puzzling::Setting(round));
    navigation::open(state, Screen::Puzzle(puzzling));
}

pub fn open_step(state: GameState, (origin, puzzle): (Origin, Puzzle)) {
    navigation::open(state, Screen::Puzzle(trying(state, origin, puzzle)));
}

pub fn open_daily(state: GameState, day: Day) {
    let puzzle = state
        .puzzles
        .book()
        .read()
        .daily(day)
        .map(|(_, puzzle)| puzzle.clone());
    if let Some(puzzle) = puzzle {
        open_step(state, (Origin::Daily(day), puzzle));
    }
}

pub fn keep_going(state: GameState) {
    endless::with_waiting(state, |state, endless| {
        open_step(state, (endless.origin(), endless.puzzle))
    });
}

/// Goes on to the next unsolved step of the course, or without end.
pub fn open_next(state: GameState) {
    match next_step(state) {
        Some(step) if !matches!(puzzle::origin(state), Origin::Endless(_)) => {
            open_step(state, step)
        }
        _ => keep_going(state),
    }
}

pub fn next_step(state: GameState) -> Option<(Origin, Puzzle)> {
    let (known, progress) = (records::current(state), state.puzzles.progress().read());
    let book = state.puzzles.book().read();
    book.next_step(puzzle::origin(state), |step| {
        known.stars(step, &progress) > 0
    })
}

/// Whether the side to move must stop one line. On a nested board, where it sends matters as much.
pub fn has_lone_block(round: &Round) -> bool {
    !round.shape().is_nested() && lone_block(round.position()).is_some()
}

pub(super) fn query(state: GameState) -> Option<Query> {
    match state.mode.read().puzzling()? {
        Puzzling::Setting(round) => Some(goal_query(round)),
        Puzzling::Refused(..) | Puzzling::Trying { .. } => None,
    }
}

pub(super) fn start(state: GameState) {
    let setting = state.select(|now| match now.mode.puzzling() {
        Some(Puzzling::Setting(round)) => Some(round.clone()),
        _ => None,
    });
    Effect::new(move || {
        if setting.read().is_some() {
            state.puzzles.open();
        }
    });
    Effect::new(move || {
        let set = setting
            .get()
            .and_then(|round| from_book(state, &round).or_else(|| from_engine(state, &round)));
        if let Some(puzzling) = set {
            navigation::replace(state, Screen::Puzzle(puzzling));
        }
    });
    Effect::new(move || {
        state.puzzles.book().track();
        untrack(|| identify_late(state));
    });
}

/// A link that was opened while the book was missing counts once the book has come.
fn identify_late(state: GameState) -> Option<()> {
    let attempt = state.mode.read().puzzling()?.attempt()?.clone();
    let found = state
        .puzzles
        .book()
        .read()
        .identify(&attempt.puzzle().round, clock::today());
    let (found, _) = found
        .filter(|(_, known)| known == attempt.puzzle() && puzzle::origin(state) == Origin::Link)?;
    if let Some(Puzzling::Trying { origin, .. }) = state.mode.write().puzzling_mut() {
        *origin = found;
    }
    puzzle::record(state, found, &attempt);
    Some(())
}

fn from_book(state: GameState, round: &Round) -> Option<Puzzling> {
    let (origin, puzzle) = state
        .puzzles
        .book()
        .read()
        .identify(round, clock::today())?;
    Some(trying(state, origin, puzzle))
}

fn from_engine(state: GameState, round: &Round) -> Option<Puzzling> {
    let reply = state.engine.reply(&goal_query(round));
    let goal = match reply.filter(|_| state.puzzles.status() != BookStatus::Loading)? {
        Reply::ShortestWin(Ok(win)) => Goal::WinIn(win.moves),
        Reply::ShortestWin(Err(_)) if has_lone_block(round) => Goal::Block,
        Reply::ShortestWin(Err(why)) => return Some(Puzzling::Refused(round.clone(), why)),
        _ => return None,
    };
    let origin = records::current(state)
        .endless_origin(round)
        .unwrap_or(Origin::Link);
    let round = round.clone();
    Some(trying(state, origin, Puzzle { goal, round }))
}

fn trying(state: GameState, origin: Origin, puzzle: Puzzle) -> Puzzling {
    records::change(state, |records| records.note_opened(origin, clock::today()));
    let effort = records::current(state).effort(origin);
    Puzzling::Trying {
        origin,
        attempt: Box::new(Attempt::resumed(origin, puzzle, effort)),
        help: Help::None,
    }
}

fn goal_query(round: &Round) -> Query {
    Query {
        topic: Topic::ShortestWin,
        round: round.clone(),
    }
}
