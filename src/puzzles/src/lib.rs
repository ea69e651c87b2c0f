//! Puzzles, as described in `docs/puzzles.md`: the [`Book`] of them, an [`Attempt`] at one, and a
//! player's [`Progress`]. Searching is left to the engine's worker.

mod attempt;
mod book;
mod day;
mod progress;

pub use attempt::{Attempt, Stage};
pub use book::{Book, Chapter, Goal, Idea, Puzzle, Source};
pub use day::Day;
pub use progress::Progress;
