//! The one mistake that a review speaks of, and its better move.

use leptos::prelude::*;
use ttt_engine::protocol::Answer;
use ttt_rules::{Outcome, Round, Square};

use super::GameState;

/// A move that threw away a win or a draw.
struct Mistake {
    step: usize,
    better: Square,
    /// The words that follow the player's name.
    reason: String,
}

impl GameState {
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

    /// `None` until the engine has said enough.
    pub(super) fn review_note(self) -> Option<String> {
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
}

fn is_decided(round: &Round) -> bool {
    round.outcome().is_some() || round.can_call_draw()
}
