//! The save format, described in `docs/save-format.md`.

mod json;
mod reader;
mod writer;

pub use reader::read;
pub use writer::write;

use crate::Game;

/// The format version this release writes.
pub const VERSION: u64 = 1;

/// What could be read from a save. The game is always playable.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Loaded {
    /// The readable parts, with defaults for the rest.
    pub game: Game,
    /// What was wrong, if anything.
    pub fault: Option<Fault>,
}

/// Why a save did not open whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The text is cut off, malformed or breaks the rules; this is the first part found wanting.
    Damaged(&'static str),
    /// A later release wrote it, so it must not be overwritten.
    Newer,
}
