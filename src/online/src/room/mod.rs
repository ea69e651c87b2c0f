//! The room as a pure state machine.
//!
//! A [`Room`] is only the latest [`Snapshot`] of each device. Seats, the [`Table`] and the score
//! derive from those, so two devices that hold the same snapshots show the same game, whatever
//! was dropped, repeated or reordered on the way.

mod commands;
mod players;
mod receiving;
mod snapshot;
mod status;
mod table;

use serde::{Deserialize, Serialize};
use ttt_game::Player;
use ttt_rules::{Seat, Shape};

pub use snapshot::{DeviceId, Snapshot, Wish};
pub use table::Table;

/// One device's knowledge of a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    device: DeviceId,
    /// At most one for each device, in order of first hearing.
    snapshots: Vec<Snapshot>,
}

impl Room {
    /// A new room, with this device as its host.
    pub fn host(device: DeviceId, player: Player, shape: Shape) -> Self {
        let mut room = Self::visit(device);
        room.sit(Seat::One, player, Table::new(shape));
        room
    }

    /// A room of which nothing is known yet.
    pub const fn visit(device: DeviceId) -> Self {
        Self {
            device,
            snapshots: Vec::new(),
        }
    }

    /// This device's seat. A watcher has none.
    pub fn seat(&self) -> Option<Seat> {
        let is_mine = |&seat: &Seat| self.occupant(seat).is_some_and(|s| s.device == self.device);
        Seat::ALL.into_iter().find(is_mine)
    }

    /// The snapshot to publish. A watcher has none.
    pub fn own(&self) -> Option<&Snapshot> {
        self.occupant(self.seat()?)
    }

    /// The latest word from whoever has this seat.
    ///
    /// Until the host has given the second seat away, a claim to it counts: this device's own, or
    /// else the first one heard. So a guest can play while the host's tab is closed.
    pub fn occupant(&self, seat: Seat) -> Option<&Snapshot> {
        let in_seat = |seat: Seat| self.snapshots.iter().filter(move |s| s.seat == seat);
        let host = in_seat(Seat::One).next()?;
        match (seat, host.guest) {
            (Seat::One, _) => Some(host),
            (Seat::Two, Some(guest)) => in_seat(seat).find(|s| s.device == guest),
            (Seat::Two, None) => in_seat(seat).min_by_key(|s| s.device != self.device),
        }
    }

    /// The table as it stands, once the host has been heard.
    pub fn table(&self) -> Option<Table> {
        let seated = Seat::ALL.into_iter().filter_map(|seat| self.occupant(seat));
        let latest = seated.map(|s| &s.table).max_by_key(|table| table.step)?;
        let wants_rematch = |seat| self.wish_at(seat, latest) == Some(Wish::Rematch);
        let rematch = latest
            .after_rematch()
            .filter(|_| Seat::ALL.into_iter().all(wants_rematch));
        Some(rematch.unwrap_or_else(|| latest.clone()))
    }

    /// What a seat has said about the table as it stands.
    pub fn wish(&self, seat: Seat) -> Option<Wish> {
        self.wish_at(seat, &self.table()?)
    }

    fn wish_at(&self, seat: Seat, table: &Table) -> Option<Wish> {
        self.occupant(seat).filter(|s| s.table == *table)?.wish
    }

    fn sit(&mut self, seat: Seat, player: Player, table: Table) {
        self.snapshots.push(Snapshot {
            device: self.device,
            revision: 0,
            stamp: 0,
            seat,
            player,
            guest: None,
            table,
            wish: None,
            left: false,
        });
    }

    fn known(&mut self, device: DeviceId) -> Option<&mut Snapshot> {
        self.snapshots.iter_mut().find(|s| s.device == device)
    }
}
