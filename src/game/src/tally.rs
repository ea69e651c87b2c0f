use ttt_rules::{BySeat, Outcome, Score};

/// All that is counted against one opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: Score,
    /// Wins since the current match began.
    pub match_wins: BySeat<u32>,
}

impl Tally {
    pub fn record(&mut self, outcome: Outcome) {
        self.score.record(outcome);
        if let Outcome::Win(seat) = outcome {
            self.match_wins[seat] = self.match_wins[seat].saturating_add(1);
        }
    }

    pub fn revoke(&mut self, outcome: Outcome) {
        self.score.revoke(outcome);
        if let Outcome::Win(seat) = outcome {
            self.match_wins[seat] = self.match_wins[seat].saturating_sub(1);
        }
    }
}
