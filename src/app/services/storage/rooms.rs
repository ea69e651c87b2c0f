//! This device's seat in each online room, the room it is in now, and those it is leaving.
//!
//! Only the seat is worth an alert if it can't be stored.

use ttt_online::Invite;
use web_sys::StorageEvent;

use super::{StorageError, delete, keys, set_text, text_at};

const CURRENT_KEY: &str = "tic-tac-toe:room";
pub(super) const SEAT_PREFIX: &str = "tic-tac-toe:room:";
const LEAVING_PREFIX: &str = "tic-tac-toe:leaving:";

/// The room as the worker wrote it.
pub fn read(invite: &Invite) -> Option<String> {
    text_at(&key(SEAT_PREFIX, invite))
}

pub fn write(invite: &Invite, text: &str) -> Result<(), StorageError> {
    set_text(&key(SEAT_PREFIX, invite), text)
}

pub fn current() -> Option<Invite> {
    Invite::read(&text_at(CURRENT_KEY)?)?.ok()
}

pub fn set_current(invite: &Invite) {
    let _ = set_text(CURRENT_KEY, &invite.fragment());
}

/// Stops coming back to this room, and notes that the relays have yet to hear so.
pub fn start_leaving(invite: &Invite) {
    // The current room may be another tab's.
    if current().as_ref() == Some(invite) {
        delete(CURRENT_KEY);
    }
    let _ = set_text(&key(LEAVING_PREFIX, invite), "");
}

pub fn stop_leaving(invite: &Invite) {
    delete(&key(LEAVING_PREFIX, invite));
}

/// The rooms that were left without a relay hearing of it.
pub fn leaving() -> impl Iterator<Item = Invite> {
    let invite = |key: String| Invite::read(key.strip_prefix(LEAVING_PREFIX)?)?.ok();
    keys(LEAVING_PREFIX).into_iter().filter_map(invite)
}

/// Whether another tab has just left this room.
pub fn was_left(invite: &Invite, event: &StorageEvent) -> bool {
    event.old_value() == Some(invite.fragment()) && event.new_value().is_none()
}

/// Whether another tab has just removed this device's seat in this room.
pub fn was_forgotten(invite: &Invite, event: &StorageEvent) -> bool {
    event.key() == Some(key(SEAT_PREFIX, invite)) && event.new_value().is_none()
}

fn key(prefix: &str, invite: &Invite) -> String {
    prefix.to_owned() + &invite.fragment()
}
