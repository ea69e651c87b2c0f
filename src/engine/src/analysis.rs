use serde::{Deserialize, Serialize};
use ttt_rules::{Square, SquareSet};

/// The result of best play by both sides, for the side to move. Better compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Value {
    Loss,
    Draw,
    Win,
}

impl Value {
    /// Every value, worst first.
    pub const ALL: [Self; 3] = [Self::Loss, Self::Draw, Self::Win];

    /// The same result as the other side sees it.
    #[must_use]
    pub const fn reversed(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

/// The exact value of each empty square for the side to move. A finished position has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis([SquareSet; 3]);

impl Analysis {
    /// Records the value of a square that has none yet.
    pub const fn insert(&mut self, square: Square, value: Value) {
        self.0[value as usize] = self.0[value as usize].with(square);
    }

    /// The squares with this value.
    pub const fn squares(&self, value: Value) -> SquareSet {
        self.0[value as usize]
    }

    /// The value of playing this square.
    pub fn value_of(&self, square: Square) -> Option<Value> {
        Value::ALL
            .into_iter()
            .find(|&value| self.squares(value).contains(square))
    }

    /// The value of the best square, which is the value of the position.
    pub fn best(&self) -> Option<Value> {
        Value::ALL
            .into_iter()
            .rfind(|&value| !self.squares(value).is_empty())
    }
}
