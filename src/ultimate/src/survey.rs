//! What each legal move is worth, for review.

use serde::{Deserialize, Serialize};
use ttt_engine::{Analysis, Value};
use ttt_rules::Square;

use crate::{
    board::Board,
    net::Net,
    opponent::PERFECT_POSITIONS,
    prover::Prover,
    search::{Tree, Worth},
};

/// Shared evenly among the moves, so that a poor move is judged as well as a good one.
const POSITIONS: usize = PERFECT_POSITIONS / 12;

/// What a move is worth to the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Chance {
    /// The result of best play.
    Proven(Value),
    /// The share of a point to expect, from 1 to 99: only a proof is certain.
    Percent(u8),
}

impl Chance {
    /// The share of a point to expect, from 0 to 100.
    pub const fn percent(self) -> u8 {
        match self {
            Self::Proven(value) => 50 * value as u8,
            Self::Percent(percent) => percent,
        }
    }
}

impl From<Worth> for Chance {
    fn from(worth: Worth) -> Self {
        match worth {
            Worth::Proven(value) => Self::Proven(value),
            Worth::Estimated(points) => {
                Self::Percent(((points * 100.0).round() as u8).clamp(1, 99))
            }
        }
    }
}

/// The legal moves of a position, best first. A finished one has none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survey(Vec<(Square, Chance)>);

impl Survey {
    /// Searches each move in turn.
    pub fn of(net: &Net, board: &Board) -> Self {
        let share = POSITIONS / board.moves().count().max(1);
        let mut prover = Prover::for_endgame(board);
        let mut moves = Vec::from_iter(board.moves().map(|next| {
            let child = board.after(next);
            let estimate = || Tree::grow(net, &child, share).worth();
            let worth = prover.value(&child).map_or_else(estimate, Worth::Proven);
            (next, worth.reversed(), child.is_lost())
        }));
        moves.sort_by(|(_, one, one_ends), (_, other, other_ends)| {
            (other.points().total_cmp(&one.points())).then(other_ends.cmp(one_ends))
        });
        Self(Vec::from_iter(
            moves
                .into_iter()
                .map(|(next, worth, _)| (next.into(), worth.into())),
        ))
    }

    /// The best move, whose worth is that of the position.
    pub fn best(&self) -> Option<(Square, Chance)> {
        self.0.first().copied()
    }

    /// The worth of this move, if it is legal.
    pub fn chance_of(&self, square: Square) -> Option<Chance> {
        let found = self.0.iter().find(|&&(other, _)| other == square);
        found.map(|&(_, chance)| chance)
    }

    /// The moves whose result is proven.
    pub fn proven(&self) -> Analysis {
        let mut analysis = Analysis::default();
        for &(square, chance) in &self.0 {
            if let Chance::Proven(value) = chance {
                analysis.insert(square, value);
            }
        }
        analysis
    }

    /// The other moves, each with its percentage.
    pub fn estimates(&self) -> impl Iterator<Item = (Square, u8)> {
        self.0.iter().filter_map(|&(square, chance)| match chance {
            Chance::Percent(percent) => Some((square, percent)),
            Chance::Proven(_) => None,
        })
    }
}
