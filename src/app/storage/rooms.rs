//! This device's place in each online room, and the room it is in now.

use ttt_online::Invite;
use web_sys::StorageEvent;

use super::{PREFIX, StorageError, get, open, set};

const CURRENT_KEY: &str = "tic-tac-toe:room";

/// The stored room; empty if there is none.
pub fn read(invite: &Invite) -> String {
    text_at(&key(invite))
}

pub fn write(invite: &Invite, text: &str) -> Result<(), StorageError> {
    set(&open()?, &key(invite), text)
}

/// The room that was entered last and not left.
pub fn current() -> Option<Invite> {
    Invite::read(&text_at(CURRENT_KEY))?.ok()
}

/// Without storage the invite in the address bar still leads back, so failure is not reported.
pub fn set_current(invite: &Invite) {
    let _ = open().and_then(|storage| set(&storage, CURRENT_KEY, &invite.fragment()));
}

/// Stops coming back to this room. Another tab's room is left alone.
pub fn clear_current(invite: &Invite) {
    if current().as_ref() == Some(invite)
        && let Ok(storage) = open()
    {
        let _ = storage.remove_item(CURRENT_KEY);
    }
}

/// Whether another tab has just left this room.
pub fn was_left(invite: &Invite, event: &StorageEvent) -> bool {
    event.old_value() == Some(invite.fragment()) && event.new_value().is_none()
}

fn key(invite: &Invite) -> String {
    format!("{PREFIX}room:{}", invite.fragment())
}

fn text_at(key: &str) -> String {
    let text = open().and_then(|storage| get(&storage, key));
    text.ok().flatten().unwrap_or_default()
}
