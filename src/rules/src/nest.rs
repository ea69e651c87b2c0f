//! What Ultimate adds to a position: boards that close, and the board to play in.

use crate::{BySeat, Outcome, Seat, SmallBoard, Square, SquareSet};

/// Why an empty square of a nested board is not a legal one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Misplacement {
    /// The side to move was sent to this other board.
    WrongBoard(SmallBoard),
    /// Its board has been won.
    ClosedBoard,
}

/// How the small boards stand. Each set holds all nine squares of its boards.
///
/// On any other shape it stays as it begins, and so bars no square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Nest {
    won: BySeat<SquareSet>,
    closed: SquareSet,
    sent_to: Option<SmallBoard>,
}

impl Nest {
    /// How play in this board ended, if it has.
    pub fn outcome(&self, board: SmallBoard) -> Option<Outcome> {
        let has_won = |&seat: &Seat| self.won[seat].contains(board.corner());
        let winner = Seat::ALL.into_iter().find(has_won);
        let is_closed = self.closed.contains(board.corner());
        is_closed.then(|| winner.map_or(Outcome::Draw, Outcome::Win))
    }

    /// The board that the next move must be in. With none, it may be in any that is open.
    pub const fn sent_to(&self) -> Option<SmallBoard> {
        self.sent_to
    }

    /// Why the next move can't be on this square, empty though it is.
    pub fn misplacement(&self, square: Square) -> Option<Misplacement> {
        match self.sent_to {
            Some(board) if board != SmallBoard::holding(square) => {
                Some(Misplacement::WrongBoard(board))
            }
            _ => self
                .closed
                .contains(square)
                .then_some(Misplacement::ClosedBoard),
        }
    }

    /// Those of the squares that lie in open boards.
    pub(crate) const fn open(&self, squares: SquareSet) -> SquareSet {
        squares.without(self.closed)
    }

    /// Those of the squares that lie where the next move may be.
    pub(crate) const fn allowed(&self, squares: SquareSet) -> SquareSet {
        match self.sent_to {
            Some(board) => squares.within(board.squares()),
            None => self.open(squares),
        }
    }

    /// Follows a move by `seat`, who now holds `own`. The move itself may close the board it picks.
    pub(crate) fn record(&mut self, square: Square, seat: Seat, own: SquareSet, empty: SquareSet) {
        let board = SmallBoard::holding(square);
        let is_won = board.lines().any(|line| (line - own).is_empty());
        if is_won {
            self.won[seat] = self.won[seat] | board.squares();
        }
        if is_won || (board.squares() & empty).is_empty() {
            self.closed = self.closed | board.squares();
        }
        self.sent_to =
            Some(SmallBoard::picked_by(square)).filter(|&next| self.outcome(next).is_none());
    }

    /// Every board that is in a row of three won by `seat`.
    pub(crate) fn winning_boards(&self, seat: Seat) -> SquareSet {
        rows_within(self.won[seat])
    }

    /// Whether three boards in a row are each won by `seat`, or have a line free of `other_tokens`.
    pub(crate) fn has_hope(&self, seat: Seat, other_tokens: SquareSet) -> bool {
        let can_be_won = |&board: &SmallBoard| {
            self.outcome(board).is_none()
                && board.lines().any(|line| (line & other_tokens).is_empty())
        };
        let boards = SmallBoard::all()
            .filter(can_be_won)
            .map(SmallBoard::squares);
        !rows_within(boards.fold(self.won[seat], |all, board| all | board)).is_empty()
    }
}

fn rows_within(boards: SquareSet) -> SquareSet {
    let rows = SmallBoard::rows_of_three().filter(|&row| (row - boards).is_empty());
    rows.fold(SquareSet::EMPTY, |all, row| all | row)
}
