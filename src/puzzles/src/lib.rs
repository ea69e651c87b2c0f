//! Puzzles, as described in `docs/puzzles.md`: the [`Book`] of them, an [`Attempt`] at one, and a
//! player's [`Progress`]. Searching is left to workers.

mod attempt;
mod book;
mod course;
mod day;
mod effort;
mod endless;
mod fingerprint;
mod progress;
pub mod protocol;
mod solutions;

pub use attempt::{Attempt, Stage};
pub use book::{Book, Chapter, Goal, Idea, Puzzle, Source};
pub use course::{Origin, Subject};
pub use day::Day;
pub use effort::Effort;
pub use endless::Endless;
pub use fingerprint::fingerprint;
pub use progress::Progress;
