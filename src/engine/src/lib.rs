//! An exact solver for all ten shapes, and the opponent and coach built on it.
//!
//! The app links only the messages in [`protocol`]; the rest runs in a Web Worker.

mod advice;
mod analysis;
pub mod coach;
mod deprecated;
pub mod opponent;
pub mod protocol;
mod solver;
mod tactics;

pub use advice::{Distances, Hint, HintReason, Mistake, MistakeKind, Threat, Verdict, is_fair};
pub use analysis::{Analysis, Value};
pub use solver::Solver;
