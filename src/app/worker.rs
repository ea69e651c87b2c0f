//! A Web Worker that trades text messages with the page.

use std::time::Duration;

use leptos::prelude::{document, untrack};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Event, MessageEvent, WorkerOptions};

/// A worker can stall or die without an error event, so this much silence counts as failure.
pub const PATIENCE: Duration = Duration::from_secs(45);

/// A running worker. Dropping it stops the worker.
pub struct Worker {
    handle: web_sys::Worker,
    _listener: Closure<dyn Fn(Event)>,
}

impl Worker {
    /// Starts a program. `listen` gets each message, or `None` if it fails to load or dies.
    pub fn spawn(program: &str, listen: impl Fn(Option<String>) + 'static) -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_name(program);
        let handle = web_sys::Worker::new_with_options(&loader(), &options).ok()?;
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            // A handled error is not reported again as an error of the page.
            event.prevent_default();
            let message = event.unchecked_ref::<MessageEvent>().data().as_string();
            // Like any event handler, a listener reads signals without subscribing to them.
            untrack(|| listen(message));
        });
        handle.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        handle.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Some(Self {
            handle,
            _listener: listener,
        })
    }

    pub fn post(&self, message: &str) {
        // Posting fails only for values that cannot be cloned, and text always can.
        let _ = self.handle.post_message(&message.into());
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.handle.set_onmessage(None);
        self.handle.set_onerror(None);
        self.handle.terminate();
    }
}

/// The script that starts whichever program its worker is named after. A release build puts the
/// workers in a hashed folder and names it in the page, so app and workers always match.
fn loader() -> String {
    let meta = document().query_selector("meta[name=workers]");
    let folder = meta
        .ok()
        .flatten()
        .and_then(|meta| meta.get_attribute("content"));
    format!("{}/worker.js", folder.as_deref().unwrap_or("workers"))
}
