//! Moves that cost their side much of its chance, and the few of them that decided a round.

use std::cmp::Reverse;

use ttt_engine::Value;
use ttt_rules::{Outcome, Round, Seat, Square};

use crate::{
    advice::Advice,
    board::Board,
    survey::{Chance, Survey},
};

/// A smaller loss, in percent, may be no more than the estimates' own error.
const LEAST_COST: u8 = 10;
const KEY_MOVES: usize = 3;

/// A costly move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slip {
    /// Which move of the round it was, counted from 1.
    pub step: usize,
    /// Who made it.
    pub seat: Seat,
    /// Where.
    pub square: Square,
    /// That side's chance in percent, had it played the better move.
    pub had: u8,
    /// Its chance in percent after this one.
    pub kept: u8,
    /// What it should have played.
    pub better: Advice,
    /// What the move let the other side do.
    pub harm: Harm,
}

/// What the other side can do after a slip. A square is its best reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    /// Win the round.
    WinsRound(Square),
    /// Win the board that it was sent to.
    SentToWin(Square),
    /// Choose any board, and win one.
    FreedToWin(Square),
    /// Force a win.
    ForcesWin,
    /// Choose any board.
    Freed,
    /// Nothing that shows at once.
    Hidden,
}

impl Slip {
    /// Judges a round's last move, by the surveys from before and after it.
    pub fn find(round: &Round, before: &Survey, after: &Survey) -> Option<Self> {
        let (square, step) = (round.last_move()?, round.moves().len());
        let ((better, had), kept) = (before.best()?, before.chance_of(square)?);
        (had.percent() >= kept.percent() + LEAST_COST).then(|| Self {
            step,
            seat: round.position().to_move().other(),
            square,
            had: had.percent(),
            kept: kept.percent(),
            better: Advice::new(&Board::from(&round.truncated(step - 1)), better.into(), had),
            harm: harm(&Board::from(round), after),
        })
    }

    /// The slips that mattered most, with the turning point first. In a round that was won, that is
    /// the loser's worst.
    pub fn key_moves(mut slips: Vec<Self>, outcome: Option<Outcome>) -> Vec<Self> {
        slips.sort_by_key(|slip| Reverse((slip.had - slip.kept, slip.step)));
        let by_loser = |slip: &Self| outcome == Some(Outcome::Win(slip.seat.other()));
        if let Some(turning_point) = slips.iter().position(by_loser) {
            slips[..=turning_point].rotate_right(1);
        }
        slips.truncate(KEY_MOVES);
        slips
    }
}

fn harm(board: &Board, survey: &Survey) -> Harm {
    let Some((reply, chance)) = survey.best() else {
        return Harm::Hidden;
    };
    match (board.wins_board(reply.into()), board.sent_to.is_empty()) {
        _ if board.after(reply.into()).is_lost() => Harm::WinsRound(reply),
        (true, false) => Harm::SentToWin(reply),
        (true, true) => Harm::FreedToWin(reply),
        _ if chance == Chance::Proven(Value::Win) => Harm::ForcesWin,
        (false, true) => Harm::Freed,
        (false, false) => Harm::Hidden,
    }
}
