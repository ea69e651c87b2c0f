//! The engine's hints and verdicts, in words.

use ttt_engine::{Hint, HintReason, Mistake, MistakeKind};
use ttt_game::Name;

use super::{names::row_and_column, t};

pub fn hint(hint: Hint) -> String {
    let (row, column) = row_and_column(hint.square);
    match hint.reason {
        HintReason::Wins => t!(hint.wins, row, column),
        HintReason::Forks => t!(hint.forks, row, column),
        HintReason::BlocksAndForks => t!(hint.blocks_and_forks, row, column),
        HintReason::ForcesWin => t!(hint.forces_win, row, column),
        HintReason::BlocksAndForcesWin => t!(hint.blocks_and_forces_win, row, column),
        HintReason::Blocks => t!(hint.blocks, row, column),
        HintReason::HoldsDraw => t!(hint.holds_draw, row, column),
        HintReason::LostButBlocks => t!(hint.lost_but_blocks, row, column),
        HintReason::Lost => t!(hint.lost, row, column),
    }
}

pub fn mistake(mistake: Mistake, name: &Name) -> String {
    use MistakeKind::*;
    let (row, column) = row_and_column(mistake.better);
    match mistake.kind {
        MissedLine => t!(mistake.missed_line, name, row, column),
        MissedLineAndLeftOneOpen => t!(mistake.missed_line_and_left_one_open, name, row, column),
        MissedLineAndLost => t!(mistake.missed_line_and_lost, name, row, column),
        MissedFork => t!(mistake.missed_fork, name, row, column),
        MissedForkAndLost => t!(mistake.missed_fork_and_lost, name, row, column),
        LeftLineOpen => t!(mistake.left_line_open, name, row, column),
        AllowedForkFromDraw => t!(mistake.allowed_fork_from_draw, name, row, column),
        AllowedForkFromWin => t!(mistake.allowed_fork_from_win, name, row, column),
        LetWinSlip => t!(mistake.let_win_slip, name, row, column),
        LostFromDraw => t!(mistake.lost_from_draw, name, row, column),
        LostFromWin => t!(mistake.lost_from_win, name, row, column),
    }
}
