//! What the app keeps in `localStorage`.

pub mod rooms;
pub mod slot;

use gloo_storage::{LocalStorage, Storage as _};
use web_sys::Storage;

/// Other apps may share the origin, so every key of ours starts with this.
const PREFIX: &str = "tic-tac-toe:";

/// Why the game is not being saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    Blocked,
    Full,
    /// The save belongs to a later release.
    Newer,
}

/// `gloo_storage` throws when storage is blocked, so ask the window first.
fn open() -> Result<Storage, StorageError> {
    match leptos::prelude::window().local_storage() {
        Ok(Some(_)) => Ok(LocalStorage::raw()),
        _ => Err(StorageError::Blocked),
    }
}

/// Every key that starts with `prefix`.
fn keys(storage: &Storage, prefix: &str) -> Vec<String> {
    (0..LocalStorage::length())
        .filter_map(|index| storage.key(index).ok()?)
        .filter(|key| key.starts_with(prefix))
        .collect()
}

fn get(storage: &Storage, key: &str) -> Result<Option<String>, StorageError> {
    storage.get_item(key).map_err(|_| StorageError::Blocked)
}

fn set(storage: &Storage, key: &str, text: &str) -> Result<(), StorageError> {
    storage.set_item(key, text).map_err(|_| StorageError::Full)
}
