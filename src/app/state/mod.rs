//! The one store. Components read its memos and call its commands; they write no field.
//!
//! This file holds the state and what derives from it. Each module adds the commands of one feature.

mod advice;
mod computer;
mod connection;
mod engine;
mod lesson;
mod links;
mod online;
mod play;
mod review;
mod saving;
mod settings;
mod trouble;

use leptos::prelude::*;
use ttt_engine::protocol::Request;
use ttt_game::{Game, Match, Player, Review};
use ttt_rules::{BySeat, Round, Score, Seat};

pub use advice::Marks;
pub use online::Venue;
pub use trouble::Trouble;

use connection::Connection;
use engine::Engine;
use online::Stay;
use saving::Saving;

/// A `Copy` handle on the whole game, found in context.
#[derive(Clone, Copy)]
pub struct GameState {
    game: RwSignal<Game>,
    stay: RwSignal<Option<Stay>>,
    review: RwSignal<Option<Review>>,
    hint_asked: RwSignal<Option<Request>>,
    /// A passing message for the note under the board.
    notice: RwSignal<String>,
    troubles: RwSignal<Vec<Trouble>>,
    engine: RwSignal<Engine, LocalStorage>,
    connections: StoredValue<Vec<Connection>, LocalStorage>,
    saving: StoredValue<Saving>,
    round: Memo<Round>,
    players: Memo<BySeat<Player>>,
    computer_request: Memo<Option<Request>>,
}

impl GameState {
    /// Opens the saved game and puts the store in context.
    pub fn provide() -> Self {
        let game = RwSignal::new(Game::default());
        let stay = RwSignal::new(None);
        let review = RwSignal::new(None::<Review>);
        let state = Self {
            game,
            stay,
            review,
            hint_asked: RwSignal::new(None),
            notice: RwSignal::default(),
            engine: RwSignal::new_local(Engine::default()),
            troubles: RwSignal::default(),
            connections: StoredValue::new_local(Vec::new()),
            saving: StoredValue::default(),
            round: Memo::new(move |_| match &*review.read() {
                Some(review) => review.shown(),
                None => at_table(game, stay, |game| game.round().clone()),
            }),
            players: Memo::new(move |_| at_table(game, stay, Game::players)),
            // The computer waits while a review is open, so the live round stays as it was left.
            computer_request: Memo::new(move |previous: Option<&Option<Request>>| {
                let previous = previous.and_then(Option::as_ref);
                at_table(game, stay, |game| computer::request_for(game, previous))
                    .filter(|_| review.read().is_none())
            }),
        };
        // Starting up reads the state once, and subscribes to nothing.
        untrack(|| {
            state.start_saving();
            state.start_following_rooms();
            state.start_following_links();
            state.start_computer();
            state.start_applying_settings();
        });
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
        self.at_table(Game::score)
    }

    /// How the match stands, unless play is endless.
    pub fn current_match(self) -> Option<Match> {
        self.at_table(Game::current_match)
    }

    /// Who has just taken the match, if anyone.
    pub fn match_winner(self) -> Option<Seat> {
        self.current_match()?
            .winner()
            .filter(|_| !self.is_reviewing())
    }

    fn at_table<T>(self, read: impl FnOnce(&Game) -> T) -> T {
        at_table(self.game, self.stay, read)
    }

    /// The round being played, even while a review covers it.
    fn live_round(self) -> Round {
        self.at_table(|game| game.round().clone())
    }

    /// Runs a command on the latest saved game, so that tabs never overwrite each other.
    fn change<T>(self, command: impl FnOnce(&mut Game) -> T) -> T {
        let mut game = self.latest_game();
        let result = command(&mut game);
        self.commit(game);
        result
    }
}

/// Reads the game at the table: the room's while there is one, and otherwise the local game.
fn at_table<T>(
    game: RwSignal<Game>,
    stay: RwSignal<Option<Stay>>,
    read: impl FnOnce(&Game) -> T,
) -> T {
    match stay.read().as_ref().map(|stay| &stay.update.game) {
        Some(Some(room)) => read(room),
        Some(None) => read(&Game::default()),
        None => read(&game.read()),
    }
}
