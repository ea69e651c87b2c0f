//! What the page and the puzzles' worker say to each other, as JSON.
//!
//! The worker posts `READY` once, and then one [`Delivery`] for each [`Order`].

use serde::{Deserialize, Serialize};
use ttt_engine::Solver;
use ttt_rules::SquareSet;

use crate::{Endless, Puzzle, Subject, solutions};

/// What the page can ask for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Order {
    /// The arguments of [`Endless::make`].
    #[expect(missing_docs, reason = "the names say it all")]
    Endless {
        rating: u16,
        avoided: Vec<u32>,
        seed: u32,
    },
    /// Every right first move of each of a chapter's puzzles.
    Answers(Subject, Vec<Puzzle>),
}

/// The worker's answer to the [`Order`] of the same name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is described by its order")]
pub enum Delivery {
    Endless(Endless),
    Answers(Vec<SquareSet>),
}

/// Fills one order, as the worker does.
pub fn deliver(solver: &mut Solver, order: &Order) -> Delivery {
    match order {
        Order::Endless {
            rating,
            avoided,
            seed,
        } => Delivery::Endless(Endless::make(solver, *rating, avoided, *seed)),
        Order::Answers(subject, puzzles) => Delivery::Answers(
            puzzles
                .iter()
                .map(|puzzle| solutions::of(solver, *subject, puzzle))
                .collect(),
        ),
    }
}
