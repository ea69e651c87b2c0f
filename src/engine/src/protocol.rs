//! What the page and the worker say to each other, as JSON.
//!
//! The worker posts [`READY`] once, and then one [`Reply`] for each [`Request`], in order.

use serde::{Deserialize, Serialize};
use ttt_game::Level;
use ttt_rules::{Round, Square};

#[expect(deprecated, reason = "it keeps its released path")]
pub use crate::deprecated::Answer;
use crate::{Analysis, Hint, Verdict};

/// The worker's first message.
pub const READY: &str = "ready";

/// A question about a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// What is asked.
    pub question: Question,
    /// The round so far.
    pub round: Round,
}

/// What the page can ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// The computer's move at this level. The seed decides among equals.
    Move(Level, u32),
    /// A best square for the side to move, and why.
    Hint,
    /// The value of every empty square, and whether the last move threw anything away.
    Review,
    /// The value of every empty square, and nothing else. The benchmark times this.
    Analyse,
}

/// The worker's reply to the [`Question`] of the same name. A finished round has no move or hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each is described by its question")]
pub enum Reply {
    Move(Option<Square>),
    Hint(Option<Hint>),
    Review(Verdict),
    Analyse(Analysis),
}
