use crate::{MoveError, Outcome, Position, Seat, Shape, Square, SquareSet};

/// One round: who started, the moves so far, and whether the players ended it early.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    starter: Seat,
    moves: Vec<Square>,
    called_draw: bool,
    resigned_by: Option<Seat>,
    /// Always what replaying `moves` gives.
    position: Position,
}

/// Why a written move list is not a round. Moves are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum ReplayError {
    /// This move's text is not a square.
    #[error("move {0} is not a square")]
    NotASquare(usize),
    /// This move breaks the rules.
    #[error("move {0} {1}")]
    Illegal(usize, MoveError),
}

impl Round {
    /// A round with no moves yet.
    pub fn new(shape: Shape, starter: Seat) -> Self {
        Self {
            starter,
            moves: Vec::new(),
            called_draw: false,
            resigned_by: None,
            position: Position::new(shape, starter),
        }
    }

    /// Plays a move list as [`Round::notation`] writes it, stopping at the first fault.
    pub fn replay(shape: Shape, starter: Seat, notation: &str) -> Result<Self, ReplayError> {
        let mut round = Self::new(shape, starter);
        for (number, text) in (1..).zip(notation.split_terminator(',')) {
            let square = text.parse().map_err(|_| ReplayError::NotASquare(number))?;
            round
                .play(square)
                .map_err(|error| ReplayError::Illegal(number, error))?;
        }
        Ok(round)
    }

    /// The round that was stored as these parts, if play could have made it.
    pub fn restore(shape: Shape, starter: Seat, notation: &str, called_draw: bool) -> Option<Self> {
        let mut round = Self::replay(shape, starter, notation).ok()?;
        (!called_draw || round.call_draw()).then_some(round)
    }

    /// The moves with commas between them, such as `b2,a1`.
    pub fn notation(&self) -> String {
        let mut text = String::new();
        for square in &self.moves {
            if !text.is_empty() {
                text.push(',');
            }
            text += &square.to_string();
        }
        text
    }

    /// Gives `square` to the side to move. A refused move changes nothing.
    pub fn play(&mut self, square: Square) -> Result<(), MoveError> {
        if self.was_ended_early() {
            return Err(MoveError::RoundOver);
        }
        self.position = self.position.after(square)?;
        self.moves.push(square);
        Ok(())
    }

    /// The squares that [`Round::play`] accepts.
    pub const fn legal_squares(&self) -> SquareSet {
        if self.was_ended_early() {
            SquareSet::EMPTY
        } else {
            self.position.legal_squares()
        }
    }

    /// Whether the round is still open although no line is possible.
    pub fn can_call_draw(&self) -> bool {
        !self.was_ended_early() && self.position.is_dead()
    }

    /// Ends the round as a draw if [`Round::can_call_draw`], and says whether it did.
    pub fn call_draw(&mut self) -> bool {
        let allowed = self.can_call_draw();
        self.called_draw |= allowed;
        allowed
    }

    /// Gives the round to the other seat if it is still open, and says whether it did.
    pub fn resign(&mut self, seat: Seat) -> bool {
        let allowed = self.turn().is_some();
        self.resigned_by = self.resigned_by.or(allowed.then_some(seat));
        allowed
    }

    /// Takes back the last step: a called draw or a resignation, or else the last move.
    pub fn undo(&mut self) {
        let moves_to_drop = usize::from(!self.was_ended_early());
        *self = self.truncated(self.moves.len().saturating_sub(moves_to_drop));
    }

    /// The round as it stood after `count` moves.
    #[must_use]
    pub fn truncated(&self, count: usize) -> Self {
        let mut earlier = Self::new(self.shape(), self.starter);
        for &square in self.moves.iter().take(count) {
            let replayed = earlier.play(square);
            debug_assert!(replayed.is_ok(), "the start of a legal round is legal");
        }
        earlier
    }

    /// The board's shape.
    pub const fn shape(&self) -> Shape {
        self.position.shape()
    }

    /// Who moved, or moves, first.
    pub const fn starter(&self) -> Seat {
        self.starter
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// The latest move.
    pub fn last_move(&self) -> Option<Square> {
        self.moves.last().copied()
    }

    /// The square that the latest move cleared, where tokens vanish.
    pub fn last_cleared(&self) -> Option<Square> {
        self.position.tokens_by_age().next()?;
        let before = self.truncated(self.moves.len().checked_sub(1)?).position;
        before.next_to_vanish(before.to_move())
    }

    /// The board after the latest move.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// Whether the players ended the round with [`Round::call_draw`].
    pub const fn called_draw(&self) -> bool {
        self.called_draw
    }

    /// Who ended the round with [`Round::resign`].
    pub const fn resigned_by(&self) -> Option<Seat> {
        self.resigned_by
    }

    /// How the round ended, if it has.
    pub const fn outcome(&self) -> Option<Outcome> {
        if self.called_draw {
            Some(Outcome::Draw)
        } else if let Some(seat) = self.resigned_by {
            Some(Outcome::Win(seat.other()))
        } else {
            self.position.outcome()
        }
    }

    /// Whose turn it is; nobody's once the round has ended.
    pub fn turn(&self) -> Option<Seat> {
        self.outcome().is_none().then_some(self.position.to_move())
    }

    const fn was_ended_early(&self) -> bool {
        self.called_draw || self.resigned_by.is_some()
    }
}
