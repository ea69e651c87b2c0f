//! This device's place in each online room, the room it is in now, and those it is leaving.
//!
//! Only the place itself is worth an alert if it can't be stored.

use ttt_online::Invite;
use web_sys::StorageEvent;

use super::{StorageError, get, keys, open, set};

const CURRENT_KEY: &str = "tic-tac-toe:room";
pub(super) const PLACE_PREFIX: &str = "tic-tac-toe:room:";
const LEAVING_PREFIX: &str = "tic-tac-toe:leaving:";

/// The stored room; empty if there is none.
pub fn read(invite: &Invite) -> String {
    text_at(&key(PLACE_PREFIX, invite))
}

pub fn write(invite: &Invite, text: &str) -> Result<(), StorageError> {
    set(&open()?, &key(PLACE_PREFIX, invite), text)
}

/// The room that was entered last and not left.
pub fn current() -> Option<Invite> {
    Invite::read(&text_at(CURRENT_KEY))?.ok()
}

pub fn set_current(invite: &Invite) {
    try_to_set(CURRENT_KEY, &invite.fragment());
}

/// Stops coming back to this room, and notes that the relays have yet to hear so.
pub fn start_leaving(invite: &Invite) {
    // The current room may be another tab's.
    if current().as_ref() == Some(invite) {
        remove(CURRENT_KEY);
    }
    try_to_set(&key(LEAVING_PREFIX, invite), "");
}

pub fn stop_leaving(invite: &Invite) {
    remove(&key(LEAVING_PREFIX, invite));
}

/// The rooms that were left without a relay hearing of it.
pub fn leaving() -> impl Iterator<Item = Invite> {
    let keys = open().map(|storage| keys(&storage, LEAVING_PREFIX));
    let invite = |key: String| Invite::read(key.strip_prefix(LEAVING_PREFIX)?)?.ok();
    keys.unwrap_or_default().into_iter().filter_map(invite)
}

/// Whether another tab has just left this room.
pub fn was_left(invite: &Invite, event: &StorageEvent) -> bool {
    event.old_value() == Some(invite.fragment()) && event.new_value().is_none()
}

/// Whether another tab has just removed this device's place in this room.
pub fn was_forgotten(invite: &Invite, event: &StorageEvent) -> bool {
    event.key() == Some(key(PLACE_PREFIX, invite)) && event.new_value().is_none()
}

fn key(prefix: &str, invite: &Invite) -> String {
    prefix.to_owned() + &invite.fragment()
}

fn text_at(key: &str) -> String {
    let text = open().and_then(|storage| get(&storage, key));
    text.ok().flatten().unwrap_or_default()
}

fn try_to_set(key: &str, text: &str) {
    let _ = open().and_then(|storage| set(&storage, key, text));
}

fn remove(key: &str) {
    if let Ok(storage) = open() {
        let _ = storage.remove_item(key);
    }
}
