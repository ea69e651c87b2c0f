//! The right first moves of a puzzle, by exact search, and what makes them hard to see.

use ttt_engine::{Solver, Value, puzzle};
use ttt_rules::{Outcome, Round, SmallBoard, Square, SquareSet};

use crate::{Goal, Puzzle, Subject};

/// The first moves that win within so many.
pub fn winning_within(round: &Round, moves: u8) -> SquareSet {
    if round.shape().is_nested() {
        ttt_ultimate::winning_within(round, moves)
    } else {
        puzzle::winning_within(round.position(), round.legal_squares(), moves)
    }
}

/// Every right first move of a chapter's puzzle.
pub fn of(solver: &mut Solver, subject: Subject, Puzzle { goal, round }: &Puzzle) -> SquareSet {
    match (subject, *goal) {
        (Subject::NeverLose, _) => solver.analyse(round.position()).squares(Value::Draw),
        (_, Goal::Block) => puzzle::lone_block(round.position()).into_iter().collect(),
        (_, Goal::WinIn(moves)) => winning_within(round, moves),
    }
}

/// What can be measured of a shortest win.
#[derive(Clone, Copy, Debug)]
pub struct Features {
    pub moves: u8,
    pub solutions: usize,
    /// Whether the other side threatens a line, which gives the first move away.
    pub is_under_threat: bool,
    /// Whether no right first move is a tempting one.
    pub starts_quietly: bool,
    /// Tempting first moves that do not win in time.
    pub decoys: usize,
    /// The moves to choose among.
    pub choices: usize,
}

impl Features {
    /// `None` unless the side to move can win within `most_moves`.
    pub fn of(round: &Round, most_moves: u8) -> Option<Self> {
        let mut by_length = (1..=most_moves).map(|moves| (moves, winning_within(round, moves)));
        let (moves, solutions) = by_length.find(|(_, solutions)| !solutions.is_empty())?;
        let position = round.position();
        let tempting: SquareSet = round
            .legal_squares()
            .iter()
            .filter(|&square| is_tempting(round, square))
            .collect();
        Some(Self {
            moves,
            solutions: solutions.len(),
            is_under_threat: position.nest().is_none()
                && position
                    .threats(position.to_move().other())
                    .next()
                    .is_some(),
            starts_quietly: moves > 1 && (solutions & tempting).is_empty(),
            decoys: (tempting - solutions).len(),
            choices: round.legal_squares().len(),
        })
    }

    /// An estimate on the scale of ratings. The weights are a judgement, not a fit to players' results.
    pub fn difficulty(self) -> u16 {
        let for_each = |points: u16, count: usize, most: usize| points * count.min(most) as u16;
        let harder = 150
            + 300 * u16::from(self.moves)
            + 250 * u16::from(self.starts_quietly)
            + for_each(30, self.decoys, 8)
            + for_each(6, self.choices, 30);
        harder - 150 * u16::from(self.is_under_threat) - for_each(50, self.solutions - 1, 2)
    }
}

/// It threatens a line or, on a nested board, wins a small one.
fn is_tempting(round: &Round, square: Square) -> bool {
    let seat = round.position().to_move();
    round
        .position()
        .after(square)
        .is_ok_and(|next| match next.nest() {
            Some(nest) => nest.outcome(SmallBoard::holding(square)) == Some(Outcome::Win(seat)),
            None => next.threats(seat).next().is_some(),
        })
}
