//! What the page and the Ultimate worker say to each other, as JSON.
//!
//! The worker takes the exact solver's queries. Like that one, it posts `READY` once, and then one
//! [`Answer`] for each [`Request`], in order.

use serde::{Deserialize, Serialize};
use ttt_engine::protocol::{Query, Reply};
use ttt_rules::{Round, Square};

use crate::{Advice, Survey};

/// The name of the net's file, which lies beside the worker.
pub const NET_FILE: &str = "ultimate.net";

/// What the worker can be asked.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Request {
    /// What the page asks.
    Query(Query),
    /// What the benchmark asks: the strongest move within so many positions.
    #[expect(missing_docs, reason = "the names say it all")]
    Trial {
        round: Round,
        positions: usize,
        seed: u32,
    },
}

/// An exact solver's reply has no room for estimates, so two topics have answers of their own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Answer {
    /// To any topic but those below.
    Reply(Reply),
    /// To a hint. A finished round has none.
    Advice(Option<Advice>),
    /// To a review or an analysis.
    Survey(Survey),
    /// To a trial: the move, and the positions that it took.
    Trial(Option<Square>, usize),
}
