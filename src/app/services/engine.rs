//! The client of the engine's worker.
//!
//! Replies are filed under their queries, and readers look up only what they need now. A late
//! reply is therefore harmless: nobody looks it up.

use std::time::Duration;

use leptos::prelude::*;
use ttt_engine::protocol::{Query, Reply};

use super::worker::{PATIENCE, Worker, WorkerEvent};
use crate::deferred::{self, Download};

/// More than a review of the longest round needs.
const REPLIES_KEPT: usize = 100;
/// A load that takes less is not worth a word.
const SLOW_LOAD: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EngineStatus {
    Off,
    Loading,
    LoadingSlowly,
    Running,
    Failed,
}

#[derive(Clone, Copy)]
pub struct EngineClient {
    status: RwSignal<EngineStatus>,
    replies: RwSignal<Vec<(Query, Reply)>>,
    worker: StoredValue<Option<Worker<Query, Reply>>, LocalStorage>,
    /// The one query that the worker has, and the timer that gives up on it.
    pending: StoredValue<Option<(Query, Option<TimeoutHandle>)>>,
}

impl EngineClient {
    pub fn new() -> Self {
        Self {
            status: RwSignal::new(EngineStatus::Off),
            replies: RwSignal::default(),
            worker: StoredValue::new_local(None),
            pending: StoredValue::default(),
        }
    }

    /// The code that works the engine is deferred, so the engine is as late as that is.
    pub fn status(self) -> EngineStatus {
        match deferred::download() {
            Download::Pending => EngineStatus::LoadingSlowly,
            Download::Failed => EngineStatus::Failed,
            Download::NotStarted | Download::Arrived => self.status.get(),
        }
    }

    /// The reply to a query, once it has arrived.
    pub fn reply(self, query: &Query) -> Option<Reply> {
        let replies = self.replies.read();
        let (_, reply) = replies.iter().find(|(asked, _)| asked == query)?;
        Some(reply.clone())
    }

    /// Sends the first of these that has no reply, if the worker is free. In an effect, this works
    /// through them all.
    pub fn work_on(self, wanted: Vec<Query>) {
        let Some(query) = wanted
            .into_iter()
            .find(|query| self.replies.read().iter().all(|(asked, _)| asked != query))
        else {
            return;
        };
        self.load();
        if let Some(worker) = &*self.worker.read_value()
            && self.status() == EngineStatus::Running
            && self.pending.read_value().is_none()
        {
            worker.post(&query);
            let watchdog =
                set_timeout_with_handle(move || self.hear(WorkerEvent::Failed), PATIENCE);
            self.pending.set_value(Some((query, watchdog.ok())));
        }
    }

    /// Starts the worker, unless it is running or has failed.
    pub fn load(self) {
        if self.status() != EngineStatus::Off {
            return;
        }
        let Some(worker) = Worker::spawn("engine", move |event| self.hear(event)) else {
            return self.status.set(EngineStatus::Failed);
        };
        self.worker.set_value(Some(worker));
        self.status.set(EngineStatus::Loading);
        set_timeout(
            move || self.advance(EngineStatus::Loading, EngineStatus::LoadingSlowly),
            SLOW_LOAD,
        );
    }

    /// After a failure, lets the worker start afresh as soon as anything needs it.
    pub fn retry(self) {
        deferred::fetch();
        self.advance(EngineStatus::Failed, EngineStatus::Off);
    }

    fn advance(self, from: EngineStatus, to: EngineStatus) {
        if self.status.try_get_untracked() == Some(from) {
            self.status.set(to);
        }
    }

    fn hear(self, event: WorkerEvent<Reply>) {
        let Some(pending) = self.pending.try_update_value(Option::take) else {
            return;
        };
        if let Some((_, Some(watchdog))) = &pending {
            watchdog.clear();
        }
        match (event, pending) {
            (WorkerEvent::Ready, _) => self.status.set(EngineStatus::Running),
            (WorkerEvent::Message(reply), Some((query, _))) => self.replies.update(|replies| {
                replies.insert(0, (query, reply));
                replies.truncate(REPLIES_KEPT);
            }),
            (WorkerEvent::Message(_), None) | (WorkerEvent::Failed, _) => {
                self.worker.set_value(None);
                self.status.set(EngineStatus::Failed);
            }
        }
    }
}
