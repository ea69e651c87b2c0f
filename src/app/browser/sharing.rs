//! Passing a link on: the clipboard and the system's share sheet.

use leptos::{prelude::window, task::spawn_local};
use web_sys::{ShareData, js_sys::Reflect};

/// Copies text, and says whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    // Only secure origins have a clipboard.
    let clipboard = window().navigator().clipboard();
    clipboard.is_truthy() && clipboard.write_text(text).await.is_ok()
}

/// Whether the system has a share sheet.
pub fn can_share() -> bool {
    Reflect::get(&window().navigator(), &"share".into()).is_ok_and(|share| share.is_truthy())
}

/// Opens the share sheet. Closing it unused is no error.
pub fn share(link: &str, text: &str) {
    let data = ShareData::new();
    data.set_url(link);
    data.set_text(text);
    let sharing = window().navigator().share_with_data(&data);
    spawn_local(async move { drop(sharing.await) });
}
