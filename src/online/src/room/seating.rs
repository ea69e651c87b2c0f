//! Who sits where, as it follows from the scoresheets.

use ttt_rules::Seat;

use super::{
    Room, Scoresheet,
    old_pages::FREE_SEATS,
    scoresheet::{Opposite, Seating},
};
use crate::Millis;

/// The time of a claim that was given up and made again, which ranks behind any other.
pub(super) const LAST_CLAIM: Millis = Millis::MAX;

impl Room {
    pub(super) fn seating(&self) -> Option<Seating> {
        let first = |host, guest| Seating {
            changes: 0,
            host,
            guest,
            displaced: None,
        };
        let by_founder = || {
            let host = &self.founder()?.snapshot;
            let has_stayed = |&guest: &_| {
                !self
                    .scoresheet_of(guest)
                    .is_some_and(|s| self.has_yielded(s))
            };
            Some(first(host.device, host.guest.filter(has_stayed)))
        };
        // The host's own word may be lost for good, and the room must outlive that.
        let by_guest = || {
            let guest = self.earliest_claim()?;
            Some(first(guest.opposite()?.device, Some(guest.device())))
        };
        self.changed_seating().or_else(by_founder).or_else(by_guest)
    }

    pub(super) fn changed_seating(&self) -> Option<Seating> {
        self.scoresheets
            .iter()
            .filter_map(Scoresheet::seating)
            .max()
    }

    /// The device that made the room, as far as is known here.
    pub(super) fn founder(&self) -> Option<&Scoresheet> {
        self.scoresheets.iter().find(|s| s.is_founding())
    }

    /// Until the host has given the second seat away, the earliest claim to it counts. So a guest
    /// can play while the host's tab is closed.
    pub(super) fn seated(&self, seat: Seat) -> Option<&Scoresheet> {
        match self.seating()?.devices()[seat] {
            Some(device) => self.scoresheet_of(device),
            None => self.earliest_claim(),
        }
    }

    /// Between claims of the same time, this device's own comes first, and then the first heard.
    pub(super) fn earliest_claim(&self) -> Option<&Scoresheet> {
        let claims = self
            .scoresheets
            .iter()
            .filter(|s| s.claim().is_some() && !self.has_given_up(s));
        claims.min_by_key(|s| (s.claim(), s.device() != self.device))
    }

    /// Whether this is a guest who left before their first move, and so freed the seat. The host
    /// starts the first round, so that move is its second.
    pub(super) fn has_given_up(&self, guest: &Scoresheet) -> bool {
        let table = &guest.snapshot.table;
        guest.snapshot.left
            && guest.claim().is_some()
            && table.score().rounds() == 0
            && table.round.moves().len() < 2
            && guest.understands(FREE_SEATS)
            && self.changed_seating().is_none()
            && self
                .founder()
                .is_some_and(|host| host.understands(FREE_SEATS))
    }

    /// Whether this guest has given the seat up, and not come back before anyone else claimed it.
    fn has_yielded(&self, guest: &Scoresheet) -> bool {
        let is_behind = guest.claim() == Some(LAST_CLAIM) && self.earliest_claim() != Some(guest);
        is_behind || self.has_given_up(guest)
    }

    /// Who sits opposite this device.
    pub(super) fn opposite(&self) -> Option<Opposite> {
        let friend = &self.seated(self.seat()?.other())?.snapshot;
        Some(Opposite {
            device: friend.device,
            player: friend.player.clone(),
        })
    }
}
