//! How shapes, squares and rounds are written in saves, snapshots and worker messages.
//!
//! Reading goes through the constructors, so no text can make an illegal value.

use serde::{Deserialize, Serialize};

use crate::{ParseSquareError, Round, Seat, Shape, ShapeError, Square, SquareSet};

#[derive(Serialize, Deserialize)]
pub(crate) struct RoundRecord {
    size: u8,
    line: u8,
    starter: Seat,
    moves: String,
    called_draw: bool,
}

impl From<Round> for RoundRecord {
    fn from(round: Round) -> Self {
        Self {
            size: round.shape().size(),
            line: round.shape().line_length(),
            starter: round.starter(),
            moves: round.notation(),
            called_draw: round.called_draw(),
        }
    }
}

impl TryFrom<RoundRecord> for Round {
    type Error = &'static str;

    fn try_from(record: RoundRecord) -> Result<Self, Self::Error> {
        let shape = Shape::new(record.size, record.line).map_err(|_| "no such board")?;
        Self::restore(shape, record.starter, &record.moves, record.called_draw)
            .ok_or("not a legal round")
    }
}

impl From<Shape> for (u8, u8) {
    fn from(shape: Shape) -> Self {
        (shape.size(), shape.line_length())
    }
}

impl TryFrom<(u8, u8)> for Shape {
    type Error = ShapeError;

    fn try_from((size, line_length): (u8, u8)) -> Result<Self, Self::Error> {
        Self::new(size, line_length)
    }
}

impl From<Square> for String {
    fn from(square: Square) -> Self {
        square.to_string()
    }
}

impl TryFrom<String> for Square {
    type Error = ParseSquareError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<SquareSet> for Vec<Square> {
    fn from(squares: SquareSet) -> Self {
        squares.iter().collect()
    }
}

impl From<Vec<Square>> for SquareSet {
    fn from(squares: Vec<Square>) -> Self {
        squares.into_iter().collect()
    }
}
