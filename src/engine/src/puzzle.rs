//! Wins within a count of moves, and the defence against them. These searches have no budget, so
//! every answer is exact.

use ttt_game::Level;
use ttt_rules::{Position, SquareSet};

pub use crate::tactics::lone_block;
use crate::{
    Defence, NoWin, ShortestWin, Solver, Value, coach, opponent,
    tactics::{self, Lookahead},
};

/// The quickest win for the side to move.
pub fn shortest_win(solver: &mut Solver, position: Position) -> Result<ShortestWin, NoWin> {
    if position.outcome().is_some() {
        return Err(NoWin::RoundOver);
    }
    if solver.value(position) != Value::Win {
        return Err(NoWin::NotForced);
    }
    let mut lookahead = Lookahead::with_budget(u32::MAX);
    let win_in = |moves: u8| {
        let square = tactics::by_promise(position, position.legal_squares())
            .find(|&square| lookahead.wins_within(position, square, moves.into()) == Some(true))?;
        Some(ShortestWin {
            moves,
            hint: coach::explain(position, square, Value::Win),
        })
    };
    (1..=ShortestWin::MOST_MOVES)
        .find_map(win_in)
        .ok_or(NoWin::TooLong)
}

/// Those of the squares that force a line within so many moves.
pub fn winning_within(position: Position, squares: SquareSet, moves: u8) -> SquareSet {
    let mut lookahead = Lookahead::with_budget(u32::MAX);
    let wins = |&square: &_| lookahead.wins_within(position, square, moves.into()) == Some(true);
    squares.iter().filter(wins).collect()
}

/// The reply that holds out longest against a side with so many moves left. A finished position
/// has none.
pub fn defend(solver: &mut Solver, position: Position, moves_left: u8) -> Option<Defence> {
    // Among equals, the computer's own choice looks the most like a defence.
    let natural = opponent::choose(solver, position, Level::Perfect, 0)?;
    let replies = Vec::from_iter(
        [natural]
            .into_iter()
            .chain(tactics::by_promise(position, position.legal_squares())),
    );
    let mut lookahead = Lookahead::with_budget(u32::MAX);
    (0..=moves_left).rev().find_map(|moves| {
        let holds =
            |&square: &_| lookahead.loses_within(position, square, moves.into()) == Some(false);
        let square = replies.iter().copied().find(holds)?;
        Some(Defence {
            square,
            spoils: moves == moves_left,
        })
    })
}
