//! The one store. Components read its memos and call its commands; they write no field.

mod saving;
mod trouble;

use leptos::prelude::*;
use ttt_game::{Game, Player, PlayerError, Settings, Starter};
use ttt_rules::{BySeat, Round, Score, Seat, Shape, Square};

pub use trouble::Trouble;

use saving::Saving;

/// A `Copy` handle on the whole game, found in context.
#[derive(Clone, Copy)]
pub struct GameState {
    game: RwSignal<Game>,
    troubles: RwSignal<Vec<Trouble>>,
    saving: StoredValue<Saving>,
    round: Memo<Round>,
    players: Memo<BySeat<Player>>,
}

impl GameState {
    /// Opens the saved game and puts the store in context.
    pub fn provide() -> Self {
        let game = RwSignal::new(Game::default());
        let state = Self {
            game,
            troubles: RwSignal::default(),
            saving: StoredValue::default(),
            round: Memo::new(move |_| game.read().round().clone()),
            players: Memo::new(move |_| game.read().players()),
        };
        state.start_saving();
        provide_context(state);
        state
    }

    /// The store that an ancestor provided.
    pub fn from_context() -> Self {
        expect_context()
    }

    /// The round on the board.
    pub fn round(self) -> Memo<Round> {
        self.round
    }

    /// Who sits in each seat.
    pub fn players(self) -> Memo<BySeat<Player>> {
        self.players
    }

    /// The running score.
    pub fn score(self) -> Score {
        self.game.read().score()
    }

    /// The current settings.
    pub fn settings(self) -> Settings {
        self.game.read().settings()
    }

    /// Whether a tap on an empty square is a move.
    pub fn can_play(self) -> bool {
        self.round.read().turn().is_some()
    }

    /// Whether there is a move to take back.
    pub fn can_undo(self) -> bool {
        self.game.read().can_undo()
    }

    /// Gives `square` to the side to move.
    pub fn play(self, square: Square) {
        self.change(|game| game.play(square));
    }

    /// Takes back a move, and the point if that move ended the round.
    pub fn undo(self) {
        self.change(Game::undo);
    }

    /// Ends a round in which no line is possible.
    pub fn call_draw(self) {
        self.change(Game::call_draw);
    }

    /// Clears the board, keeping players and scores.
    pub fn new_round(self) {
        self.change(Game::new_round);
    }

    /// Starts a fresh round on another board.
    pub fn set_shape(self, shape: Shape) {
        self.change(|game| game.set_shape(shape));
    }

    /// Renames a player or changes their token.
    pub fn set_player(self, seat: Seat, player: Player) -> Result<(), PlayerError> {
        self.change(|game| game.set_player(seat, player))
    }

    /// Chooses who starts.
    pub fn set_starter(self, starter: Starter) {
        self.change(|game| game.set_starter(starter));
    }

    /// Sets wins and draws to zero.
    pub fn reset_scores(self) {
        self.change(Game::reset_scores);
    }

    /// Runs a command on the latest saved game, so that tabs never overwrite each other.
    fn change<T>(self, command: impl FnOnce(&mut Game) -> T) -> T {
        let mut game = self.latest_game();
        let result = command(&mut game);
        self.commit(game);
        result
    }
}
