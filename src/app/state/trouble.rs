//! What has gone wrong, in words for the player.

use std::fmt;

use leptos::prelude::*;
use ttt_game::link::LinkError;
use ttt_online::InviteError;

use super::GameState;
use crate::storage::StorageError;

/// Something the player should know about. The game stays playable through all of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    Storage(StorageError),
    /// The save was damaged, starting with this part.
    DamagedSave(&'static str),
    Link(LinkError),
    Invite(InviteError),
    ReviewInOnlineRound,
    RoomNotStored,
    /// What the online worker reports.
    Room(String),
    /// The engine's worker failed to load, or died.
    Engine,
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Storage(StorageError::Blocked) => {
                f.write_str("This browser blocks storage, so scores can't be saved.")
            }
            Self::Storage(StorageError::Full) => {
                f.write_str("This browser's storage is full, so scores can't be saved.")
            }
            Self::Storage(StorageError::Newer) => f.write_str(
                "Your save is from a newer version of the game and is left as it is. \
                 Scores can't be saved until you reload to update.",
            ),
            Self::Link(error) => write!(f, "This link can't be opened: {error}."),
            Self::Invite(error) => write!(f, "This invite can't be opened: {error}."),
            Self::ReviewInOnlineRound => {
                f.write_str("Review links are off until the online round ends or you leave it.")
            }
            Self::RoomNotStored => f.write_str(
                "This browser's storage is blocked or full, so closing this page may lose your seat.",
            ),
            Self::Room(problem) => f.write_str(problem),
            Self::Engine => f.write_str(
                "The computer failed to load or has stopped, and hints and review need it too. \
                 Two players can still play.",
            ),
            Self::DamagedSave(part) => write!(
                f,
                "Your save was damaged: its {part} could not be read. \
                 Everything readable is back, and the original is kept."
            ),
        }
    }
}

impl GameState {
    /// The troubles that the player has not dismissed.
    pub(crate) fn troubles(self) -> Vec<Trouble> {
        self.troubles.get()
    }

    pub(crate) fn dismiss(self, trouble: &Trouble) {
        self.troubles.write().retain(|other| other != trouble);
    }

    pub(super) fn dismiss_all(self, is_over: fn(&Trouble) -> bool) {
        self.troubles.write().retain(|trouble| !is_over(trouble));
    }

    pub(super) fn raise(self, trouble: Trouble) {
        self.dismiss(&trouble);
        self.troubles.write().push(trouble);
    }
}
