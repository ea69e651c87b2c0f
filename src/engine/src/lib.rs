//! An exact solver for every board, and the opponent and coach built on it.
//!
//! The app links only the messages in [`protocol`]; the rest runs in a Web Worker.

mod advice;
mod analysis;
mod answer;
pub mod coach;
mod deprecated;
pub mod opponent;
pub mod protocol;
pub mod puzzle;
mod solver;
mod tactics;
pub mod worker;

pub use advice::{
    Defence, Distances, Hint, HintReason, Mistake, MistakeKind, NoWin, ShortestWin, Threat,
    Verdict, is_fair,
};
pub use analysis::{Analysis, Value};
pub use answer::answer;
pub use solver::Solver;
