//! Each room's latest event on one socket. It counts as held only once the relay has served it back,
//! since some say yes and keep nothing.

use std::collections::BTreeMap;

use super::{Event, Progress, Refusal, attempt::Attempt};
use crate::Millis;

/// How long after a yes the event may take to come back unasked.
const ECHO: Millis = 500;

#[derive(Default)]
pub struct Posts {
    /// By author.
    pub attempts: BTreeMap<String, Attempt>,
    /// The ids that the relay has said yes to and not served back, and since when.
    promised: Vec<(String, Millis)>,
    /// The subscription that asks for them, its ids, and when it was sent.
    check: Option<(String, Vec<String>, Millis)>,
}

impl Posts {
    pub fn delivery(&self, event: &Event) -> Progress {
        let post = self
            .attempts
            .get(&event.pubkey)
            .filter(|post| post.id == event.id);
        post.map_or(Progress::Unsent, Attempt::shown)
    }

    /// Another tab may have sealed the same words under another id, and the relay then refuses this
    /// tab's copy.
    pub fn note_held(&mut self, event: &Event) {
        let post = self.attempts.entry(event.pubkey.clone()).or_default();
        post.replace(&event.id);
        post.accept();
    }

    /// Takes in the relay's `OK`.
    pub fn answer(&mut self, id: &str, refusal: Option<Refusal>, now: Millis) {
        match (self.unsettled(id), refusal) {
            (Some(post), Some(why)) => post.refuse(why, now),
            (Some(post), None) => {
                post.acknowledge(now);
                self.promised.push((id.to_owned(), now));
            }
            (None, _) => {}
        }
    }

    /// Takes the ids whose echo is overdue, unless some are being asked for already.
    pub fn overdue(&mut self, now: Millis) -> Vec<String> {
        let is_due = |&mut (_, since): &mut _| self.check.is_none() && now.abs_diff(since) >= ECHO;
        let mut ids = Vec::from_iter(self.promised.extract_if(.., is_due).map(|(id, _)| id));
        ids.retain(|id| self.unsettled(id).is_some());
        ids
    }

    pub fn start_check(&mut self, subscription: String, ids: Vec<String>, now: Millis) {
        self.check = Some((subscription, ids, now));
    }

    /// The subscription that is asking, and since when.
    pub fn check(&self) -> Option<(&str, Millis)> {
        self.check
            .as_ref()
            .map(|(id, _, since)| (id.as_str(), *since))
    }

    /// Whatever was asked for and has not come is to be sent again.
    pub fn end_check(&mut self, why: Refusal, now: Millis) {
        for id in self.check.take().into_iter().flat_map(|(_, ids, _)| ids) {
            if let Some(post) = self.unsettled(&id) {
                post.refuse(why, now);
            }
        }
    }

    fn unsettled(&mut self, id: &str) -> Option<&mut Attempt> {
        let mut posts = self.attempts.values_mut();
        posts.find(|post| post.id == id && post.progress != Progress::Accepted)
    }
}
