//! The Web Worker: a message loop around one solver, whose proofs last from move to move.

use ttt_engine::{
    Solver, coach, opponent,
    protocol::{Query, READY, Reply, Topic},
};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, js_sys};

fn reply(solver: &mut Solver, Query { topic, round }: &Query) -> Reply {
    let position = round.position();
    match *topic {
        Topic::Move(level, seed) => Reply::Move(opponent::choose(solver, position, level, seed)),
        Topic::Hint => Reply::Hint(coach::suggest(solver, position)),
        Topic::Review => Reply::Review(coach::judge(solver, round)),
        Topic::Analyse => Reply::Analyse(solver.analyse(position)),
        Topic::Distances => Reply::Distances(coach::distances(solver, position)),
    }
}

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
        post(&serde_json::to_string(&reply(&mut solver, &request)).unwrap_throw());
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(READY);
}
