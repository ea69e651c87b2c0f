use ttt_rules::{BySeat, Seat};

use crate::Choice;

/// How long a match lasts. Drawn rounds do not count towards it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum MatchLength {
    #[default]
    Endless,
    BestOf3,
    BestOf5,
    BestOf7,
}

impl MatchLength {
    /// The wins that take the match.
    pub const fn wins_needed(self) -> Option<u32> {
        match self {
            Self::Endless => None,
            Self::BestOf3 => Some(2),
            Self::BestOf5 => Some(3),
            Self::BestOf7 => Some(4),
        }
    }
}

impl Choice for MatchLength {
    const ALL: &'static [Self] = &[Self::Endless, Self::BestOf3, Self::BestOf5, Self::BestOf7];

    fn key(self) -> &'static str {
        match self {
            Self::Endless => "endless",
            Self::BestOf3 => "best-of-3",
            Self::BestOf5 => "best-of-5",
            Self::BestOf7 => "best-of-7",
        }
    }
}

/// How a match stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    /// Rounds each seat has won in it.
    pub wins: BySeat<u32>,
    /// The wins that take it.
    pub wins_needed: u32,
}

impl Match {
    /// Who has taken the match, if anyone.
    pub fn winner(self) -> Option<Seat> {
        Seat::ALL
            .into_iter()
            .find(|&seat| self.wins[seat] >= self.wins_needed)
    }
}
