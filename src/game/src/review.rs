use ttt_rules::{Round, Square};

/// A copy of a round to step through and branch from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    played: Round,
    /// The moves being stepped through: `played`, or a variation on it.
    line: Round,
    /// How many moves of `line` are on the board.
    step: usize,
}

impl Review {
    /// Opens at the last move.
    pub fn of(round: &Round) -> Self {
        let step = round.moves().len();
        let played = round.truncated(step);
        Self {
            line: played.clone(),
            played,
            step,
        }
    }

    /// Takes the line as a variation on these moves.
    pub(crate) fn set_played(&mut self, played: Round) {
        self.played = played;
    }

    /// The moves that were played.
    pub const fn played(&self) -> &Round {
        &self.played
    }

    /// The moves being stepped through.
    pub const fn line(&self) -> &Round {
        &self.line
    }

    /// How many of them are on the board.
    pub const fn step(&self) -> usize {
        self.step
    }

    /// The round as the board shows it.
    pub fn shown(&self) -> Round {
        self.line.truncated(self.step)
    }

    /// Whether the line differs from what was played.
    pub fn is_variation(&self) -> bool {
        self.line != self.played
    }

    /// How many of the line's first moves are the ones that were played.
    pub fn branch(&self) -> usize {
        let pairs = self.line.moves().iter().zip(self.played.moves());
        pairs.take_while(|(tried, played)| tried == played).count()
    }

    /// Shows the board after `step` moves, or after the last.
    pub fn go_to(&mut self, step: usize) {
        self.step = step.min(self.line.moves().len());
    }

    /// Plays `square` on the shown board. A move that follows a known line keeps the rest of it.
    pub fn try_move(&mut self, square: Square) {
        let mut tried = self.shown();
        if tried.play(square).is_err() {
            return;
        }
        self.step += 1;
        if self.played.moves().starts_with(tried.moves()) {
            self.line = self.played.clone();
        } else if !self.line.moves().starts_with(tried.moves()) {
            self.line = tried;
        }
    }

    /// Returns to the moves that were played, at the point where the variation left them.
    pub fn leave_variation(&mut self) {
        self.step = self.branch();
        self.line = self.played.clone();
    }
}
