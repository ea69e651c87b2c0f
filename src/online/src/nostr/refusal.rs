//! Why a relay said no, from the prefixes of NIP-01 and NIP-42, and when to ask again.

use crate::Millis;

const FIRST_WAIT: Millis = 2_000;
const LONGEST_WAIT: Millis = 30_000;
/// A rule of the relay's seldom changes.
const WAIT_FOR_POLICY: Millis = 300_000;

/// NIP-01 has no prefix for a wrong time, so these are the words that relays use.
const CLOCK_WORDS: [&str; 6] = [
    "created_at",
    "creation date",
    "timestamp",
    "future",
    "too old",
    "expired",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// `rate-limited`, or no answer from a relay that is otherwise alive.
    Busy,
    /// `auth-required`. An answer to its challenge lifts it.
    Unauthenticated,
    /// `blocked`, `restricted`, `pow` and `mute`.
    Policy,
    /// The event's time, under any other prefix.
    Clock,
    /// It said yes, and did not serve the event back.
    Unserved,
    /// `invalid`, `error`, and whatever else a relay makes up.
    Other,
}

impl Refusal {
    /// `None` if it says that the relay has the event, or another in its place.
    pub fn read(reason: &str) -> Option<Self> {
        let reason = reason.to_ascii_lowercase();
        // strfry puts this before the real prefix.
        let reason = reason.trim_start_matches("error: ");
        Some(match reason.split(':').next().unwrap_or_default().trim() {
            "duplicate" | "replaced" => return None,
            "rate-limited" => Self::Busy,
            "auth-required" => Self::Unauthenticated,
            _ if CLOCK_WORDS.iter().any(|word| reason.contains(word)) => Self::Clock,
            "blocked" | "restricted" | "pow" | "mute" => Self::Policy,
            _ => Self::Other,
        })
    }

    /// How long to wait after so many earlier refusals in a row.
    pub fn wait(self, earlier: u32) -> Millis {
        // Some relays word a passing fault as a rule, so even that is soon tried again at first.
        let longest = if self == Self::Policy {
            WAIT_FOR_POLICY
        } else {
            LONGEST_WAIT
        };
        longest.min(FIRST_WAIT << earlier.min(8))
    }
}
