//! What hints and review add to the screen: marks on the board, and a note under it.

use leptos::prelude::*;
use ttt_engine::{Analysis, protocol::Answer};
use ttt_game::Match;
use ttt_rules::{Outcome, Round, Seat, Square};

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

/// A move that threw away a win or a draw.
struct Mistake {
    step: usize,
    better: Square,
    /// The words that follow the player's name.
    reason: String,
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

    /// Whether the note names a mistake.
    pub fn has_better_move(self) -> bool {
        matches!(self.lesson(), Some(Some(_)))
    }

    /// Plays the better square in place of the mistake that the note names.
    pub fn try_better_move(self) {
        if let Some(Some(Mistake { step, better, .. })) = self.lesson() {
            self.review_step(step - 1);
            self.play(better);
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

    /// `None` until the engine has said enough.
    fn review_note(self) -> Option<String> {
        let round = self.round.read();
        let (shown, to_move) = (round.moves().len(), round.position().to_move());
        Some(match (self.lesson()?, round.outcome()) {
            (Some(Mistake { step, reason, .. }), _) => {
                let mover = round.truncated(step).position().to_move().other();
                let name = self.name(mover);
                if step == shown {
                    format!("{name} {reason}")
                } else {
                    format!("On move {step}, {name} {reason}")
                }
            }
            (None, Some(Outcome::Win(_))) => format!(
                "{} made no mistake: on this board, best play wins for whoever starts.",
                self.name(to_move)
            ),
            _ if is_decided(&round) => "Nobody made a mistake: best play draws.".to_owned(),
            _ => format!(
                "Each square shows how best play ends if {} goes there. Try one.",
                self.name(to_move)
            ),
        })
    }

    /// The mistake to speak of: the move just made or, once the round is decided, the last one,
    /// which settled the result. The outer `None` lasts until the engine has said enough.
    fn lesson(self) -> Option<Option<Mistake>> {
        let round = self.round.read();
        let shown = round.moves().len();
        let earliest = if is_decided(&round) { 1 } else { shown };
        for step in (earliest..=shown).rev() {
            let Answer { square, reason, .. } = self.verdict(step)?;
            if let Some(better) = square {
                return Some(Some(Mistake {
                    step,
                    better,
                    reason,
                }));
            }
        }
        Some(None)
    }

    fn name(self, seat: Seat) -> String {
        self.players.read()[seat].name.to_string()
    }
}

fn is_decided(round: &Round) -> bool {
    round.outcome().is_some() || round.can_call_draw()
}
