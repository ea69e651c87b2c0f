//! How shapes, squares and rounds are written in saves, snapshots and worker messages.
//!
//! Reading goes through the constructors, so no text can make an illegal value.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{ParseSquareError, Round, Seat, Shape, ShapeError, Square, SquareSet};

/// A board's name stands in place of the size and the line, so that a release which does not know
/// that board refuses the round, and does not misread it.
#[derive(Serialize, Deserialize)]
struct RoundRecord {
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<String>,
    starter: Seat,
    moves: String,
    called_draw: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    resigned: Option<Seat>,
}

impl Serialize for Round {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let shape = self.shape();
        let name = shape.name();
        let record = RoundRecord {
            size: name.is_none().then_some(shape.size()),
            line: name.is_none().then_some(shape.line_length()),
            variant: name.map(str::to_owned),
            starter: self.starter(),
            moves: self.notation(),
            called_draw: self.called_draw(),
            resigned: self.resigned_by(),
        };
        record.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Round {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let record = RoundRecord::deserialize(deserializer)?;
        let shape = match (record.size, record.line, record.variant) {
            (Some(size), Some(line), None) => Shape::new(size, line).ok(),
            (None, None, Some(name)) => Shape::named(&name),
            _ => None,
        };
        let shape = shape.ok_or_else(|| Error::custom("no such board"))?;
        Self::restore(shape, record.starter, &record.moves, record.called_draw)
            .and_then(|mut round| {
                record
                    .resigned
                    .is_none_or(|seat| round.resign(seat))
                    .then_some(round)
            })
            .ok_or_else(|| Error::custom("not a legal round"))
    }
}

impl From<Shape> for String {
    fn from(shape: Shape) -> Self {
        shape.to_string()
    }
}

impl TryFrom<String> for Shape {
    type Error = ShapeError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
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
