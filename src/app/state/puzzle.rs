//! Setting a puzzle, and trying it.

use leptos::prelude::*;
use ttt_engine::{
    protocol::{Query, Reply, Topic},
    puzzle::lone_block,
};
use ttt_game::Review;
use ttt_puzzles::{Attempt, Goal, Puzzle, Source, Stage};
use ttt_rules::{Round, Square};

use super::{
    GameState,
    mode::{Puzzling, Reviewing, Screen, Sides},
    navigation,
    pause::after_pause,
    review, sharing,
};
use crate::{
    route::Route,
    services::puzzles::{BookStatus, PuzzleShelf},
    text::{self, advice::Tip},
};

pub const fn shelf(state: GameState) -> PuzzleShelf {
    state.puzzles
}

/// Sets any position. One from the book is known by its moves, whichever way it was reached.
pub fn open(state: GameState, round: Round) {
    let puzzling = from_book(state, &round).unwrap_or(Puzzling::Setting(round));
    navigation::open(state, Screen::Puzzle(puzzling));
}

pub fn open_todays(state: GameState) {
    state.puzzles.refresh();
    let today = state.puzzles.today();
    let round = state
        .puzzles
        .book()
        .read()
        .daily(today)
        .map(|(_, puzzle)| puzzle.round.clone());
    if let Some(round) = round {
        open(state, round);
    }
}

/// Goes on through the course, or to the list once it is all solved.
pub fn open_next(state: GameState) {
    let (book, progress) = (state.puzzles.book().get(), state.puzzles.progress().get());
    match progress.next(&book, source(state)) {
        Some(puzzle) => open(state, puzzle.round.clone()),
        None => navigation::open(state, Screen::Puzzles),
    }
}

pub fn source(state: GameState) -> Source {
    match state.mode.read().puzzling() {
        Some(&Puzzling::Trying { source, .. }) => source,
        _ => Source::Link,
    }
}

pub fn play(state: GameState, square: Square) {
    change(state, |attempt| attempt.play(square));
}

pub fn restart(state: GameState) {
    change(state, Attempt::restart);
}

pub fn show_answer(state: GameState) {
    state.engine.retry();
    change(state, Attempt::show_answer);
}

pub fn ask_for_hint(state: GameState) {
    state.engine.retry();
    state.notices.clear();
    if let Some(Puzzling::Trying { is_hinted, .. }) = state.mode.write().puzzling_mut() {
        *is_hinted = true;
    }
    state.notices.say_again();
}

/// The hint that was asked for, once the engine has given it.
pub fn hint(state: GameState) -> Option<Tip> {
    match state.mode.read().puzzling()? {
        Puzzling::Trying {
            attempt,
            is_hinted: true,
            ..
        } => Attempt::hint_in(state.engine.reply(&attempt.hint_query())?).map(Tip::from),
        _ => None,
    }
}

/// Opens at the position that was set, since the moves before it were not the player's.
pub fn review(state: GameState) {
    let set_after = state
        .mode
        .read()
        .puzzling()
        .map_or(0, |puzzling| puzzling.start().moves().len());
    let mut review = Review::of(&state.round().read_untracked());
    review.go_to(set_after);
    let sides = Sides::Named(state.players().get_untracked());
    review::show(state, Reviewing::new(review, sides));
}

/// Shares the position that was set, and so gives nothing away.
pub fn share(state: GameState) {
    let attempt = state
        .mode
        .read()
        .puzzling()
        .and_then(Puzzling::attempt)
        .cloned();
    if let Some(attempt) = attempt {
        let line = text::puzzle::boast(&attempt);
        sharing::share(state, &line, &Route::Puzzle(attempt.puzzle().round.clone()));
    }
}

pub(super) fn queries(state: GameState) -> Option<Query> {
    match state.mode.read().puzzling()? {
        Puzzling::Setting(round) => Some(goal_query(round)),
        Puzzling::Refused(..) => None,
        Puzzling::Trying {
            attempt, is_hinted, ..
        } => attempt
            .query()
            .or_else(|| is_hinted.then(|| attempt.hint_query())),
    }
}

pub(super) fn start(state: GameState) {
    let is_setting = state.select(|now| matches!(now.mode.puzzling(), Some(Puzzling::Setting(_))));
    Effect::new(move || {
        if is_setting.get() {
            state.puzzles.open();
        }
    });
    Effect::new(move || {
        let set = match state.mode.read().puzzling() {
            Some(Puzzling::Setting(round)) => {
                from_book(state, round).or_else(|| from_engine(state, round))
            }
            _ => None,
        };
        if let Some(puzzling) = set {
            navigation::replace(state, Screen::Puzzle(puzzling));
        }
    });
    let query = Memo::new(move |_| state.mode.read().puzzling()?.attempt()?.query());
    after_pause(state, query, |state, _, reply| {
        change(state, |attempt| attempt.take(reply))
    });
}

fn from_book(state: GameState, round: &Round) -> Option<Puzzling> {
    let book = state.puzzles.book().read();
    let (source, puzzle) = book.find(round, state.puzzles.today())?;
    Some(trying(source, puzzle.clone()))
}

fn from_engine(state: GameState, round: &Round) -> Option<Puzzling> {
    let reply = state.engine.reply(&goal_query(round));
    let goal = match reply.filter(|_| state.puzzles.status() != BookStatus::Loading)? {
        Reply::ShortestWin(Ok(win)) => Goal::WinIn(win.moves),
        Reply::ShortestWin(Err(_)) if has_lone_block(round) => Goal::Block,
        Reply::ShortestWin(Err(why)) => return Some(Puzzling::Refused(round.clone(), why)),
        _ => return None,
    };
    let round = round.clone();
    Some(trying(Source::Link, Puzzle { goal, round }))
}

/// Whether the side to move must stop one line. On a nested board, where it sends matters as much.
pub fn has_lone_block(round: &Round) -> bool {
    !round.shape().is_nested() && lone_block(round.position()).is_some()
}

fn trying(source: Source, puzzle: Puzzle) -> Puzzling {
    Puzzling::Trying {
        source,
        attempt: Box::new(Attempt::new(puzzle)),
        is_hinted: false,
    }
}

fn goal_query(round: &Round) -> Query {
    Query {
        topic: Topic::ShortestWin,
        round: round.clone(),
    }
}

fn change(state: GameState, command: impl FnOnce(&mut Attempt)) {
    state.notices.clear();
    if let Some(Puzzling::Trying {
        source,
        attempt,
        is_hinted,
    }) = state.mode.write().puzzling_mut()
    {
        *is_hinted = false;
        command(attempt);
        if attempt.stage() == Stage::Solved {
            state.puzzles.mark_solved(*source);
        }
    }
}
