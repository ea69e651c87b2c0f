//! The message loop that the engines' workers share.

use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, js_sys};

use crate::protocol::READY;

/// Posts [`READY`], and then answers each message, in JSON. Throwing reaches the page as the
/// worker's error event, which offers a retry.
pub fn serve<In: DeserializeOwned, Out: Serialize>(mut answer: impl FnMut(In) -> Out + 'static) {
    let scope = || js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>();
    let post = move |text: &str| scope().post_message(&text.into()).unwrap_throw();
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let text = event.data().as_string().unwrap_or_default();
        let request = serde_json::from_str(&text).expect_throw("unreadable request");
        post(&serde_json::to_string(&answer(request)).unwrap_throw());
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(READY);
}
