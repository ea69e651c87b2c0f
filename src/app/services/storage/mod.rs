//! What the app keeps in `localStorage`, key by key.

pub mod rooms;
pub mod save;

use gloo_storage::{LocalStorage, Storage as _};
use leptos::prelude::window;

/// Other apps may share the origin, so every key of ours starts with this.
const PREFIX: &str = "tic-tac-toe:";

/// Why the game is not being saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StorageError {
    Blocked,
    Full,
    /// The save belongs to a later release.
    Newer,
}

/// Removes every key of ours, and no other.
pub fn forget_everything() {
    keys(PREFIX).iter().for_each(LocalStorage::delete);
}

/// `gloo_storage` throws where storage is blocked, so each use starts here.
fn check_access() -> Result<(), StorageError> {
    match window().local_storage() {
        Ok(Some(_)) => Ok(()),
        _ => Err(StorageError::Blocked),
    }
}

fn keys(prefix: &str) -> Vec<String> {
    let count = check_access().map_or(0, |()| LocalStorage::length());
    (0..count)
        .filter_map(|index| LocalStorage::raw().key(index).ok()?)
        .filter(|key| key.starts_with(prefix))
        .collect()
}

/// For text that the page keeps without reading it as JSON.
fn text_at(key: &str) -> Option<String> {
    check_access().ok()?;
    LocalStorage::raw().get_item(key).ok()?
}

fn set_text(key: &str, text: &str) -> Result<(), StorageError> {
    check_access()?;
    LocalStorage::raw()
        .set_item(key, text)
        .map_err(|_| StorageError::Full)
}

fn delete(key: &str) {
    if check_access().is_ok() {
        LocalStorage::delete(key);
    }
}
