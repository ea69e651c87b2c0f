//! What the coach says, as data for the app to put into words.

use serde::{Deserialize, Serialize};
use ttt_rules::{Seat, Shape, Square, SquareSet, Variant};

use crate::Analysis;

/// A best square for the side to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// Where to play.
    pub square: Square,
    /// The plainest true reason.
    pub reason: HintReason,
    /// The lines that the reason speaks of.
    pub threats: Vec<Threat>,
}

/// A line that one more token of this seat's would complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Threat {
    pub seat: Seat,
    pub line: SquareSet,
}

/// Why a hinted square is best. A fork is a move that makes two threats at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum HintReason {
    Wins,
    Forks,
    BlocksAndForks,
    ForcesWin,
    BlocksAndForcesWin,
    Blocks,
    HoldsDraw,
    LostButBlocks,
    Lost,
}

/// The engine's view of a round after its last move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// The value of each empty square for the side to move.
    pub values: Analysis,
    /// What was wrong with the last move, if anything.
    pub mistake: Option<Mistake>,
}

/// A move that threw away a win or a draw, or ignored a line that one block would have stopped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// The plainest thing that went wrong.
    pub kind: MistakeKind,
    /// The square that a hint would have marked.
    pub better: Square,
    /// Where the other side can now complete a line, or else make a fork.
    pub reply: Option<Square>,
    /// The lines that were missed, left open or allowed.
    pub threats: Vec<Threat>,
}

/// What a mistake was. "From a draw" and "from a win" say how the mover stood before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum MistakeKind {
    MissedLine,
    MissedLineAndLeftOneOpen,
    MissedLineAndLost,
    MissedFork,
    MissedForkAndLost,
    LeftLineOpen,
    AllowedForkFromDraw,
    AllowedForkFromWin,
    LetWinSlip,
    LostFromDraw,
    LostFromWin,
}

/// For won and lost squares, the moves that the winner needs, a winning square itself included.
/// Each is exact. One that was too costly to find is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Distances(pub(crate) Vec<(Square, u8)>);

impl Distances {
    /// The distance of this square, if it has one.
    pub fn of(&self, square: Square) -> Option<u8> {
        let found = self.0.iter().find(|(other, _)| *other == square);
        found.map(|&(_, moves)| moves)
    }
}

/// Whether best play draws on this board; if not, the starter wins, or it is unsolved. A test holds this to the
/// solver, so that a menu can say it without loading one.
pub const fn is_fair(shape: Shape) -> bool {
    matches!(shape.variant(), Variant::Lasting)
        && !matches!((shape.size(), shape.line_length()), (4.., 3) | (6, 4))
}

/// The quickest way to force a line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShortestWin {
    /// The moves that the winner needs.
    pub moves: u8,
    /// The first of them.
    pub hint: Hint,
}

/// Why a position is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NoWin {
    /// The round has ended.
    RoundOver,
    /// The side to move can't force a line.
    NotForced,
    /// It needs more than [`ShortestWin::MOST_MOVES`].
    TooLong,
}

/// A reply to a move in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Defence {
    /// Where the defender plays.
    pub square: Square,
    /// Whether the other side can then no longer win in time.
    pub spoils: bool,
}

impl ShortestWin {
    /// The longest win that is looked for. One move more can take a minute on an open 6×6 board.
    pub const MOST_MOVES: u8 = 5;
}
