//! What hints and review add to the screen: marks on the board, and a note under it.

use leptos::prelude::*;
use ttt_engine::Analysis;
use ttt_game::Match;
use ttt_rules::{Seat, Square};

use super::GameState;
use crate::address;

/// What a board shows on its empty squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// The value of each square for the side to move.
    pub values: Analysis,
    /// One square to point at, and the words that its label gains.
    pub pointer: Option<(Square, &'static str)>,
}

const THINKING: &str = "Thinking…";

impl GameState {
    /// The marks of the current hint or review.
    pub fn marks(self) -> Marks {
        let (answer, words) = match &*self.review.read() {
            Some(review) => (self.verdict(review.step()), "better than the last move"),
            None => (self.hint(), "hint"),
        };
        let answer = answer.unwrap_or_default();
        Marks {
            values: answer.analysis,
            pointer: answer.square.map(|square| (square, words)),
        }
    }

    /// The sentence under the board, which is often empty.
    pub fn note(self) -> String {
        let notice = self.notice.get();
        if !notice.is_empty() {
            return notice;
        }
        if let (Some(winner), Some(Match { wins, .. })) =
            (self.match_winner(), self.current_match())
        {
            let (won, lost) = (wins[winner], wins[winner.other()]);
            return format!("{} wins the match, {won}–{lost}!", self.name(winner));
        }
        let note = if self.is_reviewing() {
            self.review_note()
        } else if self.hint_request().is_some() {
            self.hint().map(|hint| hint.reason)
        } else {
            Some(self.room_state().unwrap_or_default())
        };
        let waiting = if self.engine_has_failed() {
            ""
        } else {
            THINKING
        };
        note.unwrap_or_else(|| waiting.to_owned())
    }

    /// The state of the room while [`GameState::note`] says something else.
    pub fn covered_room_state(self) -> String {
        let is_covered = self.is_reviewing() || !self.notice.read().is_empty();
        self.room_state().filter(|_| is_covered).unwrap_or_default()
    }

    /// Runs on every move, so it wakes the note only if there is a notice to clear.
    pub(super) fn clear_notice(self) {
        if !self.notice.read_untracked().is_empty() {
            self.notice.set(String::new());
        }
    }

    /// Copies a link, or shows it if the browser will not copy.
    pub(super) fn copy_link(self, link: String) {
        address::copy(&link.clone(), move |copied| {
            self.notice.try_set(if copied {
                "Link copied.".to_owned()
            } else {
                format!("This browser would not copy the link. Here it is: {link}")
            });
        });
    }

    pub(super) fn name(self, seat: Seat) -> String {
        self.players.read()[seat].name.to_string()
    }
}
