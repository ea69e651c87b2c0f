use serde::{Deserialize, Serialize};
use ttt_rules::{Round, Score, Seat, Shape, Square};

/// The shared state of a room.
///
/// Its history is one straight line, because only one seat can ever take the next step: the side
/// to move plays, calls a draw or allows a take-back. A rematch is the same whoever works it out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    /// How many steps have been taken.
    pub step: u32,
    /// The score before `round`, so that no round can be counted twice.
    #[serde(flatten)]
    pub earlier: Score,
    /// The round in play, or just ended.
    #[serde(flatten)]
    pub round: Round,
}

impl Table {
    /// The first round, which the host starts.
    pub fn new(shape: Shape) -> Self {
        Self {
            step: 0,
            earlier: Score::default(),
            round: Round::new(shape, Seat::One),
        }
    }

    /// The score, the round included if it has ended.
    pub fn score(&self) -> Score {
        let mut score = self.earlier;
        if let Some(outcome) = self.round.outcome() {
            score.record(outcome);
        }
        score
    }

    pub(super) fn after_move(&self, square: Square) -> Option<Self> {
        self.after(|round| round.play(square).is_ok())
    }

    pub(super) fn after_called_draw(&self) -> Option<Self> {
        self.after(Round::call_draw)
    }

    pub(super) fn after_take_back(&self) -> Option<Self> {
        self.after(|round| {
            let allowed = round.turn().is_some() && round.last_move().is_some();
            round.undo();
            allowed
        })
    }

    pub(super) fn after_rematch(&self) -> Option<Self> {
        self.round.outcome()?;
        Some(Self {
            step: self.step.checked_add(1)?,
            earlier: self.score(),
            round: Round::new(self.round.shape(), self.round.starter().other()),
        })
    }

    /// Whether `seat` could turn this table into `next` by a move or a called draw.
    pub(super) fn leads_to(&self, next: &Self, seat: Seat) -> bool {
        let moved = next
            .round
            .last_move()
            .and_then(|square| self.after_move(square));
        let steps = [moved, self.after_called_draw()];
        self.round.turn() == Some(seat) && steps.iter().flatten().any(|table| table == next)
    }

    fn after(&self, change: impl FnOnce(&mut Round) -> bool) -> Option<Self> {
        let mut next = self.clone();
        next.step = self.step.checked_add(1)?;
        change(&mut next.round).then_some(next)
    }
}
