//! Stands in for `wasm-streams`, which Leptos links for streaming server functions.
//!
//! This app has no server, but the real crate exports classes to JavaScript, and a linker must keep
//! exports. This one has the signatures that Leptos compiles against and exports nothing, so all of
//! it is dropped from the build. Remove it, and its `[patch]`, before adding a server function.

use futures_util::stream::Empty;
use wasm_bindgen::JsValue;

/// Has no values, so no code can hold one.
pub enum ReadableStream {}

#[expect(missing_docs, reason = "these mirror the real crate")]
impl ReadableStream {
    pub fn from_stream<S>(_: S) -> Self {
        unreachable!("this app has no server functions")
    }

    pub fn from_raw(_: web_sys::ReadableStream) -> Self {
        unreachable!("this app has no server functions")
    }

    pub fn into_raw(self) -> web_sys::ReadableStream {
        match self {}
    }

    pub fn into_stream(self) -> Empty<Result<JsValue, JsValue>> {
        match self {}
    }
}
