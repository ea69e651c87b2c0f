use ttt_rules::Seat;

use crate::{Choice, Opponent};

/// How the players like to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// Who starts a round.
    pub starter: Starter,
    /// Who sits in Player 2's seat.
    pub opponent: Opponent,
}

/// Who starts a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Starter {
    /// The starter changes after each finished round.
    #[default]
    Alternate,
    /// This seat starts every round.
    Always(Seat),
}

impl Choice for Starter {
    const ALL: &'static [Self] = &[
        Self::Alternate,
        Self::Always(Seat::One),
        Self::Always(Seat::Two),
    ];

    fn key(self) -> &'static str {
        match self {
            Self::Alternate => "alternate",
            Self::Always(seat) => seat.key(),
        }
    }
}
