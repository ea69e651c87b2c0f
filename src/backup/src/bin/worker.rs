//! The Web Worker, which says that it has loaded and then answers each request.

use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, js_sys};

fn main() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let page = scope.clone();
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        let request = serde_json::from_str(&event.data().as_string().unwrap_or_default());
        let response = ttt_backup::answer(request.expect_throw("unreadable request"));
        page.post_message(&serde_json::to_string(&response).unwrap_throw().into())
            .unwrap_throw();
    });
    scope.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    scope.post_message(&"ready".into()).unwrap_throw();
}
