//! A good move, and a true reason for it.

use serde::{Deserialize, Serialize};
use ttt_engine::Value;
use ttt_rules::Square;

use crate::{
    board::{Board, Move},
    survey::Chance,
};

/// A move to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    /// Where to play.
    pub square: Square,
    /// The plainest true thing that it does.
    pub reason: Reason,
}

/// Each of these is proven or can be seen on the board, but for the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// It ends the round.
    WinsRound,
    /// It wins against any defence.
    ForcesWin,
    /// It wins its small board.
    WinsBoard,
    /// It takes a square that would win its small board for the other side.
    BlocksBoard,
    /// Best play draws after it.
    HoldsDraw,
    /// Best play beats it, as it does every other move.
    Lost,
    /// It sends the other side to a board that they can't win with that move, though there is
    /// another that they could.
    SendsSafely,
    /// It has the best estimate, which is this percentage.
    BestChance(u8),
}

impl Advice {
    /// Explains the best move, given what it is worth.
    pub(crate) fn new(board: &Board, best: Move, chance: Chance) -> Self {
        let next = board.after(best);
        let reason = match chance {
            _ if next.is_lost() => Reason::WinsRound,
            Chance::Proven(Value::Win) => Reason::ForcesWin,
            Chance::Proven(Value::Loss) => Reason::Lost,
            _ if board.wins_board(best) => Reason::WinsBoard,
            _ if board.blocks_board(best) => Reason::BlocksBoard,
            Chance::Proven(Value::Draw) => Reason::HoldsDraw,
            Chance::Percent(_) if is_kept_from_harm(&next) => Reason::SendsSafely,
            Chance::Percent(percent) => Reason::BestChance(percent),
        };
        Self {
            square: best.into(),
            reason,
        }
    }
}

fn is_kept_from_harm(board: &Board) -> bool {
    let can_win = |small| board.can_win_board(small);
    !board.sent_to.is_empty()
        && !board.sent_to.places().any(can_win)
        && (!board.closed).places().any(can_win)
}
