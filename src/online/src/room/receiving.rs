//! Snapshots from elsewhere: from other devices, which are checked, and from this one's tabs.

use std::cmp::Ordering;

use ttt_game::Choice;
use ttt_rules::Seat;

use super::{Room, Snapshot, Table, Wish};

/// The players, and room for rival claims heard before the host's word on them.
const MAX_SNAPSHOTS: usize = 16;

impl Room {
    /// Takes in another device's snapshot. One that is old or breaks the rules changes nothing.
    pub fn receive(&mut self, snapshot: Snapshot) {
        if snapshot.device == self.device || !self.accepts(&snapshot) {
            return;
        }
        let device = snapshot.device;
        self.keep(snapshot);
        if self
            .own()
            .is_some_and(|own| own.seat == Seat::One && own.guest.is_none())
        {
            self.revise(|own| own.guest = Some(device));
        }
    }

    /// Takes in what another tab of this device has stored. Both tabs end with the same room.
    pub fn merge(&mut self, stored: Self) {
        if stored.device != self.device {
            // Two tabs opened a new invite at once, and the one that stored last names the device.
            *self = stored;
            return;
        }
        for snapshot in stored.snapshots {
            self.merge_snapshot(snapshot);
        }
    }

    /// Takes in a snapshot of this device's own from a relay, and says whether it held a step that
    /// was missing here. That happens after a reload if storage was full.
    pub fn recover(&mut self, snapshot: &Snapshot) -> bool {
        if snapshot.device != self.device {
            return false;
        }
        let before = self.known(self.device).map(|own| own.table.step);
        self.merge_snapshot(snapshot.clone());
        before < Some(snapshot.table.step)
    }

    fn merge_snapshot(&mut self, theirs: Snapshot) {
        let is_own = theirs.device == self.device;
        let Some(ours) = self.known(theirs.device) else {
            return self.keep(theirs);
        };
        let (mut ahead, behind) = match progress(ours).cmp(&progress(&theirs)) {
            Ordering::Greater => (ours.clone(), theirs),
            _ => (theirs, ours.clone()),
        };
        // The other may have been published, so what replaces it must outrank it: by revision for
        // the other player, and by stamp for the relays.
        let is_outranked = ahead.revision <= behind.revision
            || ahead.stamp == behind.stamp
            || (ahead.table.step > behind.table.step && ahead.stamp < behind.stamp);
        if is_own && ahead != behind && is_outranked {
            ahead.revision = ahead.revision.max(behind.revision).saturating_add(1);
            ahead.stamp = ahead.stamp.max(behind.stamp).saturating_add(1);
        }
        *ours = ahead;
    }

    /// Whether this room holds all that `other` does, in whatever order it was heard.
    pub fn covers(&self, other: &Self) -> bool {
        self.device == other.device && other.snapshots.iter().all(|s| self.snapshots.contains(s))
    }

    fn keep(&mut self, snapshot: Snapshot) {
        match self.known(snapshot.device) {
            Some(known) => *known = snapshot,
            None => self.snapshots.push(snapshot),
        }
    }

    fn accepts(&self, snapshot: &Snapshot) -> bool {
        let earlier = self.snapshots.iter().find(|s| s.device == snapshot.device);
        let fits = match earlier {
            Some(earlier) => succeeds(snapshot, earlier),
            None => self.has_room_for(snapshot),
        };
        // A watcher may have missed any number of steps, so only players can check each one.
        fits && (self.seat() != Some(snapshot.seat.other())
            || self.loses_seat_by(snapshot)
            || self.is_reachable(&snapshot.table, snapshot.seat))
    }

    fn has_room_for(&self, newcomer: &Snapshot) -> bool {
        match (newcomer.seat, self.occupant(Seat::One)) {
            (Seat::One, host) => host.is_none(),
            (
                Seat::Two,
                Some(&Snapshot {
                    guest: Some(guest), ..
                }),
            ) => guest == newcomer.device,
            (Seat::Two, _) => self.snapshots.len() < MAX_SNAPSHOTS,
        }
    }

    fn loses_seat_by(&self, snapshot: &Snapshot) -> bool {
        snapshot.seat == Seat::One && snapshot.guest.is_some_and(|guest| guest != self.device)
    }

    /// Whether the opponent, in `seat`, could hold `theirs` without a further step from this side.
    fn is_reachable(&self, theirs: &Table, seat: Seat) -> bool {
        let Some(ours) = self.table() else {
            return false;
        };
        let is_next = |from: &Table| from == theirs || from.leads_to(theirs, seat);
        let by_agreement = match self.wish(seat.other()) {
            Some(Wish::Rematch) => ours.after_rematch().is_some_and(|next| is_next(&next)),
            Some(Wish::TakeBack) => ours.after_take_back().as_ref() == Some(theirs),
            _ => false,
        };
        theirs.step < ours.step || is_next(&ours) || by_agreement
    }
}

/// Whether one device could have written `later` after `earlier`.
fn succeeds(later: &Snapshot, earlier: &Snapshot) -> bool {
    later.revision > earlier.revision
        && later.seat == earlier.seat
        && earlier.guest.is_none_or(|guest| later.guest == Some(guest))
        && (later.table.step > earlier.table.step
            || (later.table == earlier.table && earlier.wish.is_none_or(|w| later.wish == Some(w))))
}

/// Orders snapshots of one device so that no step, given seat or wish is ever undone. The rest only
/// breaks ties, so that two tabs never each prefer the other's.
fn progress(s: &Snapshot) -> impl Ord + use<> {
    let tie_break = (
        s.stamp,
        s.left,
        s.player.name.to_string(),
        s.player.token.key(),
    );
    (
        s.table.step,
        s.guest.is_some(),
        s.wish.is_some(),
        s.revision,
        tie_break,
    )
}
