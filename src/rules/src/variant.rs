use serde::{Deserialize, Serialize};

use crate::Square;

/// What becomes of a token once it is placed.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Variant {
    /// It stays, and a full board is a draw.
    #[default]
    Lasting,
    /// Each side has three, and the oldest leaves as a fourth is placed, before lines are counted.
    Vanishing,
}

impl Variant {
    /// The moves after which a round is a draw, on a board that never fills up.
    pub const fn move_limit(self) -> Option<u8> {
        match self {
            Self::Lasting => None,
            Self::Vanishing => Some(40),
        }
    }
}

/// The order in which tokens will leave. It stays empty where they last, so that positions which
/// differ only in the order of their moves are equal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Queue {
    /// The last six moves, oldest first. The first leaves with the next move.
    pub squares: [Option<Square>; 6],
    pub moves_made: u8,
}

impl Queue {
    pub fn push(&mut self, square: Square) {
        self.squares[0] = Some(square);
        self.squares.rotate_left(1);
        self.moves_made += 1;
    }
}
