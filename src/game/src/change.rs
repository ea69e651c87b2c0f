use ttt_rules::{Round, Seat, Square};

/// What happened to a round, as a player would tell it.
///
/// It is read off the rounds before and after, so it is the same whoever made the change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// This seat took this square.
    Played(Seat, Square),
    /// The players called it a draw.
    CalledDraw,
    /// Moves, or a called draw, were taken back.
    TookBack,
    /// The board is empty again.
    Cleared,
}

impl Change {
    /// What turned `before` into `after`, if they differ.
    pub fn between(before: &Round, after: &Round) -> Option<Self> {
        if before == after {
            return None;
        }
        let Some(square) = after.last_move() else {
            return Some(Self::Cleared);
        };
        Some(if after.called_draw() {
            Self::CalledDraw
        } else if before.truncated(after.moves().len()) == *after {
            Self::TookBack
        } else {
            Self::Played(after.position().to_move().other(), square)
        })
    }
}
