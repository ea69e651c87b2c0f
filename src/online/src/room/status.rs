//! How play stands in a room, for this device.

use ttt_rules::Seat;

use super::{Room, Wish};
use crate::protocol::{RoomStatus, RoomView};

impl Room {
    /// The game, once the host has been heard.
    pub(crate) fn view(&self) -> Option<RoomView> {
        let table = self.table()?;
        Some(RoomView {
            players: self.players()?,
            score: table.score(),
            round: table.round,
            seat: self.seat(),
            actions: self.actions(),
            awaits_guest: self.seat().is_some() && self.occupant(Seat::Two).is_none(),
        })
    }

    /// The status while the relays are up to date.
    pub(crate) fn status(&self) -> RoomStatus {
        let Some(table) = self.table() else {
            return RoomStatus::NotFound;
        };
        let has_left = |&seat: &Seat| self.occupant(seat).is_some_and(|player| player.left);
        let Some(me) = self.seat() else {
            let leaver = Seat::ALL.into_iter().find(has_left);
            return leaver.map_or(RoomStatus::Watching, RoomStatus::WatchingAfterLeaving);
        };
        let them = me.other();
        match (self.wish(me), self.wish(them)) {
            _ if self.occupant(them).is_none() => RoomStatus::AwaitingGuest,
            _ if has_left(&them) => RoomStatus::Left(them),
            (Some(Wish::Rematch), _) => RoomStatus::RematchAskedOf(them),
            (_, Some(Wish::Rematch)) => RoomStatus::RematchAskedBy(them),
            (Some(Wish::TakeBack), Some(Wish::NoTakeBack)) => RoomStatus::TakeBackRefusedBy(them),
            (Some(Wish::TakeBack), _) => RoomStatus::TakeBackAskedOf(them),
            (None, Some(Wish::TakeBack)) => RoomStatus::TakeBackAskedBy(them),
            _ if table.round.turn() == Some(me) => RoomStatus::YourTurn,
            _ if table.round.turn() == Some(them) => RoomStatus::TheirTurn,
            _ => RoomStatus::RoundOver,
        }
    }
}
