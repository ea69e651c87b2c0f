use std::{fmt, str::FromStr, sync::OnceLock};

use serde::{Deserialize, Serialize};

use crate::{Square, SquareSet, Variant, square};

/// A board's size, how many in a row win on it, and its [`Variant`].
///
/// It is written as `SIZE,LINE_LENGTH`, or as `vanishing`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Shape {
    size: u8,
    line_length: u8,
    variant: Variant,
}

/// Why a size and a line length make no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum ShapeError {
    /// The size is out of range.
    #[error("the board size must be from 3 to 6")]
    Size,
    /// The line is too short, or longer than the board.
    #[error("the line length must be from 3 up to the board size")]
    LineLength,
}

const VANISHING_NAME: &str = "vanishing";

/// Right, down and the two diagonals, as (rows, columns).
const DIRECTIONS: [(i8, i8); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

impl Shape {
    /// The smallest size, and the shortest line.
    pub const MIN_SIZE: u8 = 3;
    /// The largest size.
    pub const MAX_SIZE: u8 = square::SIDE;
    /// 3×3 with three in a row.
    pub const CLASSIC: Self = Self {
        size: 3,
        line_length: 3,
        variant: Variant::Lasting,
    };
    /// The same board, with tokens that vanish.
    pub const VANISHING: Self = Self {
        variant: Variant::Vanishing,
        ..Self::CLASSIC
    };

    /// A board `size` squares wide, won by `line_length` or more in a row.
    pub const fn new(size: u8, line_length: u8) -> Result<Self, ShapeError> {
        if size < Self::MIN_SIZE || size > Self::MAX_SIZE {
            Err(ShapeError::Size)
        } else if line_length < Self::MIN_SIZE || line_length > size {
            Err(ShapeError::LineLength)
        } else {
            Ok(Self {
                size,
                line_length,
                ..Self::CLASSIC
            })
        }
    }

    /// The ten shapes on which tokens last, smallest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::MIN_SIZE..=Self::MAX_SIZE).flat_map(|size| {
            (Self::MIN_SIZE..=size).map(move |line_length| Self {
                size,
                line_length,
                ..Self::CLASSIC
            })
        })
    }

    /// Every shape that can be played.
    pub fn all_with_variants() -> impl Iterator<Item = Self> {
        Self::all().chain([Self::VANISHING])
    }

    /// What becomes of a token once it is placed.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// Squares along one side.
    pub const fn size(self) -> u8 {
        self.size
    }

    /// How many in a row win.
    pub const fn line_length(self) -> u8 {
        self.line_length
    }

    /// Whether the square lies on this board.
    pub const fn contains(self, square: Square) -> bool {
        square.row() < self.size && square.column() < self.size
    }

    /// Every square of the board.
    pub fn squares(self) -> SquareSet {
        (0..self.size * self.size)
            .filter_map(|index| Square::new(index / self.size, index % self.size))
            .collect()
    }

    /// Every straight run of exactly the line length. A longer run holds several of them.
    pub fn lines(self) -> &'static [SquareSet] {
        static LINES: [[OnceLock<Vec<SquareSet>>; 4]; 4] =
            [const { [const { OnceLock::new() }; 4] }; 4];

        let slot = |value: u8| usize::from(value - Self::MIN_SIZE);
        LINES[slot(self.size)][slot(self.line_length)].get_or_init(|| {
            let mut lines = Vec::new();
            for start in self.squares().iter() {
                for direction in DIRECTIONS {
                    lines.extend(self.line_from(start, direction));
                }
            }
            lines
        })
    }

    fn line_from(self, start: Square, (rows, columns): (i8, i8)) -> Option<SquareSet> {
        (0..self.line_length.cast_signed()).try_fold(SquareSet::EMPTY, |line, step| {
            let square = start.offset(rows * step, columns * step)?;
            self.contains(square).then(|| line.with(square))
        })
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.variant {
            Variant::Lasting => write!(f, "{},{}", self.size, self.line_length),
            Variant::Vanishing => f.write_str(VANISHING_NAME),
        }
    }
}

impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text == VANISHING_NAME {
            return Ok(Self::VANISHING);
        }
        let (size, line_length) = text.split_once(',').unwrap_or((text, ""));
        // Zero is no size and no line length, so the error names whichever is not a number.
        Self::new(size.parse().unwrap_or(0), line_length.parse().unwrap_or(0))
    }
}
