//! Released items that have been replaced. The app links none of them.

#![expect(deprecated, reason = "these items refer to each other")]

use leptos::{prelude::*, reactive::IntoReactiveValue};
use ttt_engine::protocol::Answer;
use ttt_game::{Game, MatchLength, Opponent, Player, PlayerError, Review, Starter, Theme};
use ttt_online::protocol::Action;
use ttt_rules::{Seat, Shape, Square};

use crate::{
    GameState, Marks,
    components::notice_line,
    screens,
    state::{
        computer, findings, hint, lesson, mode::Health, navigation, online, play, review, settings,
        situation::GameId,
    },
    text::players::unmarked,
};

/// Lets the callbacks that `Board` once took stand in for its signals.
pub struct FromCallback;

impl<T: Send + Sync + 'static> IntoReactiveValue<Signal<T>, FromCallback> for Callback<(), T> {
    fn into_reactive_value(self) -> Signal<T> {
        Signal::derive(move || self.run(()))
    }
}

#[deprecated = "the components do this themselves, through the modules of `state`"]
impl GameState {
    /// The marks of the current hint or review.
    pub fn marks(self) -> Marks {
        if self.is_reviewing() {
            screens::review::marks(self)
        } else {
            Marks::for_hint(hint::current(self).as_ref())
        }
    }

    /// The sentence under the board, which is often empty.
    pub fn note(self) -> String {
        self.foremost_note()
            .or_else(|| self.room_state())
            .unwrap_or_default()
    }

    /// The state of the room while [`GameState::note`] says something else.
    pub fn covered_room_state(self) -> String {
        self.foremost_note()
            .and(self.room_state())
            .unwrap_or_default()
    }

    /// Whether the computer has Player 2's seat.
    pub fn plays_computer(self) -> bool {
        self.with(|now| now.computer().is_some())
    }

    /// Whether the computer's turn waits on a failed engine whose alert was dismissed.
    pub fn computer_is_stalled(self) -> bool {
        computer::is_stalled(self)
    }

    /// Seats another opponent, and starts a fresh round.
    pub fn set_opponent(self, opponent: Opponent) {
        play::set_opponent(self, opponent);
    }

    /// Asks for a best square.
    pub fn ask_for_hint(self) {
        hint::ask(self);
    }

    /// Starts the engine afresh after a failure.
    pub fn retry_engine(self) {
        computer::retry(self);
    }

    /// Whether the note names a mistake.
    pub fn has_better_move(self) -> bool {
        matches!(lesson::current(self), lesson::Lesson::Mistake(..))
    }

    /// Plays the better square in place of that mistake.
    pub fn try_better_move(self) {
        review::try_better_move(self);
    }

    /// Whether the screen shows a room.
    pub fn is_online(self) -> bool {
        !play::is_local(self)
    }

    /// Whether the room has yet to be found.
    pub fn is_joining(self) -> bool {
        self.with(|now| now.game_id() == GameId::Unknown)
    }

    /// Whether the room offers this action now.
    pub fn offers(self, action: Action) -> bool {
        match action {
            Action::Reconnect => matches!(
                online::health(self),
                Some(
                    Health::Stopped
                        | Health::Running {
                            can_retry: true,
                            ..
                        }
                )
            ),
            _ => self.with(|now| {
                now.venue()
                    .room()
                    .is_some_and(|room| room.actions.contains(&action))
            }),
        }
    }

    /// Whether the second seat is still free.
    pub fn awaits_guest(self) -> bool {
        self.with(|now| now.awaits_guest())
    }

    /// The link that opens this room; empty outside one.
    pub fn invite_link(self) -> String {
        online::invite_link(self)
    }

    /// The invite's QR code, as SVG path data in a unit square.
    pub fn invite_qr_code(self) -> String {
        online::qr_code(self)
    }

    /// Copies the invite link.
    pub fn copy_invite(self) {
        online::copy_invite(self);
    }

    /// Makes a room on the current board.
    pub fn play_online(self) {
        online::host(self);
    }

    /// Tells the other player, and returns to the local game.
    pub fn leave_room(self) {
        online::leave(self);
    }

    /// Does something in the room.
    pub fn act(self, action: Action) {
        online::act(self, action);
    }

