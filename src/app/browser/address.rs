//! The address bar and the history.

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::History;

/// Marks a history entry that has the game's own entry right behind it.
const OVER_THE_GAME: JsValue = JsValue::TRUE;

/// The address from its `#` on.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// This page's whole address, with another fragment.
pub fn with_fragment(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned() + fragment
}

/// Shows `fragment` in a new history entry, so that Back returns to the present one.
pub fn push(fragment: &str) {
    with_history(|history| history.push_state_with_url(&OVER_THE_GAME, "", Some(fragment)));
}

/// Shows `fragment`, which may be empty, in the present history entry.
pub fn replace(fragment: &str) {
    let address = with_fragment(fragment);
    with_history(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&address)));
}

/// Whether [`push`] made the present entry.
pub fn is_pushed() -> bool {
    let state = window().history().and_then(|history| history.state());
    state.is_ok_and(|state| state.is_truthy())
}

/// Undoes [`push`], or else just drops the fragment.
pub fn pop() {
    if is_pushed() {
        with_history(History::back);
    } else {
        replace("");
    }
}

/// A sandboxed page may be refused its history; everything but the Back button works without.
fn with_history(action: impl FnOnce(&History) -> Result<(), JsValue>) {
    let _ = window().history().and_then(|history| action(&history));
}
