use std::{fmt, str::FromStr, sync::OnceLock};

use serde::{Deserialize, Serialize};

use crate::{Square, SquareSet, Variant, square};

/// A board's size, how many in a row win on it, and its [`Variant`].
///
/// It is written as `SIZE,LINE_LENGTH`, or as `vanishing` or `ultimate`.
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

/// The boards that go by a name, and not by their measures.
const NAMED: [(Shape, &str); 2] = [
    (Shape::VANISHING, "vanishing"),
    (Shape::ULTIMATE, "ultimate"),
];

/// Right, down and the two diagonals, as (rows, columns).
const DIRECTIONS: [(i8, i8); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

impl Shape {
    /// The smallest size, and the shortest line.
    pub const MIN_SIZE: u8 = 3;
    /// The largest size that [`Shape::new`] takes.
    pub const MAX_SIZE: u8 = 6;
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
    /// Nine [small boards](crate::SmallBoard) in a 3×3. A move's place in its board picks the board for the reply.
    pub const ULTIMATE: Self = Self {
        size: square::SIDE,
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

    /// Those ten, and Vanishing: every shape that is one board.
    pub fn all_with_variants() -> impl Iterator<Item = Self> {
        Self::all().chain([Self::VANISHING])
    }

    /// Every shape that can be played. The list grows with the game.
    pub fn playable() -> impl Iterator<Item = Self> {
        Self::all_with_variants().chain([Self::ULTIMATE])
    }

    /// Whether it is made of [small boards](crate::SmallBoard).
    pub const fn is_nested(self) -> bool {
        self.size == Self::ULTIMATE.size
    }

    /// The name that stands for it in links and saves, unless its measures do.
    pub(crate) fn name(self) -> Option<&'static str> {
        let named = NAMED.into_iter().find(|&(shape, _)| shape == self);
        named.map(|(_, name)| name)
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        let named = NAMED.into_iter().find(|&(_, known)| known == name);
        named.map(|(shape, _)| shape)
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
    pub const fn squares(self) -> SquareSet {
        SquareSet::block(self.size)
    }

    /// Every straight run of exactly the line length. A longer run holds several of them. On a nested
    /// board, they are the runs within a small board.
    pub fn lines(self) -> &'static [SquareSet] {
        static NESTED_LINES: OnceLock<Vec<SquareSet>> = OnceLock::new();
        static LINES: [[OnceLock<Vec<SquareSet>>; 4]; 4] =
            [const { [const { OnceLock::new() }; 4] }; 4];

        if self.is_nested() {
            return NESTED_LINES.get_or_init(Self::nested_lines);
        }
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

    fn nested_lines() -> Vec<SquareSet> {
        let places = Self::CLASSIC.squares().iter();
        let corners = places.filter_map(|place| Square::new(3 * place.row(), 3 * place.column()));
        let lines_from = |corner| {
            Self::CLASSIC
                .lines()
                .iter()
                .map(move |line| line.moved_to(corner))
        };
        corners.flat_map(lines_from).collect()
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
        match self.name() {
            Some(name) => f.write_str(name),
            None => write!(f, "{},{}", self.size, self.line_length),
        }
    }
}

impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some(shape) = Self::named(text) {
            return Ok(shape);
        }
        let (size, line_length) = text.split_once(',').unwrap_or((text, ""));
        // Zero is no size and no line length, so the error names whichever is not a number.
        Self::new(size.parse().unwrap_or(0), line_length.parse().unwrap_or(0))
    }
}
