//! Finished rounds, in storage. They are read only when they are listed, and give way to all else.

use std::{cmp::Reverse, time::Duration};

use leptos::{ev, prelude::*};
use ttt_game::{
    history::{Against, Finished, ROUNDS_KEPT},
    keys,
};
use ttt_rules::Round;

use super::storage::{self, StorageError};
use crate::browser::on_window;

/// Finding the oldest means reading them all, so they are dropped in batches.
const SPARE_ROUNDS: usize = 100;
const DROPPED_FOR_SPACE: usize = 10;
/// Tidying waits until a win has been drawn and cheered.
const TIDYING_DELAY: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub struct History {
    changed: Trigger,
    is_short_of_space: RwSignal<bool>,
    is_tidying_due: StoredValue<bool>,
    /// The key of the round that ended last, which is the last to go whatever the clock said.
    last_added: StoredValue<String>,
    /// The ids of rounds that have given way, until the records take them.
    dropped: StoredValue<Vec<String>>,
}

impl History {
    pub fn new() -> Self {
        let history = Self {
            changed: Trigger::new(),
            is_short_of_space: RwSignal::new(false),
            is_tidying_due: StoredValue::new(false),
            last_added: StoredValue::default(),
            dropped: StoredValue::default(),
        };
        on_window(ev::storage, move |event| {
            if event.key().is_none_or(|key| key.starts_with(keys::ROUND)) {
                history.refresh();
            }
        });
        history
    }

    /// Every round with its key, newest first.
    pub fn read(self) -> Vec<(String, Finished)> {
        self.changed.track();
        let items = storage::items_under(keys::ROUND);
        let mut rounds = Vec::from_iter(items.filter_map(|(key, text)| Some((key, parse(&text)?))));
        rounds.sort_unstable_by_key(|(_, finished)| Reverse(finished.ended_at));
        rounds
    }

    /// Has the calling effect run again whenever a round comes or goes.
    pub fn track(self) {
        self.changed.track();
    }

    /// The ids of the rounds dropped since the last call.
    pub fn take_dropped(self) -> Vec<String> {
        std::mem::take(&mut self.dropped.write_value())
    }

    fn find(self, id: &str) -> Option<Finished> {
        parse(&storage::text_at(&(keys::ROUND.to_owned() + id))?)
    }

    /// Whether a round has been dropped, or not kept, for lack of space.
    pub fn is_short_of_space(self) -> bool {
        self.is_short_of_space.get()
    }

    /// Tells readers that storage has changed.
    pub fn refresh(self) {
        self.changed.notify();
    }

    /// Keeps a round, unless it is there already under this id.
    pub fn add(self, id: &str, finished: &Finished) {
        let key = keys::ROUND.to_owned() + id;
        if self
            .find(id)
            .is_some_and(|kept| kept.round == finished.round)
        {
            return;
        }
        let text = serde_json::to_string(finished).expect("strings and integers always serialise");
        if self.making_room(|| storage::set_text(&key, &text)) == Err(StorageError::Full) {
            self.is_short_of_space.set(true);
        }
        self.last_added.set_value(key);
        self.refresh();
        if !std::mem::replace(&mut *self.is_tidying_due.write_value(), true) {
            set_timeout(move || self.tidy(), TIDYING_DELAY);
        }
    }

    /// Keeps a room's round, by its number there. A room reports its last round on every visit, so
    /// one that has since been trimmed must be told from one that is new.
    pub fn add_online(self, room: &str, number: u64, finished: &Finished) {
        let (id, mark) = (format!("{room}-{number}"), keys::RECORDED.to_owned() + room);
        let is_kept = || storage::text_at(&(keys::ROUND.to_owned() + &id)).is_some();
        if is_kept() || storage::text_at(&mark) != Some(number.to_string()) {
            self.add(&id, finished);
        }
        if is_kept() {
            let _ = storage::set_text(&mark, &number.to_string());
        }
    }

    /// Takes out the latest local round with these moves.
    pub fn remove(self, round: &Round) {
        let is_it = |(_, kept): &(String, Finished)| {
            kept.round == *round && kept.against != Against::Online
        };
        if let Some((key, _)) = self.read().into_iter().find(is_it) {
            storage::delete(&key);
            self.refresh();
        }
    }

    /// Runs a write, dropping the oldest rounds for as long as it finds storage full.
    pub fn making_room<T>(
        self,
        write: impl Fn() -> Result<T, StorageError>,
    ) -> Result<T, StorageError> {
        loop {
            let result = write();
            if !matches!(result, Err(StorageError::Full)) || !self.drop_oldest(DROPPED_FOR_SPACE) {
                return result;
            }
            self.is_short_of_space.set(true);
        }
    }

    fn tidy(self) {
        let count = storage::names_under(keys::ROUND).count();
        let is_alive = self.is_tidying_due.try_set_value(false).is_none();
        if is_alive && count > ROUNDS_KEPT + SPARE_ROUNDS {
            self.drop_oldest(untrack(|| self.read()).len().saturating_sub(ROUNDS_KEPT));
        }
    }

    /// Says whether there was any to drop.
    fn drop_oldest(self, count: usize) -> bool {
        let (mut rounds, last_added) = (untrack(|| self.read()), self.last_added.get_value());
        rounds.sort_unstable_by_key(|(key, finished)| {
            (
                *key == last_added,
                finished.recency(&key[keys::ROUND.len()..]),
            )
        });
        for (key, _) in rounds.iter().take(count) {
            storage::delete(key);
            let id = key[keys::ROUND.len()..].to_owned();
            self.dropped.write_value().push(id);
        }
        self.refresh();
        !rounds.is_empty()
    }
}

fn parse(text: &str) -> Option<Finished> {
    serde_json::from_str(text).ok()
}
