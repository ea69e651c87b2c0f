//! One thing that is asked of a relay, and how far it has got.

use super::Refusal;
use crate::Millis;

/// How long a relay may take to answer.
pub const PATIENCE: Millis = 8_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Progress {
    #[default]
    Unsent,
    Sent,
    Accepted,
    /// It stays so through further tries, until one is accepted.
    Refused(Refusal),
}

/// A subscription or an event.
#[derive(Default)]
pub struct Attempt {
    /// The subscription's or the event's.
    pub id: String,
    pub progress: Progress,
    /// When it was last sent or refused. Times are compared by distance, as a clock can be set back.
    at: Millis,
    is_awaited: bool,
    refusals: u32,
}

impl Attempt {
    pub fn is_due(&self, now: Millis) -> bool {
        match self.progress {
            Progress::Unsent => true,
            Progress::Refused(why) => {
                !self.is_awaited && now.abs_diff(self.at) >= why.wait(self.refusals - 1)
            }
            Progress::Sent | Progress::Accepted => false,
        }
    }

    /// How far it has got. A first demand for authentication is only a step on the way.
    pub fn shown(&self) -> Progress {
        let is_challenged =
            self.progress == Progress::Refused(Refusal::Unauthenticated) && self.refusals <= 2;
        if is_challenged {
            Progress::Sent
        } else {
            self.progress
        }
    }

    /// When it was sent, if it has had no answer.
    pub const fn awaited_since(&self) -> Option<Millis> {
        if self.is_awaited { Some(self.at) } else { None }
    }

    pub fn send(&mut self, now: Millis) {
        (self.at, self.is_awaited) = (now, true);
        if self.progress == Progress::Unsent {
            self.progress = Progress::Sent;
        }
    }

    /// The relay has said yes, which is not yet proof.
    pub const fn acknowledge(&mut self, now: Millis) {
        (self.at, self.is_awaited) = (now, false);
    }

    pub const fn accept(&mut self) {
        (self.progress, self.is_awaited, self.refusals) = (Progress::Accepted, false, 0);
    }

    pub const fn refuse(&mut self, why: Refusal, now: Millis) {
        (self.progress, self.at, self.is_awaited) = (Progress::Refused(why), now, false);
        self.refusals = self.refusals.saturating_add(1);
    }

    /// Makes it due at once.
    pub const fn start_over(&mut self) {
        (self.progress, self.is_awaited) = (Progress::Unsent, false);
    }

    /// Puts another event in its place. That is due at once, unless the relay has asked for a pause.
    pub fn replace(&mut self, id: &str) {
        id.clone_into(&mut self.id);
        if self.progress == Progress::Refused(Refusal::Busy) {
            self.is_awaited = false;
        } else {
            self.start_over();
        }
    }
}
