//! The Web Worker: a message loop around one solver, whose table lasts from move to move.

use ttt_engine::{
    Solver, coach, opponent,
    protocol::{Answer, Question, READY, Request},
};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, js_sys};

fn answer(solver: &mut Solver, Request { question, round }: &Request) -> Answer {
    match *question {
        Question::Move(level, seed) => Answer {
            square: opponent::choose(solver, round.position(), level, seed),
            ..Answer::default()
        },
        Question::Hint => coach::hint(solver, round.position()),
        Question::Review => coach::review(solver, round),
        Question::Analyse => Answer {
            analysis: solver.analyse(round.position()),
            ..Answer::default()
        },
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
        let request = Request::decode(&text).expect_throw("unreadable request");
        post(&answer(&mut solver, &request).encode());
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(READY);
}
