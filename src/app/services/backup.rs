//! The client of the backup's worker, which lives for one request.

use leptos::prelude::*;
use ttt_backup::protocol::{Request, Response};

use super::worker::{Worker, WorkerEvent};

#[derive(Clone, Copy)]
pub struct BackupClient(StoredValue<Option<Worker<Request, Response>>, LocalStorage>);

impl BackupClient {
    pub fn new() -> Self {
        Self(StoredValue::new_local(None))
    }

    /// Drops any earlier request. `listen` is given nothing if the worker fails.
    pub fn ask(self, request: &Request, listen: Callback<Option<Response>>) {
        let worker = Worker::spawn("backup", move |event| {
            let response = match event {
                WorkerEvent::Ready => return,
                WorkerEvent::Message(response) => Some(response),
                WorkerEvent::Failed => None,
            };
            self.0.try_set_value(None);
            listen.try_run(response);
        });
        match &worker {
            Some(worker) => worker.post(request),
            None => listen.run(None),
        }
        self.0.set_value(worker);
    }
}
