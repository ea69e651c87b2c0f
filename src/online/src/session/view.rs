//! What the page is told.

use ttt_game::Game;
use ttt_rules::Seat;

use super::Session;
use crate::{
    ListError,
    nostr::Relay,
    protocol::{Action, Update},
    wording::{self, Network},
};

impl Session {
    pub(super) fn update(&self) -> Update {
        let network = self.network();
        let mut actions = self.room.actions();
        // Retry stays through the attempt it starts, so that focus is not moved to the board.
        let is_retrying = self.shown.actions.contains(&Action::Reconnect)
            && matches!(network, Network::Connecting | Network::Reconnecting);
        if network == Network::Unreachable || is_retrying {
            actions.push(Action::Reconnect);
        }
        let game = self.room.players().zip(self.room.table());
        Update {
            game: game.map(|(players, table)| Game::of(players, table.score(), table.round)),
            seat: self.room.seat(),
            actions,
            awaits_guest: self.room.seat().is_some() && self.room.occupant(Seat::Two).is_none(),
            is_finished: self.is_finished(),
            state: wording::state(&self.room, network),
            problem: self.problem(network),
            qr_code: self.qr_code.clone(),
            save: String::new(),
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

    fn network(&self) -> Network {
        // A relay that has worked gets a second try before it counts as gone.
        let tries = if self.has_caught_up { 2 } else { 1 };
        let all_failed = self.relays.iter().all(|relay| relay.failures >= tries);
        if self.relays.iter().any(Relay::is_working) {
            if self.is_delivered() {
                Network::UpToDate
            } else {
                Network::Sending
            }
        } else if self.list_error.is_some() || (all_failed && !self.relays.is_empty()) {
            Network::Unreachable
        } else if self.has_caught_up {
            Network::Reconnecting
        } else {
            Network::Connecting
        }
    }

    fn problem(&self, network: Network) -> String {
        let clock_is_blamed = self.relays.iter().any(|relay| relay.blames_clock);
        match self.list_error {
            Some(error) if error != ListError::Offline => {
                format!("Online play is not set up here: {error}.")
            }
            _ if self.store_is_unreadable => "Your saved seat in this game is damaged or from a \
                newer version, so you can only watch. It is left as it is."
                .to_owned(),
            _ if network == Network::Unreachable && clock_is_blamed => "The relays say that this \
                device's clock is wrong. Set the date and time, then retry."
                .to_owned(),
            _ => String::new(),
        }
    }
}
