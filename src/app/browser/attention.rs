//! The ways to be noticed from a background tab, none of which asks for permission.

use leptos::{ev, prelude::*, task::spawn_local};
use wasm_bindgen::prelude::*;
use web_sys::js_sys::Promise;

use super::on_window;

const CALLING_ICON: &str = "icons/your-turn.svg";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = setAppBadge)]
    fn set_app_badge(count: usize) -> Result<Promise, JsValue>;
}

pub fn is_hidden() -> Signal<bool> {
    let is_hidden = RwSignal::new(document().hidden());
    on_window(ev::visibilitychange, move |_| {
        is_hidden.set(document().hidden())
    });
    is_hidden.into()
}

pub fn has_focus() -> Signal<bool> {
    let has_focus = RwSignal::new(document().has_focus() == Ok(true));
    on_window(ev::focus, move |_| has_focus.set(true));
    on_window(ev::blur, move |_| has_focus.set(false));
    has_focus.into()
}

/// Shows a count on the installed app's icon, where the browser can. Zero clears it.
pub fn set_badge(count: usize) {
    if let Ok(setting) = set_app_badge(count) {
        spawn_local(async move { drop(setting.await) });
    }
}

/// Puts a dot on the tab's icon while `is_calling`.
pub fn mark_icon(is_calling: Memo<bool>) -> Option<()> {
    let link = document().query_selector("link[rel=icon]").ok()??;
    let usual = link.get_attribute("href")?;
    Effect::new(move || {
        let icon = if is_calling.get() {
            CALLING_ICON
        } else {
            &usual
        };
        let _ = link.set_attribute("href", icon);
    });
    Some(())
}
