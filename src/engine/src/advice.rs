//! What the coach says, as data for the app to put into words.

use serde::{Deserialize, Serialize};
use ttt_rules::Square;

use crate::Analysis;

/// A best square for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// Where to play.
    pub square: Square,
    /// The plainest true reason.
    pub reason: HintReason,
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// The value of each empty square for the side to move.
    pub values: Analysis,
    /// What was wrong with the last move, if anything.
    pub mistake: Option<Mistake>,
}

/// A move that threw away a win or a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// The plainest thing that went wrong.
    pub kind: MistakeKind,
    /// The square that a hint would have marked.
    pub better: Square,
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
