//! The Web Worker: it fetches the net, and then answers whatever it is asked.
//!
//! Throwing reaches the page as the worker's error event, which offers a retry.

use ttt_engine::worker;
use ttt_ultimate::{answer, net::Net, protocol::NET_FILE};
use wasm_bindgen::prelude::*;
use web_sys::{
    DedicatedWorkerGlobalScope, RequestCache, RequestInit, Response,
    js_sys::{self, Uint8Array, futures::spawn_local},
};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// The host is asked each time, so that a retry is not answered with the same damaged copy.
async fn fetch_net() -> Result<Net, JsValue> {
    let options = RequestInit::new();
    options.set_cache(RequestCache::NoCache);
    let response: Response = scope()
        .fetch_with_str_and_init(NET_FILE, &options)
        .await?
        .into();
    let file = Uint8Array::new(&response.array_buffer()?.await?).to_vec();
    Ok(Net::read(&file).map_err(JsError::from)?)
}

fn main() {
    spawn_local(async {
        let fetched = fetch_net().await;
        worker::serve(move |request| {
            let net = || {
                fetched
                    .as_ref()
                    .unwrap_or_else(|error| wasm_bindgen::throw_val(error.clone()))
            };
            answer(net, &request)
        });
    });
}
