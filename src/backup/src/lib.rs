//! The backup file, described in `docs/formats.md`.
//!
//! The app links only the messages in [`protocol`]. Reading and writing run in a Web Worker.

mod file;
mod merge;
pub mod protocol;

use file::Backup;
use protocol::{Request, Response};

/// The largest file that is read, in bytes. A full history takes about a tenth of it.
pub const MAX_BYTES: u32 = 5_000_000;

/// Answers one request, as the worker does.
pub fn answer(request: Request) -> Response {
    match request {
        Request::Write(stored) => Response::File(Backup::of(stored).write()),
        Request::Read(text, here) => match Backup::read(&text) {
            Ok(backup) => Response::Restoration(Box::new(merge::plan(backup, &Backup::of(here)))),
            Err(error) => Response::Refusal(error),
        },
    }
}
