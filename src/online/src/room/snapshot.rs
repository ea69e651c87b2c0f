use serde::{Deserialize, Serialize};
use ttt_game::Player;
use ttt_rules::Seat;

use super::Table;

/// A random name for one browser in one room. Its tabs share it.
pub type DeviceId = u32;

/// What a player has said about the table in their snapshot. It lapses with the next step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Wish {
    Rematch,
    TakeBack,
    NoTakeBack,
}

/// What one device says of itself and the table. A later one replaces it, so none needs to arrive
/// but the last.
///
/// Its fields are protocol 1. Reading one checks the name and replays the moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    /// Whose it is.
    pub device: DeviceId,
    /// Rises with every change.
    pub revision: u32,
    /// The `created_at` of the event that carries it, in seconds.
    pub stamp: u64,
    /// One for the host; two for the guest, or a claim to be the guest.
    pub seat: Seat,
    /// The name and token they bring, before any clash is settled.
    #[serde(flatten)]
    pub player: Player,
    /// In the host's snapshot, who was given the second seat.
    pub guest: Option<DeviceId>,
    /// The table as they last knew it.
    #[serde(flatten)]
    pub table: Table,
    /// What they have said about that table.
    pub wish: Option<Wish>,
    /// Whether they have left.
    pub left: bool,
}
