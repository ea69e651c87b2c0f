//! The backup file, described in `docs/formats.md`: [`write()`] makes one, and [`plan`] says what
//! restoring one would do. Neither touches storage.

mod deprecated;
mod file;
mod merge;
pub mod protocol;

#[expect(deprecated, reason = "it keeps its released path")]
pub use deprecated::answer;
pub use file::write;
pub use merge::{Plan, plan};

/// The largest file that is read, in bytes. A full history takes about a tenth of it.
pub const MAX_BYTES: u32 = 5_000_000;
