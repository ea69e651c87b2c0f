//! Signing in on one socket, with each room's key (NIP-42).

use super::{Event, Keys};
use crate::Millis;

/// Bounds the signing that one connection can demand.
const MAX_CHALLENGES: u8 = 3;

#[derive(Default)]
pub struct SignIn {
    challenge: Option<String>,
    challenges: u8,
    /// The rooms that have answered the challenge.
    authors: Vec<String>,
    /// The id of the last answer, until the relay acknowledges it.
    awaited: Option<String>,
    /// Whether it refused that answer, which then goes again with the next retry.
    is_unwelcome: bool,
}

impl SignIn {
    pub fn take_challenge(&mut self, challenge: &str) {
        if self.challenges < MAX_CHALLENGES {
            self.challenge = Some(challenge.to_owned());
            self.challenges += 1;
            self.authors.clear();
        }
    }

    /// A room's answer to the challenge, if it owes one.
    pub fn answer(&mut self, url: &str, keys: &Keys, now: Millis) -> Option<Event> {
        let challenge = self.challenge.as_ref()?;
        if self.authors.iter().any(|author| author == keys.author()) {
            return None;
        }
        let answer = keys.authenticate(url, challenge, now / 1000)?;
        self.authors.push(answer.pubkey.clone());
        self.awaited = Some(answer.id.clone());
        Some(answer)
    }

    pub fn awaits(&self, id: &str) -> bool {
        self.awaited.as_deref() == Some(id)
    }

    /// Takes in the relay's `OK` to the awaited answer.
    pub fn acknowledge(&mut self, is_refused: bool) {
        self.awaited = None;
        self.is_unwelcome |= is_refused;
    }

    /// Has every room answer again.
    pub fn start_over(&mut self) {
        self.is_unwelcome = false;
        self.authors.clear();
    }

    pub const fn is_unwelcome(&self) -> bool {
        self.is_unwelcome
    }

    /// Whether a challenge has come, and no answer to it is on its way.
    pub const fn is_settled(&self) -> bool {
        self.challenge.is_some() && self.awaited.is_none()
    }

    pub fn has_several_keys(&self) -> bool {
        self.authors.len() > 1
    }
}
