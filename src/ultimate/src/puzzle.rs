//! Wins within a count of moves, and the defence against them. Every answer is exact.

use ttt_engine::{Defence, Hint, HintReason, NoWin, ShortestWin};
use ttt_rules::{Round, Square, SquareSet};

use crate::{
    board::{Board, Move},
    prover::{Prover, by_promise},
};

/// The quickest win for the side to move. [`NoWin::NotForced`] says only that none is short enough.
pub fn shortest_win(board: &Board) -> Result<ShortestWin, NoWin> {
    if board.is_over() {
        return Err(NoWin::RoundOver);
    }
    let found = Prover::unlimited().shortest_win(board, ShortestWin::MOST_MOVES);
    let (first, moves) = found.ok_or(NoWin::NotForced)?;
    let hint = Hint {
        square: first.into(),
        reason: if moves == 1 {
            HintReason::Wins
        } else {
            HintReason::ForcesWin
        },
        threats: Vec::new(),
    };
    Ok(ShortestWin { moves, hint })
}

/// The first moves of an Ultimate round that force a win within so many.
pub fn winning_within(round: &Round, moves: u8) -> SquareSet {
    let (board, mut prover) = (Board::from(round), Prover::unlimited());
    let wins = |&next: &Move| {
        moves > 0 && prover.loses_within(&board.after(next), moves - 1) == Some(true)
    };
    board.moves().filter(wins).map(Square::from).collect()
}

/// The reply that holds out longest against a side with so many moves left. A finished position
/// has none.
pub fn defend(board: &Board, moves_left: u8) -> Option<Defence> {
    let mut prover = Prover::unlimited();
    (0..=moves_left.min(ShortestWin::MOST_MOVES))
        .rev()
        .find_map(|moves| {
            let holds = |&next: &Move| prover.wins_within(&board.after(next), moves) == Some(false);
            let reply = by_promise(board).find(holds)?;
            Some(Defence {
                square: reply.into(),
                spoils: moves == moves_left,
            })
        })
}
