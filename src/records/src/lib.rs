//! What a player has earned, as described in `docs/puzzles.md`.
//!
//! Nothing here is a counter. Each part is a set, or keeps the greater of two values under a name,
//! so [`Records::merge`] can take in the same backup any number of times and count nothing twice.

mod puzzles;
mod rating;
mod rounds;

use std::collections::{BTreeMap, BTreeSet};

use puzzles::{Solves, Waiting};
use rating::FirstTry;
use rounds::Friendship;
pub use rounds::Mark;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

/// Everything that outlives the history.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// The id that each round had in the history.
    rounds: BTreeSet<String>,
    /// By board and level.
    marks: BTreeMap<String, Mark>,
    /// By room.
    friends: BTreeMap<String, Friendship>,
    /// By the puzzle's id.
    puzzles: BTreeMap<String, Solves>,
    /// By an endless puzzle's fingerprint.
    first_tries: BTreeMap<u32, FirstTry>,
    waiting: Waiting,
}

#[derive(Serialize, Deserialize)]
struct Versioned<R> {
    version: u32,
    records: R,
}

impl Records {
    /// `None` if the text is damaged, or from a later release.
    pub fn read(text: &str) -> Option<Self> {
        let Versioned { version, records } = serde_json::from_str(text).ok()?;
        (version == VERSION).then_some(records)
    }

    /// The text to store.
    pub fn write(&self) -> String {
        let versioned = Versioned {
            version: VERSION,
            records: self,
        };
        serde_json::to_string(&versioned).expect("strings and integers always serialise")
    }

    /// Takes in another browser's records, or older ones of this one's.
    pub fn merge(&mut self, other: Self) {
        self.rounds.extend(other.rounds);
        merge(&mut self.marks, other.marks, Ord::max);
        merge(&mut self.friends, other.friends, Friendship::later);
        merge(&mut self.puzzles, other.puzzles, Solves::merged);
        merge(&mut self.first_tries, other.first_tries, Ord::min);
        if other.waiting.since > self.waiting.since {
            self.waiting = other.waiting;
        }
    }
}

fn merge<Key: Ord, Value>(
    ours: &mut BTreeMap<Key, Value>,
    theirs: BTreeMap<Key, Value>,
    choose: fn(Value, Value) -> Value,
) {
    for (key, theirs) in theirs {
        let chosen = match ours.remove(&key) {
            Some(ours) => choose(ours, theirs),
            None => theirs,
        };
        ours.insert(key, chosen);
    }
}
