//! The one store. Components read its memos and call its commands; they write no field.

mod advice;
mod computer;
mod engine;
mod review;
mod saving;
mod settings;
mod trouble;

use leptos::prelude::*;
use ttt_engine::protocol::Request;
use ttt_game::{Game, Match, Player, PlayerError, Review};
use ttt_rules::{BySeat, Round, Score, Seat, Shape, Square};

pub use advice::Marks;
pub use trouble::Trouble;

use engine::Engine;
use saving::Saving;

/// A `Copy` handle on the whole game, found in context.
#[derive(Clone, Copy)]
pub struct GameState {
    game: RwSignal<Game>,
    review: RwSignal<Option<Review>>,
    hint_asked: RwSignal<Option<Request>>,
    /// A passing message for the note under the board.
    notice: RwSignal<String>,
    troubles: RwSignal<Vec<Trouble>>,
    engine: RwSignal<Engine, LocalStorage>,
    saving: StoredValue<Saving>,
    round: Memo<Round>,
    players: Memo<BySeat<Player>>,
    computer_request: Memo<Option<Request>>,
}

impl GameState {
    /// Opens the saved game and puts the store in context.
    pub fn provide() -> Self {
        let game = RwSignal::new(Game::default());
        let review = RwSignal::new(None::<Review>);
        let state = Self {
            game,
            review,
            hint_asked: RwSignal::new(None),
            notice: RwSignal::default(),
            engine: RwSignal::new_local(Engine::default()),
            troubles: RwSignal::default(),
            saving: StoredValue::default(),
            round: Memo::new(move |_| match &*review.read() {
                Some(review) => review.shown(),
                None => game.read().round().clone(),
            }),
            players: Memo::new(move |_| game.read().players()),
            // The computer waits while a review is open, so the live round stays as it was left.
            computer_request: Memo::new(move |previous: Option<&Option<Request>>| {
                computer::request_for(&game.read(), previous.and_then(Option::as_ref))
                    .filter(|_| review.read().is_none())
            }),
        };
        state.start_saving();
        state.start_following_links();
        state.start_computer();
        state.start_applying_settings();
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

    /// How the match stands, unless play is endless.
    pub fn current_match(self) -> Option<Match> {
        self.game.read().current_match()
    }

    /// Who has just taken the match, if anyone.
    pub fn match_winner(self) -> Option<Seat> {
        self.current_match()?
            .winner()
            .filter(|_| !self.is_reviewing())
    }

    /// Whether a tap on an empty square is a move.
    pub fn can_play(self) -> bool {
        self.round.read().turn().is_some() && self.computer_request.read().is_none()
    }

    /// Whether there is a move to take back.
    pub fn can_undo(self) -> bool {
        self.game.read().can_undo()
    }

    /// Gives `square` to the side to move. In review that only tries the move.
    pub fn play(self, square: Square) {
        if self.is_reviewing() {
            self.change_review(&|review| review.try_move(square));
        } else {
            self.change(|game| game.play(square));
        }
    }

    /// Plays a move made on the opening board, unless a saved round or a link differs from it.
    pub fn adopt_first_move(self, square: Square) {
        let opening = Round::new(Shape::CLASSIC, Seat::One);
        if self.live_round() == opening && !self.is_reviewing() {
            self.play(square);
        }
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

    /// Sets wins and draws to zero.
    pub fn reset_scores(self) {
        self.change(Game::reset_scores);
    }

    /// The round being played, even while a review covers it.
    fn live_round(self) -> Round {
        self.game.read().round().clone()
    }

    /// Runs a command on the latest saved game, so that tabs never overwrite each other.
    fn change<T>(self, command: impl FnOnce(&mut Game) -> T) -> T {
        let mut game = self.latest_game();
        let result = command(&mut game);
        self.commit(game);
        result
    }
}
