//! What the page and the online worker say to each other, as JSON.
//!
//! The worker posts [`READY`] once, and after [`RoomCommand::Open`] a [`RoomReport`] whenever
//! anything changes. Only the page can reach storage, so every request carries the stored room.

use serde::{Deserialize, Serialize};
use ttt_game::{Choice, Player};
use ttt_rules::{BySeat, Round, Score, Seat, Shape, Square};

use crate::ListError;
#[expect(deprecated, reason = "these keep their released paths")]
pub use crate::deprecated::{Command, Order, Update};

/// The worker's first message.
pub const READY: &str = "ready";

/// What a player can do in a room, besides moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Action {
    CallDraw,
    AskRematch,
    AskTakeBack,
    AllowTakeBack,
    RefuseTakeBack,
    Leave,
    /// Drops every connection and makes it again.
    Reconnect,
}

impl Choice for Action {
    const ALL: &'static [Self] = &[
        Self::CallDraw,
        Self::AskRematch,
        Self::AskTakeBack,
        Self::AllowTakeBack,
        Self::RefuseTakeBack,
        Self::Leave,
        Self::Reconnect,
    ];

    fn key(self) -> &'static str {
        match self {
            Self::CallDraw => "draw",
            Self::AskRematch => "rematch",
            Self::AskTakeBack => "ask",
            Self::AllowTakeBack => "allow",
            Self::RefuseTakeBack => "refuse",
            Self::Leave => "leave",
            Self::Reconnect => "reconnect",
        }
    }
}

/// A message from the page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomRequest {
    /// What to do.
    pub command: RoomCommand,
    /// The room's text in storage at this moment.
    pub stored: Option<String>,
}

/// What the page can tell the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoomCommand {
    /// Enters a room.
    Open {
        /// The whole invite link.
        link: String,
        /// Who sits down if there is a seat.
        player: Player,
        /// The board, if this device is making the room.
        hosting: Option<Shape>,
    },
    /// Takes this square.
    Play(Square),
    /// Does something else in the room.
    Act(Action),
    /// This device's player has a new name or token.
    EditPlayer(Player),
    /// The last [`RoomReport::to_store`] is stored, or cannot be.
    WriteEnded,
    /// Another tab has changed the stored room.
    StorageChanged,
}

/// A message from the worker: all that the page shows of a room.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomReport {
    /// The game, once the room has been found.
    pub view: Option<RoomView>,
    /// How things stand.
    pub status: RoomStatus,
    /// A fault that needs an alert.
    pub problem: Option<RoomProblem>,
    /// Whether [`Action::Reconnect`] is on offer.
    pub can_retry: bool,
    /// Whether this device has left, and the worker is no longer needed.
    pub is_finished: bool,
    /// The invite's QR code, as SVG path data in a unit square.
    pub qr_code: String,
    /// Text to store, and then confirm with [`RoomCommand::WriteEnded`].
    pub to_store: Option<String>,
}

/// The game in a room, as one device sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomView {
    /// Who sits in each seat.
    pub players: BySeat<Player>,
    /// The score, the round included if it has ended.
    pub score: Score,
    /// The round in play, or just ended.
    pub round: Round,
    /// This device's seat. A watcher has none.
    pub seat: Option<Seat>,
    /// What this device's player can do, besides moving, leaving and reconnecting.
    pub actions: Vec<Action>,
    /// Whether the second seat is still free.
    pub awaits_guest: bool,
}

/// How a room stands, for this device. A seat names the other player concerned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum RoomStatus {
    #[default]
    Connecting,
    Reconnecting,
    Sending,
    Unreachable,
    /// No relay is in reach, and this device has a seat whose moves it keeps.
    UnreachableWithSeat,
    NotFound,
    Watching,
    WatchingAfterLeaving(Seat),
    AwaitingGuest,
    Left(Seat),
    RematchAskedOf(Seat),
    RematchAskedBy(Seat),
    TakeBackAskedOf(Seat),
    TakeBackAskedBy(Seat),
    TakeBackRefusedBy(Seat),
    YourTurn,
    TheirTurn,
    RoundOver,
}

/// A fault in a room that the player should be alerted to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum RoomProblem {
    /// The site has no relays to offer.
    NotSetUp(ListError),
    /// The stored room is damaged or from a later release, so this device can only watch.
    UnreadableSeat,
    /// The relays refuse this device's events for their time.
    WrongClock,
}
