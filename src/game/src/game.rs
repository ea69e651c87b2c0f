use ttt_rules::{BySeat, Round, Score, Seat, Shape, Square};

use crate::{Player, PlayerError, Settings, Starter};

/// Everything that is saved on a device. A command that does not apply changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) players: BySeat<Player>,
    pub(crate) settings: Settings,
    /// Includes the current round once it has ended.
    pub(crate) score: Score,
    pub(crate) round: Round,
}

impl Default for Game {
    fn default() -> Self {
        Self {
            players: BySeat(Seat::ALL.map(Player::default_for)),
            settings: Settings::default(),
            score: Score::default(),
            round: Round::new(Shape::CLASSIC, Seat::One),
        }
    }
}

impl Game {
    /// Who sits in each seat.
    pub fn players(&self) -> BySeat<Player> {
        self.players.clone()
    }

    /// The current settings.
    pub const fn settings(&self) -> Settings {
        self.settings
    }

    /// The running score.
    pub const fn score(&self) -> Score {
        self.score
    }

    /// The round in progress, or the one that just ended.
    pub const fn round(&self) -> &Round {
        &self.round
    }

    /// Gives `square` to the side to move.
    pub fn play(&mut self, square: Square) {
        if self.round.play(square).is_ok() {
            self.score_round();
        }
    }

    /// Ends a round in which no line is possible.
    pub fn call_draw(&mut self) {
        if self.round.call_draw() {
            self.score_round();
        }
    }

    /// Whether [`Game::undo`] has anything to take back.
    pub fn can_undo(&self) -> bool {
        !self.round.moves().is_empty()
    }

    /// Takes back a move, and the point if that move ended the round.
    pub fn undo(&mut self) {
        if let Some(outcome) = self.round.outcome() {
            self.score.revoke(outcome);
        }
        self.round.undo();
    }

    /// Clears the board, keeping players and scores.
    pub fn new_round(&mut self) {
        self.start_round(self.round.shape());
    }

    /// Starts a fresh round on another board.
    pub fn set_shape(&mut self, shape: Shape) {
        if shape != self.round.shape() {
            self.start_round(shape);
        }
    }

    /// Renames a player or changes their token, keeping the round.
    pub fn set_player(&mut self, seat: Seat, player: Player) -> Result<(), PlayerError> {
        player.check_against(&self.players[seat.other()])?;
        self.players[seat] = player;
        Ok(())
    }

    /// Chooses who starts: at once on an empty board, otherwise from the next round.
    pub fn set_starter(&mut self, starter: Starter) {
        self.settings.starter = starter;
        if self.round.moves().is_empty() {
            self.new_round();
        }
    }

    /// Sets wins and draws to zero, keeping the round.
    pub fn reset_scores(&mut self) {
        self.score = Score::default();
    }

    fn score_round(&mut self) {
        if let Some(outcome) = self.round.outcome() {
            self.score.record(outcome);
        }
    }

    fn start_round(&mut self, shape: Shape) {
        let starter = match (self.settings.starter, self.round.outcome()) {
            (Starter::Always(seat), _) => seat,
            (Starter::Alternate, Some(_)) => self.round.starter().other(),
            (Starter::Alternate, None) => self.round.starter(),
        };
        self.round = Round::new(shape, starter);
    }
}
