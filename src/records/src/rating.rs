//! The puzzle rating, by Glickman's Glicko-2, with each endless puzzle as an opponent.

use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};
use ttt_puzzles::{Endless, Origin, fingerprint};
use ttt_rules::Round;

use crate::Records;

const NEWCOMER: Glicko2Rating = Glicko2Rating {
    rating: 1000.0,
    deviation: 250.0,
    volatility: 0.06,
};
/// A puzzle's difficulty is only an estimate.
const PUZZLE_DEVIATION: f64 = 150.0;
/// No puzzle comes again within so many.
const PUZZLES_AVOIDED: usize = 2000;

/// Its time in seconds since 1970, the puzzle's difficulty, and whether it was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct FirstTry(u64, u16, bool);

impl Records {
    /// The rating after every first try, in the order of their times.
    pub fn rating(&self) -> u16 {
        let after = |player: Glicko2Rating, (FirstTry(_, difficulty, is_solved), _)| {
            let puzzle = Glicko2Rating {
                rating: f64::from(difficulty),
                deviation: PUZZLE_DEVIATION,
                ..NEWCOMER
            };
            let outcome = if is_solved {
                Outcomes::WIN
            } else {
                Outcomes::LOSS
            };
            glicko2(&player, &puzzle, &outcome, &Glicko2Config::new()).0
        };
        self.first_tries_in_order()
            .into_iter()
            .fold(NEWCOMER, after)
            .rating
            .round() as u16
    }

    /// The fingerprints of the endless puzzles that must not come again yet.
    pub fn recent_puzzles(&self) -> Vec<u32> {
        let latest_first = self.first_tries_in_order().into_iter().rev();
        latest_first
            .take(PUZZLES_AVOIDED)
            .map(|(_, fingerprint)| fingerprint)
            .collect()
    }

    /// The endless puzzle that this round sets, if the player has been given it.
    pub fn endless_origin(&self, round: &Round) -> Option<Origin> {
        let mark = fingerprint(round.position());
        let is_waiting = self
            .waiting()
            .is_some_and(|endless| endless.puzzle.round == *round);
        (is_waiting || self.first_tries.contains_key(&mark)).then_some(Origin::Endless(mark))
    }

    /// A clock that is set back must not put this try before earlier ones.
    pub(crate) fn note_first_try(&mut self, endless: &Endless, is_solved: bool, now: u64) {
        let latest = self
            .first_tries
            .values()
            .map(|&FirstTry(at, ..)| at.saturating_add(1))
            .max();
        let first_try = FirstTry(
            latest.unwrap_or(0).max(now / 1000),
            endless.difficulty,
            is_solved,
        );
        self.first_tries
            .entry(fingerprint(endless.puzzle.round.position()))
            .or_insert(first_try);
    }

    fn first_tries_in_order(&self) -> Vec<(FirstTry, u32)> {
        let mut tries =
            Vec::from_iter(self.first_tries.iter().map(|(&mark, &first)| (first, mark)));
        tries.sort_unstable();
        tries
    }
}
