//! Puzzles, in words.

use ttt_engine::{NoWin, ShortestWin};
use ttt_puzzles::{Attempt, Goal, Idea, Stage};
use ttt_rules::Shape;

use super::t;

pub fn goal(goal: Goal) -> String {
    match goal {
        Goal::WinIn(moves) => t!(puzzle.win_in, count = u32::from(moves)),
        Goal::Block => t!(puzzle.block).to_owned(),
    }
}

/// A chapter's title, and the sentence that teaches it.
pub fn idea(idea: Idea) -> (&'static str, &'static str) {
    match idea {
        Idea::Line => (t!(chapter.line), t!(idea.line)),
        Idea::Block => (t!(chapter.block), t!(idea.block)),
        Idea::Fork => (t!(chapter.fork), t!(idea.fork)),
        Idea::BlockAndFork => (t!(chapter.block_and_fork), t!(idea.block_and_fork)),
        Idea::OpenEnds => (t!(chapter.open_ends), t!(idea.open_ends)),
        Idea::Forcing => (t!(chapter.forcing), t!(idea.forcing)),
        Idea::Chain => (t!(chapter.chain), t!(idea.chain)),
        Idea::Quiet => (t!(chapter.quiet), t!(idea.quiet)),
        Idea::DeepQuiet => (t!(chapter.deep_quiet), t!(idea.deep_quiet)),
        Idea::Vanishing => (t!(chapter.vanishing), t!(idea.vanishing)),
    }
}

pub fn no_win(why: NoWin, shape: Shape) -> String {
    match why {
        NoWin::RoundOver => t!(puzzle.round_over).to_owned(),
        NoWin::NotForced if shape.is_nested() => t!(puzzle.none_short).to_owned(),
        NoWin::NotForced => t!(puzzle.not_forced).to_owned(),
        NoWin::TooLong => t!(puzzle.too_long, count = u32::from(ShortestWin::MOST_MOVES)),
    }
}

/// The line that goes with a shared link.
pub fn boast(attempt: &Attempt) -> String {
    let goal = goal(attempt.puzzle().goal);
    match attempt.stage() {
        Stage::Solved => t!(puzzle.share_solved, goal),
        _ => t!(puzzle.share, goal),
    }
}
