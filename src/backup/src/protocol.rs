//! What the page gives this crate, and gets back.

use serde::{Deserialize, Serialize};
use ttt_game::save::Save;

#[expect(deprecated, reason = "these keep their released paths")]
pub use crate::deprecated::{Request, Response};

/// What a device stores, or is to store.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stored {
    /// The game as the page has it, which holds even while storage is full.
    pub save: Save,
    /// The other [keys](ttt_game::keys), with their text.
    pub items: Vec<(String, String)>,
}

/// What a backup holds, and what is to be written for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Restoration {
    /// Finished rounds: in the file, and of those new to this device.
    pub rounds: [u32; 2],
    /// Solved puzzles, likewise.
    pub puzzles: [u32; 2],
    /// Rooms, likewise.
    pub rooms: [u32; 2],
    /// The save, and the items that are new, the most precious first.
    pub additions: Stored,
}

/// Why a file is not restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BackupError {
    /// It has more than [`MAX_BYTES`](crate::MAX_BYTES).
    TooLarge,
    /// It ends too soon, or is empty.
    CutShort,
    /// It is some other file.
    NotOurs,
    /// A later release wrote it.
    Newer,
    /// It was saved again in an encoding that does not say what it is.
    Encoding,
    /// It breaks the format or the rules at about this line.
    Damaged(u32),
}
