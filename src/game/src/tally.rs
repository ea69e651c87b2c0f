use std::ops::Not;

use serde::{Deserialize, Serialize};
use ttt_rules::{BySeat, Outcome, Score};

/// All that is counted against one opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    wins: BySeat<u32>,
    draws: u32,
    /// Wins since the current match began.
    #[serde(default)]
    pub match_wins: BySeat<u32>,
    /// A match that the chosen length can't hold. It comes back with a length that can, until
    /// someone wins a round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paused_match: Option<BySeat<u32>>,
    /// Whether the latest round against a robot has had a hint, a review or an undo.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_helped: bool,
}

impl Tally {
    pub const fn score(&self) -> Score {
        let (wins, draws) = (self.wins, self.draws);
        Score { wins, draws }
    }

    pub const fn set_score(&mut self, score: Score) {
        (self.wins, self.draws) = (score.wins, score.draws);
    }

    pub fn record(&mut self, outcome: Outcome) {
        self.count(outcome, Score::record);
    }

    pub fn revoke(&mut self, outcome: Outcome) {
        self.count(outcome, Score::revoke);
    }

    fn count(&mut self, outcome: Outcome, count: fn(&mut Score, Outcome)) {
        let (wins, draws) = (self.match_wins, 0);
        let (mut score, mut in_match) = (self.score(), Score { wins, draws });
        count(&mut score, outcome);
        count(&mut in_match, outcome);
        self.set_score(score);
        self.match_wins = in_match.wins;
        if outcome != Outcome::Draw {
            self.paused_match = None;
        }
    }
}
