//! Wins within a count of moves, and the defence against them. Every answer is exact.

use ttt_engine::{Defence, Hint, HintReason, NoWin, ShortestWin};

use crate::{
    board::{Board, Move},
    net::Net,
    opponent,
    prover::Prover,
};

/// Enough to choose, among equals, a reply that looks like a defence.
const DEFENCE_POSITIONS: usize = 5_000;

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

/// The reply that holds out longest against a side with so many moves left. A finished position
/// has none.
pub fn defend(net: &Net, board: &Board, moves_left: u8) -> Option<Defence> {
    let (natural, _) = opponent::strongest(net, board, DEFENCE_POSITIONS, 0);
    let mut prover = Prover::unlimited();
    (0..=moves_left.min(ShortestWin::MOST_MOVES))
        .rev()
        .find_map(|moves| {
            let holds = |&next: &Move| prover.wins_within(&board.after(next), moves) == Some(false);
            let reply = natural.into_iter().chain(board.moves()).find(holds)?;
            Some(Defence {
                square: reply.into(),
                spoils: moves == moves_left,
            })
        })
}
