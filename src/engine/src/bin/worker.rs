//! The Web Worker: a message loop around one solver, whose proofs last from move to move.

use ttt_engine::{Solver, answer, protocol::READY};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, js_sys};

fn post(text: &str) {
    scope().post_message(&text.into()).unwrap_throw();
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn main() {
    let mut solver = Solver::new();
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let text = event.data().as_string().unwrap_or_default();
        // Throwing reaches the page as the worker's error event, which offers a retry.
        let request = serde_json::from_str(&text).expect_throw("unreadable request");
        post(&serde_json::to_string(&answer(&mut solver, &request)).unwrap_throw());
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(READY);
}