    /// Whether someone at this device plays this seat.
    pub fn controls(self, seat: Seat) -> bool {
        self.with(|now| now.controls(seat))
    }

    /// Whether there is a move to take back.
    pub fn can_undo(self) -> bool {
        self.offers(Action::AskTakeBack)
            || self.with(|now| now.local_game().is_some_and(Game::can_undo))
    }

    /// Whether the round can be called a draw from this device.
    pub fn can_call_draw(self) -> bool {
        self.offers(Action::CallDraw) || (!self.is_online() && self.round().read().can_call_draw())
    }

    /// Gives `square` to the side to move. In review that only tries the move.
    pub fn play(self, square: Square) {
        if self.is_reviewing() {
            review::try_move(self, square);
        } else {
            play::take(self, square);
        }
    }

    /// Plays a move made on the opening board.
    pub fn adopt_first_move(self, square: Square) {
        play::adopt_first_move(self, square);
    }

    /// Takes back a move. Online, asks to.
    pub fn undo(self) {
        play::undo(self);
    }

    /// Ends a round in which no line is possible.
    pub fn call_draw(self) {
        play::call_draw(self);
    }

    /// Clears the board. Online, asks to.
    pub fn new_round(self) {
        play::new_round(self);
    }

    /// Starts a fresh round on another board.
    pub fn set_shape(self, shape: Shape) {
        play::set_shape(self, shape);
    }

    /// Renames a player or changes their token.
    pub fn set_player(self, seat: Seat, player: Player) -> Result<(), PlayerError> {
        play::set_player(self, seat, player)
    }

    /// Sets wins and draws to zero.
    pub fn reset_scores(self) {
        play::reset_scores(self);
    }

    /// The review that is open, if any.
    pub fn review(self) -> Option<Review> {
        self.with(|now| now.mode.reviewing().map(|open| open.review.clone()))
    }

    /// Whether the board shows a review.
    pub fn is_reviewing(self) -> bool {
        self.review().is_some()
    }

    /// Whether analysis is fair now: not during an online round.
    pub fn allows_review(self) -> bool {
        !self.is_online() || self.with(|now| now.live_round().outcome().is_some())
    }

    /// Reviews the round on the board.
    pub fn open_review(self) {
        review::open(self);
    }

    /// Returns to the live round.
    pub fn close_review(self) {
        navigation::back_to_game(self);
    }

    /// Shows the reviewed round after `step` moves.
    pub fn review_step(self, step: usize) {
        review::go_to(self, step);
    }

    /// Returns from tried moves to the ones that were played.
    pub fn leave_variation(self) {
        review::leave_variation(self);
    }

    /// Copies a link to the position on the board.
    pub fn copy_review_link(self) {
        review::copy_link(self);
    }

    /// The engine's view of the reviewed round after `step` moves, once it has arrived.
    pub fn verdict(self, step: usize) -> Option<Answer> {
        findings::verdict(self, step).map(Answer::from)
    }

    /// Removes all that this app has stored.
    pub fn forget_everything(self) {
        settings::forget_everything(self);
    }

    /// Chooses who starts.
    pub fn set_starter(self, starter: Starter) {
        settings::set_starter(self, starter);
    }

    /// Changes the match's length.
    pub fn set_match_length(self, length: MatchLength) {
        settings::set_match_length(self, length);
    }

    /// Chooses light, dark or the system's theme.
    pub fn set_theme(self, theme: Theme) {
        settings::set_theme(self, theme);
    }

    /// Switches sound on or off.
    pub fn set_sound(self, on: bool) {
        settings::set_sound(self, on);
    }

    fn foremost_note(self) -> Option<String> {
        notice_line::notice_text(self)
            .or_else(|| {
                if self.is_reviewing() {
                    let (title, reason) = screens::review::lesson_card::words(self);
                    Some(format!("{title}. {reason}"))
                } else {
                    Some(screens::play::words::over_play(self).news)
                        .filter(|news| !news.is_empty() && !self.is_online())
                }
            })
            .map(|note| unmarked(&note))
    }

    fn room_state(self) -> Option<String> {
        let words = screens::play::words::over_play(self);
        self.is_online()
            .then(|| unmarked(&format!("{}. {}", words.headline, words.note)))
    }
}
