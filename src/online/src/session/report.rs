//! What the page is told.

use ttt_rules::Seat;

use super::Session;
use crate::{
    ListError,
    nostr::Relay,
    protocol::{RoomProblem, RoomReport, RoomStatus},
};

impl Session {
    pub(super) fn report(&self) -> RoomReport {
        let status = self.status();
        let is_unreachable = matches!(
            status,
            RoomStatus::Unreachable | RoomStatus::UnreachableWithSeat
        );
        // Retry stays through the attempt it starts, so that focus is not moved to the board.
        let is_retrying = self.reported.can_retry
            && matches!(status, RoomStatus::Connecting | RoomStatus::Reconnecting);
        RoomReport {
            view: self.room.view(),
            status,
            problem: self.problem(is_unreachable),
            can_retry: is_unreachable || is_retrying,
            is_finished: self.is_finished(),
            qr_code: self.qr_code.clone(),
            to_store: None,
        }
    }

    /// Whether this device has left, in any tab, and has done what it can to say so.
    fn is_finished(&self) -> bool {
        let has_left = self.is_leaving || self.room.own().is_some_and(|own| own.left);
        let has_no_relays = self
            .list_error
            .is_some_and(|error| error != ListError::Offline);
        let was_never_seen =
            !self.is_resumed && !self.has_caught_up && self.room.occupant(Seat::Two).is_none();
        has_left && (self.is_delivered() || has_no_relays || was_never_seen)
    }

    fn is_delivered(&self) -> bool {
        let Some(own) = self.room.own() else {
            return true;
        };
        self.sealed.as_ref().is_some_and(|(snapshot, event)| {
            snapshot == own && self.relays.iter().any(|relay| relay.holds(event))
        })
    }

    fn status(&self) -> RoomStatus {
        // A relay that has worked gets a second try before it counts as gone.
        let tries = if self.has_caught_up { 2 } else { 1 };
        let all_failed = self.relays.iter().all(|relay| relay.failures >= tries);
        if self.relays.iter().any(Relay::is_working) {
            if self.is_delivered() {
                self.room.status()
            } else {
                RoomStatus::Sending
            }
        } else if self.list_error.is_some() || (all_failed && !self.relays.is_empty()) {
            match self.room.seat() {
                Some(_) => RoomStatus::UnreachableWithSeat,
                None => RoomStatus::Unreachable,
            }
        } else if self.has_caught_up {
            RoomStatus::Reconnecting
        } else {
            RoomStatus::Connecting
        }
    }

    fn problem(&self, is_unreachable: bool) -> Option<RoomProblem> {
        let clock_is_blamed = self.relays.iter().any(|relay| relay.blames_clock);
        match self.list_error {
            Some(error) if error != ListError::Offline => Some(RoomProblem::NotSetUp(error)),
            _ if self.store_is_unreadable => Some(RoomProblem::UnreadableSeat),
            _ if is_unreachable && clock_is_blamed => Some(RoomProblem::WrongClock),
            _ => None,
        }
    }
}
