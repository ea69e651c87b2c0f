//! The engine's hints and verdicts, in words.

use ttt_engine::{Hint, HintReason, Mistake, MistakeKind, Threat};
use ttt_game::Name;
use ttt_rules::Square;

use super::{sentences, t};

/// A hint from either engine, ready to draw and to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tip {
    pub square: Square,
    pub threats: Vec<Threat>,
    pub words: String,
}

impl From<Hint> for Tip {
    fn from(hint: Hint) -> Self {
        Self {
            square: hint.square,
            words: reason(&hint),
            threats: hint.threats,
        }
    }
}

fn reason(&Hint { square, reason, .. }: &Hint) -> String {
    match reason {
        HintReason::Wins => t!(hint.wins, square),
        HintReason::Forks => t!(hint.forks, square),
        HintReason::BlocksAndForks => t!(hint.blocks_and_forks, square),
        HintReason::ForcesWin => t!(hint.forces_win, square),
        HintReason::BlocksAndForcesWin => t!(hint.blocks_and_forces_win, square),
        HintReason::Blocks => t!(hint.blocks, square),
        HintReason::HoldsDraw => t!(hint.holds_draw, square),
        HintReason::LostButBlocks => t!(hint.lost_but_blocks, square),
        HintReason::Lost => t!(hint.lost, square),
    }
}

/// What the better square achieves, now that it is on the board.
pub fn improvement(
    &Mistake {
        kind,
        better: square,
        ..
    }: &Mistake,
) -> String {
    use MistakeKind::*;
    match kind {
        MissedLine | MissedLineAndLeftOneOpen | MissedLineAndLost => t!(hint.wins, square),
        MissedFork | MissedForkAndLost => t!(hint.forks, square),
        LeftLineOpen => t!(hint.blocks, square),
        AllowedForkFromDraw | LostFromDraw => t!(hint.holds_draw, square),
        AllowedForkFromWin | LetWinSlip | LostFromWin => t!(hint.forces_win, square),
    }
}

/// A title that says what `name` did, and the reason: what `other` can do now, and what was better.
pub fn mistake(
    &Mistake {
        kind,
        better,
        reply,
        ..
    }: &Mistake,
    name: &Name,
    other: &Name,
) -> (String, String) {
    use MistakeKind::*;
    let title = match kind {
        MissedLine | MissedLineAndLeftOneOpen | MissedLineAndLost => t!(mistake.missed_line, name),
        MissedFork | MissedForkAndLost => t!(mistake.missed_fork, name),
        LeftLineOpen => t!(mistake.left_line_open, name),
        AllowedForkFromDraw | AllowedForkFromWin => t!(mistake.allowed_fork, name),
        LetWinSlip => t!(mistake.let_win_slip, name),
        LostFromDraw | LostFromWin => t!(mistake.lost, name),
    };
    let danger = match (kind, reply) {
        (MissedLine | MissedFork | LetWinSlip, _) => t!(mistake.now_a_draw).to_owned(),
        (LeftLineOpen | MissedLineAndLeftOneOpen, Some(reply)) => t!(mistake.can_win, other, reply),
        (AllowedForkFromDraw | AllowedForkFromWin, Some(reply)) => {
            t!(mistake.can_fork, other, reply)
        }
        _ => t!(mistake.can_force_win, other),
    };
    let remedy = match kind {
        MissedLine | MissedLineAndLeftOneOpen | MissedLineAndLost => {
            t!(mistake.better_wins, better)
        }
        MissedFork | MissedForkAndLost => t!(mistake.better_forks, better),
        LeftLineOpen => t!(mistake.better_blocks, better),
        AllowedForkFromDraw | LostFromDraw => t!(mistake.better_draws, better),
        AllowedForkFromWin | LetWinSlip | LostFromWin => t!(mistake.better_forces_win, better),
    };
    (title, sentences(&[&danger, &remedy]))
}
