//! The system's notifications.

use leptos::prelude::*;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{
    Notification, NotificationOptions, NotificationPermission, ServiceWorkerRegistration,
    js_sys::Reflect,
};

/// Safari on a phone has them only in a game that is on the Home Screen.
fn exist() -> bool {
    Reflect::has(&window(), &"Notification".into()).unwrap_or(false)
}

pub fn are_allowed() -> bool {
    exist() && Notification::permission() == NotificationPermission::Granted
}

/// Asks the player's leave, and says whether it was given.
pub async fn ask_leave() -> bool {
    match exist().then(Notification::request_permission) {
        Some(Ok(asking)) => asking.await.is_ok_and(|answer| answer == "granted"),
        _ => false,
    }
}

/// Shows one that opens `link` when pressed, in place of any earlier one with that tag.
pub async fn show(title: &str, body: &str, tag: &str, link: String) -> Option<()> {
    let options = NotificationOptions::new();
    options.set_body(body);
    options.set_tag(tag);
    options.set_renotify(true);
    options.set_icon("icons/apple-180.png");
    options.set_data(&link.as_str().into());
    // A phone shows only a service worker's, and a development build has no such worker.
    let workers = window().navigator().service_worker();
    if workers.controller().is_some() {
        let registration: ServiceWorkerRegistration =
            workers.ready().ok()?.await.ok()?.unchecked_into();
        return registration
            .show_notification_with_options(title, &options)
            .ok()?
            .await
            .ok()
            .map(drop);
    }
    let open =
        Closure::once_into_js(move || _ = window().focus().and(window().location().assign(&link)));
    Notification::new_with_options(title, &options)
        .ok()?
        .set_onclick(Some(open.unchecked_ref()));
    Some(())
}
