//! A search over a learned evaluation for Ultimate, and the opponent and coach built on it.
//!
//! The app links only the messages in [`protocol`] and the reading of them; the rest runs in a Web
//! Worker, or in the trainer.

mod advice;
mod answer;
mod board;
pub mod net;
mod nine;
mod opponent;
pub mod protocol;
mod prover;
mod puzzle;
mod search;
mod slip;
mod survey;
mod symmetry;

pub use advice::{Advice, Reason};
pub use answer::answer;
pub use board::{Board, Move};
pub use puzzle::winning_within;
pub use search::{Tree, Worth};
pub use slip::{Harm, Slip};
pub use survey::{Chance, Survey};
pub use symmetry::Symmetry;
