//! The computer's turn, and hints.

use std::time::Duration;

use leptos::prelude::*;
use ttt_engine::protocol::{Answer, Question, Request};
use ttt_game::{Game, Opponent};
use web_sys::js_sys::Math;

use super::{GameState, Trouble};
use crate::live;

/// The least time before a reply, so that the player sees two moves rather than one.
const PAUSE: Duration = Duration::from_millis(600);

/// What to ask the engine if it is the computer's turn. The seed lasts as long as the turn.
pub(super) fn request_for(game: &Game, previous: Option<&Request>) -> Option<Request> {
    let level = game.computer_to_move()?;
    let seed = match previous.filter(|previous| previous.round == *game.round()) {
        Some(&Request {
            question: Question::Move(_, seed),
            ..
        }) => seed,
        _ => (Math::random() * f64::from(u32::MAX)) as u32,
    };
    Some(Request {
        question: Question::Move(level, seed),
        round: game.round().clone(),
    })
}

impl GameState {
    /// Whether the computer has Player 2's seat.
    pub fn plays_computer(self) -> bool {
        self.at_table(Game::settings).opponent != Opponent::Friend
    }

    /// Whether the computer's turn waits on a failed engine whose alert was dismissed.
    pub fn computer_is_stalled(self) -> bool {
        self.computer_request.read().is_some()
            && self.engine_has_failed()
            && !self.troubles.read().contains(&Trouble::Engine)
    }

    /// Seats another opponent, and starts a fresh round.
    pub fn set_opponent(self, opponent: Opponent) {
        self.retry_engine();
        self.change(|game| game.set_opponent(opponent));
    }

    /// Asks for a best square. It shows until the round changes.
    pub fn ask_for_hint(self) {
        self.retry_engine();
        self.clear_notice();
        self.hint_asked.set(Some(Request {
            question: Question::Hint,
            round: self.round.get_untracked(),
        }));
    }

    pub(super) fn hint_request(self) -> Option<Request> {
        let request = self.hint_asked.get()?;
        (!self.is_reviewing() && !self.is_online() && request.round == *self.round.read())
            .then_some(request)
    }

    pub(super) fn hint(self) -> Option<Answer> {
        self.answer(&self.hint_request()?)
    }

    pub(super) fn start_computer(self) {
        let paused_for = RwSignal::new(None::<Request>);
        live::effect(move || {
            if let Some(request) = self.computer_request.get() {
                set_timeout(move || drop(paused_for.try_set(Some(request))), PAUSE);
            }
        });
        live::effect(move || {
            self.drive_engine();
            if let Some(request) = self.computer_request.get()
                && paused_for.read().as_ref() == Some(&request)
                && let Question::Move(level, _) = request.question
                && let Some(square) = self.answer(&request).and_then(|answer| answer.square)
            {
                self.change(|game| game.play_for_computer(level, &request.round, square));
            }
        });
    }
}
