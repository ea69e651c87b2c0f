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
pub fn set_current(invite: Option<&Invite>) {
    if let Ok(storage) = open() {
        let _ = match invite {
            Some(invite) => storage.set_item(CURRENT_KEY, &invite.fragment()),
            None => storage.remove_item(CURRENT_KEY),
        };
    }
}

/// Whether another tab has just left the current room.
pub fn was_left(event: &StorageEvent) -> bool {
    event.key().as_deref() == Some(CURRENT_KEY) && event.new_value().is_none()
}

fn key(invite: &Invite) -> String {
    format!("{PREFIX}room:{}", invite.fragment())
}

fn text_at(key: &str) -> String {
    let text = open().and_then(|storage| get(&storage, key));
    text.ok().flatten().unwrap_or_default()
}
