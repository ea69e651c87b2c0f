use crate::{BySeat, Nest, Outcome, Seat, Shape, Square, SquareSet, Variant, variant::Queue};

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum MoveError {
    /// The square is not on this board or, on a nested one, has a [`Nest::misplacement`].
    #[error("is off the board")]
    OffBoard,
    /// The square already holds a token.
    #[error("is on a square that is already taken")]
    Taken,
    /// The round is over.
    #[error("comes after the end of the round")]
    RoundOver,
}

/// The tokens on a board and whose turn it is. Only legal play can make one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    shape: Shape,
    tokens: BySeat<SquareSet>,
    empty: SquareSet,
    winning: SquareSet,
    to_move: Seat,
    queue: Queue,
    nest: Nest,
}

impl Position {
    /// An empty board.
    pub fn new(shape: Shape, starter: Seat) -> Self {
        Self {
            shape,
            tokens: BySeat::default(),
            empty: shape.squares(),
            winning: SquareSet::EMPTY,
            to_move: starter,
            queue: Queue::default(),
            nest: Nest::default(),
        }
    }

    /// The position after the side to move takes `square`.
    pub fn after(mut self, square: Square) -> Result<Self, MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::RoundOver);
        }
        if !self.shape.contains(square) {
            return Err(MoveError::OffBoard);
        }
        if !self.empty.contains(square) {
            return Err(MoveError::Taken);
        }
        if !self.legal_squares().contains(square) {
            return Err(MoveError::OffBoard);
        }
        let leaving = self.leaving(self.to_move);
        let own = (self.tokens[self.to_move] - leaving).with(square);
        self.tokens[self.to_move] = own;
        self.empty = (self.empty | leaving) - own;
        if self.shape.variant() == Variant::Vanishing {
            self.queue.push(square);
        }
        // On a nested board, a line wins the round only from a row of three won boards.
        let counting = if self.shape.is_nested() {
            self.nest.record(square, self.to_move, own, self.empty);
            own & self.nest.winning_boards(self.to_move)
        } else {
            own
        };
        for &line in self.shape.lines() {
            if (line - counting).is_empty() {
                self.winning = self.winning | line;
            }
        }
        self.to_move = self.to_move.other();
        Ok(self)
    }

    /// The board's shape.
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// How the small boards stand, if the shape is nested.
    pub fn nest(&self) -> Option<Nest> {
        self.shape.is_nested().then_some(self.nest)
    }

    /// Whose turn it is, or would be if the round had not ended.
    pub const fn to_move(&self) -> Seat {
        self.to_move
    }

    /// The squares this seat holds.
    pub fn tokens(&self, seat: Seat) -> SquareSet {
        self.tokens[seat]
    }

    /// Who holds the square, if anyone. A square off the board has no owner.
    pub fn owner(&self, square: Square) -> Option<Seat> {
        Seat::ALL
            .into_iter()
            .find(|&seat| self.tokens[seat].contains(square))
    }

    /// The squares nobody holds. For the moves, ask [`Position::legal_squares`].
    pub const fn empty_squares(&self) -> SquareSet {
        self.empty
    }

    /// The squares that the side to move may take. A finished position has none.
    pub const fn legal_squares(&self) -> SquareSet {
        match self.outcome() {
            None => self.nest.allowed(self.empty),
            Some(_) => SquareSet::EMPTY,
        }
    }

    /// Every square of every line that won the round.
    pub const fn winning_squares(&self) -> SquareSet {
        self.winning
    }

    /// The lines that won the round.
    pub fn winning_lines(&self) -> impl Iterator<Item = SquareSet> + use<> {
        let winning = self.winning;
        let lines = self.shape.lines().iter().copied();
        lines.filter(move |&line| (line - winning).is_empty())
    }

    /// The token that leaves with this seat's next move, while the round goes on.
    pub fn next_to_vanish(&self, seat: Seat) -> Option<Square> {
        let oldest = self.queue.squares[usize::from(seat != self.to_move)];
        oldest.filter(|_| self.outcome().is_none())
    }

    /// The tokens of both sides that will vanish, oldest first.
    pub fn tokens_by_age(&self) -> impl Iterator<Item = Square> + use<> {
        self.queue.squares.into_iter().flatten()
    }

    /// The moves that remain, of both sides, if nobody makes another line.
    pub const fn moves_left(&self) -> usize {
        match self.shape.variant().move_limit() {
            Some(limit) => (limit - self.queue.moves_made) as usize,
            None => self.nest.open(self.empty).len(),
        }
    }

    /// The lines that `seat` could complete with their next token, if nobody blocks them.
    ///
    /// A token that will have left by then is no part of one, and its square may be the gap.
    pub fn threats(&self, seat: Seat) -> impl Iterator<Item = SquareSet> + use<> {
        let own = self.tokens[seat] - self.leaving(seat);
        let free = match (seat == self.to_move, self.moves_left()) {
            (_, 0) | (false, 1) => SquareSet::EMPTY,
            (true, _) => self.nest.allowed(self.empty),
            (false, _) => self.nest.open(self.empty) | self.leaving(self.to_move),
        };
        let lines = self.shape.lines().iter().copied();
        lines.filter(move |&line| (line - own).len() == 1 && (line - own - free).is_empty())
    }

    /// How play ended, if it has. A line on the last move is a win.
    pub const fn outcome(&self) -> Option<Outcome> {
        if !self.winning.is_empty() {
            Some(Outcome::Win(self.to_move.other()))
        } else if self.moves_left() == 0 {
            Some(Outcome::Draw)
        } else {
            None
        }
    }

    /// Whether squares remain but neither side can make a line, or on a nested board a line of boards.
    pub fn is_dead(&self) -> bool {
        // Where tokens vanish, every line opens again.
        self.shape.variant() == Variant::Lasting
            && self.outcome().is_none()
            && !Seat::ALL.into_iter().any(|seat| self.can_make_line(seat))
    }

    fn leaving(&self, seat: Seat) -> SquareSet {
        self.next_to_vanish(seat).into_iter().collect()
    }

    fn can_make_line(&self, seat: Seat) -> bool {
        if self.shape.is_nested() {
            return self.nest.has_hope(seat, self.tokens[seat.other()]);
        }
        let turns_left = (self.empty.len() + usize::from(seat == self.to_move)) / 2;
        self.shape.lines().iter().any(|&line| {
            (line & self.tokens[seat.other()]).is_empty() && (line & self.empty).len() <= turns_left
        })
    }
}
