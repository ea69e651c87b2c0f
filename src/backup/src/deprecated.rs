//! Released items that have been replaced. The app links none of them.

#![expect(deprecated, reason = "these items refer to each other")]

use serde::{Deserialize, Serialize};

use crate::{
    file::Backup,
    plan,
    protocol::{BackupError, Restoration, Stored},
};

/// A message from the page.
#[deprecated = "use `write` and `plan`"]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Asks for a backup of all this.
    Write(Stored),
    /// Asks what a file's text would add to all this.
    Read(String, Stored),
}

/// The reply.
#[deprecated = "use `write` and `plan`"]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Response {
    /// The text of a backup.
    File(String),
    /// What restoring would do.
    Restoration(Box<Restoration>),
    /// Why the file can't be restored.
    Refusal(BackupError),
}

/// Answers one request.
#[deprecated = "use `write` and `plan`"]
pub fn answer(request: Request) -> Response {
    match request {
        Request::Write(stored) => Response::File(Backup::of(stored).write()),
        Request::Read(text, here) => match plan(&text, here, |wanted| wanted) {
            Ok(plan) => Response::Restoration(Box::new(plan.restoration)),
            Err(error) => Response::Refusal(error),
        },
    }
}
