//! What hints and review add to the screen: marks on the board, and a note under it.

use leptos::prelude::*;
use ttt_engine::Analysis;
use ttt_game::{Match, Review};
use ttt_rules::{Outcome, Seat, Square};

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
        let note = match &*self.review.read() {
            Some(review) => self.review_note(review),
            None if self.hint_request().is_some() => self.hint().map(|hint| hint.reason),
            None => Some(self.room_state().unwrap_or_default()),
        };
        let waiting = if self.engine_has_failed() {
            ""
        } else {
            THINKING
        };
        note.unwrap_or_else(|| waiting.to_owned())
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

    /// `None` until the engine has said enough.
    fn review_note(self, review: &Review) -> Option<String> {
        let (round, step) = (review.shown(), review.step());
        let to_move = round.position().to_move();
        let verdict = self.verdict(step)?;
        Some(match round.outcome() {
            Some(Outcome::Win(_)) => self.why_lost(to_move, step)?,
            _ if verdict.square.is_some() => {
                format!("{} {}", self.name(to_move.other()), verdict.reason)
            }
            Some(Outcome::Draw) => "Step back to see what each square was worth.".to_owned(),
            None => format!(
                "Each square shows how best play ends if {} goes there. Try one.",
                self.name(to_move)
            ),
        })
    }

    /// The loser's last mistake is the one that lost: they had a draw or better until then.
    fn why_lost(self, loser: Seat, moves: usize) -> Option<String> {
        let name = self.name(loser);
        for step in (1..moves).rev().step_by(2) {
            let verdict = self.verdict(step)?;
            if verdict.square.is_some() {
                return Some(format!("On move {step}, {name} {}", verdict.reason));
            }
        }
        Some(format!(
            "{name} made no mistake: on this board, best play wins for whoever starts."
        ))
    }

    fn name(self, seat: Seat) -> String {
        self.players.read()[seat].name.to_string()
    }
}
