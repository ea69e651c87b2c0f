//! A room as the page stores it.

use serde::{Deserialize, Serialize};

use crate::room::Room;

const VERSION: u32 = 1;
/// For Ultimate or a resignation. An older page leaves such a room as it is.
const NEWER_VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Record<R> {
    version: u32,
    room: R,
}

pub fn write(room: &Room) -> String {
    let version = if room.is_beyond_old_pages() {
        NEWER_VERSION
    } else {
        VERSION
    };
    let record = Record { version, room };
    serde_json::to_string(&record).expect("strings and integers always serialise")
}

/// `None` if the text is damaged or of another version.
pub fn read(text: &str) -> Option<Room> {
    let record: Record<Room> = serde_json::from_str(text).ok()?;
    matches!(record.version, VERSION | NEWER_VERSION).then_some(record.room)
}

/// Whether this release can open the text of a stored room.
pub fn is_readable_room(text: &str) -> bool {
    read(text).is_some()
}
