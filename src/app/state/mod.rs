//! The one store. Components read its memos and call its commands; they write no field.

mod advice;
mod computer;
mod connection;
mod engine;
mod links;
mod online;
mod review;
mod saving;
mod settings;
mod trouble;

use leptos::prelude::*;
use ttt_engine::protocol::Request;
use ttt_game::{Game, Match, Player, PlayerError, Review};
use ttt_online::protocol::{Action, Command};
use ttt_rules::{BySeat, Round, Score, Seat, Shape, Square};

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
                None => table(game, stay).round().clone(),
            }),
            players: Memo::new(move |_| table(game, stay).players()),
            // The computer waits while a review is open, so the live round stays as it was left.
            computer_request: Memo::new(move |previous: Option<&Option<Request>>| {
                computer::request_for(&table(game, stay), previous.and_then(Option::as_ref))
                    .filter(|_| review.read().is_none())
            }),
        };
        state.start_saving();
        state.start_following_rooms();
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
        self.table().score()
    }

    /// How the match stands, unless play is endless.
    pub fn current_match(self) -> Option<Match> {
        self.table().current_match()
    }

    /// Who has just taken the match, if anyone.
    pub fn match_winner(self) -> Option<Seat> {
        self.current_match()?
            .winner()
            .filter(|_| !self.is_reviewing())
    }

    /// Whether a tap on an empty square is a move.
    pub fn can_play(self) -> bool {
        let turn = self.round.read().turn();
        turn.is_some_and(|seat| self.is_reviewing() || self.controls(seat))
    }

    /// Whether someone at this device plays this seat, and may edit its player.
    pub fn controls(self, seat: Seat) -> bool {
        if self.is_online() {
            self.room_seat() == Some(seat)
        } else {
            seat == Seat::One || !self.plays_computer()
        }
    }

    /// Whether there is a move to take back.
    pub fn can_undo(self) -> bool {
        if self.is_online() {
            self.offers(Action::AskTakeBack)
        } else {
            self.game.read().can_undo()
        }
    }

    /// Whether the round can be called a draw from this device.
    pub fn can_call_draw(self) -> bool {
        if self.is_online() {
            self.offers(Action::CallDraw)
        } else {
            self.round.read().can_call_draw()
        }
    }

    /// Gives `square` to the side to move. In review that only tries the move.
    pub fn play(self, square: Square) {
        if self.is_reviewing() {
            self.change_review(&|review| review.try_move(square));
        } else if self.is_online() {
            self.order(Command::Play(square));
        } else {
            self.change(|game| game.play(square));
        }
    }

    /// Plays a move made on the opening board, unless a saved round or a link differs from it.
    pub fn adopt_first_move(self, square: Square) {
        let opening = Round::new(Shape::CLASSIC, Seat::One);
        if self.live_round() == opening && !self.is_reviewing() && !self.is_online() {
            self.play(square);
        }
    }

    /// Takes back a move, and the point if that move ended the round. Online, asks to.
    pub fn undo(self) {
        self.act_or_change(Action::AskTakeBack, Game::undo);
    }

    /// Ends a round in which no line is possible.
    pub fn call_draw(self) {
        self.act_or_change(Action::CallDraw, Game::call_draw);
    }

    /// Clears the board, keeping players and scores. Online, asks to.
    pub fn new_round(self) {
        self.act_or_change(Action::AskRematch, Game::new_round);
    }

    /// Starts a fresh round on another board.
    pub fn set_shape(self, shape: Shape) {
        self.change(|game| game.set_shape(shape));
    }

    /// Renames a player or changes their token.
    pub fn set_player(self, seat: Seat, player: Player) -> Result<(), PlayerError> {
        if !self.is_online() {
            return self.change(|game| game.set_player(seat, player));
        }
        // An empty seat has nothing to clash with.
        if !self.awaits_guest() {
            player.check_against(&self.players.read()[seat.other()])?;
        }
        self.order(Command::EditPlayer(player));
        Ok(())
    }

    /// Sets wins and draws to zero.
    pub fn reset_scores(self) {
        self.change(Game::reset_scores);
    }

    fn table(self) -> Game {
        table(self.game, self.stay)
    }

    fn act_or_change(self, online: Action, local: fn(&mut Game)) {
        if self.is_online() {
            self.act(online);
        } else {
            self.change(local);
        }
    }

    /// The round being played, even while a review covers it.
    fn live_round(self) -> Round {
        self.table().round().clone()
    }

    /// Runs a command on the latest saved game, so that tabs never overwrite each other.
    fn change<T>(self, command: impl FnOnce(&mut Game) -> T) -> T {
        let mut game = self.latest_game();
        let result = command(&mut game);
        self.commit(game);
        result
    }
}

/// The game at the table: the room's while there is one, and otherwise the local game.
fn table(game: RwSignal<Game>, stay: RwSignal<Option<Stay>>) -> Game {
    match &*stay.read() {
        Some(stay) => stay.update.game.clone().unwrap_or_default(),
        None => game.get(),
    }
}
