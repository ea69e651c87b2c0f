//! Online play, as components see it. The room itself lives in a worker.

use leptos::{ev::Event, prelude::*};
use ttt_online::{
    Invite,
    protocol::{Action, Command, Update},
};
use ttt_rules::Seat;

use super::{GameState, Trouble};
use crate::{address, live, storage::rooms};

/// The room that is on screen.
pub(super) struct Stay {
    pub invite: Invite,
    /// Whether this tab made the room.
    pub hosting: bool,
    /// Whether the last attempt to store the room worked.
    pub is_stored: bool,
    /// The worker's latest word.
    pub update: Update,
}

/// Where the game on screen is kept. Rounds of two venues are unrelated: no move leads from one to
/// the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Local,
    Joining,
    Room,
}

impl GameState {
    pub(crate) fn venue(self) -> Venue {
        match (self.is_online(), self.is_joining()) {
            (false, _) => Venue::Local,
            (true, true) => Venue::Joining,
            (true, false) => Venue::Room,
        }
    }

    /// Whether the screen shows a room instead of the local game.
    pub fn is_online(self) -> bool {
        self.stay.read().is_some()
    }

    /// Whether the room has yet to be found.
    pub fn is_joining(self) -> bool {
        self.room_is(|room| room.game.is_none())
    }

    /// Whether the room offers this action now.
    pub fn offers(self, action: Action) -> bool {
        self.room_is(|room| room.actions.contains(&action))
    }

    /// Whether the second seat is still free.
    pub fn awaits_guest(self) -> bool {
        self.room_is(|room| room.awaits_guest)
    }

    /// The link that opens this room; empty outside one.
    pub fn invite_link(self) -> String {
        let stay = self.stay.read();
        let link = stay
            .as_ref()
            .map(|stay| address::with_fragment(&stay.invite.fragment()));
        link.unwrap_or_default()
    }

    /// The invite's QR code, as SVG path data in a unit square.
    pub fn invite_qr_code(self) -> String {
        let stay = self.stay.read();
        stay.as_ref()
            .map(|stay| stay.update.qr_code.clone())
            .unwrap_or_default()
    }

    /// Copies the invite link.
    pub fn copy_invite(self) {
        self.copy_link(self.invite_link());
    }

    /// Makes a room on the current board, with this device as its host.
    pub fn play_online(self) {
        let mut secret = [0; 32];
        let crypto = window().crypto();
        if crypto
            .and_then(|c| c.get_random_values_with_u8_array(&mut secret))
            .is_ok()
        {
            self.enter_room(Invite(secret), true);
        }
    }

    /// Tells the other player, and returns to the local game.
    pub fn leave_room(self) {
        if self.is_online() {
            self.say_goodbye();
            self.show_local_game();
        }
    }

    /// Does something in the room. Reconnecting also restarts a worker that has failed.
    pub fn act(self, action: Action) {
        if let Some(invite) = self.current_invite() {
            self.connect(invite);
        }
        self.order(Command::Act(action));
    }

    /// This device's seat in the room.
    pub(super) fn room_seat(self) -> Option<Seat> {
        self.stay.read().as_ref()?.update.seat
    }

    pub(super) fn room_state(self) -> Option<String> {
        Some(self.stay.read().as_ref()?.update.state.clone())
    }

    pub(super) fn room_is(self, test: impl Fn(&Update) -> bool) -> bool {
        self.stay
            .read()
            .as_ref()
            .is_some_and(|stay| test(&stay.update))
    }

    pub(super) fn enter_room(self, invite: Invite, hosting: bool) {
        if self.current_invite() == Some(invite) {
            return;
        }
        self.report_room_problem("");
        self.say_goodbye();
        self.disconnect(invite);
        rooms::stop_leaving(&invite);
        let update = Update {
            state: "Connecting…".to_owned(),
            ..Update::default()
        };
        self.stay.set(Some(Stay {
            invite,
            hosting,
            is_stored: true,
            update,
        }));
        self.connect(invite);
    }

    fn say_goodbye(self) {
        if let Some(invite) = self.current_invite() {
            rooms::start_leaving(&invite);
            self.order(Command::Act(Action::Leave));
        }
    }

    pub(super) fn current_invite(self) -> Option<Invite> {
        self.stay.read().as_ref().map(|stay| stay.invite)
    }

    pub(super) fn start_following_rooms(self) {
        // A room that is opened off screen is left again, which also sends any move still owed.
        rooms::leaving().for_each(|invite| self.connect(invite));
        for event in ["online", "offline", "pageshow", "visibilitychange"] {
            live::on_window(event, move |_: Event| {
                if !document().hidden() {
                    self.order_all(&Command::Act(Action::Reconnect));
                }
            });
        }
        live::on_window("storage", move |event: web_sys::StorageEvent| {
            match self.current_invite() {
                Some(invite) if rooms::was_left(&invite, &event) => {
                    self.disconnect(invite);
                    self.show_local_game();
                }
                Some(invite) if rooms::was_forgotten(&invite, &event) => {
                    self.order(Command::Act(Action::Leave));
                    self.show_local_game();
                }
                _ => {}
            }
            self.order_all(&Command::Stored);
        });
    }

    pub(super) fn show_local_game(self) {
        self.dismiss(&Trouble::ReviewInOnlineRound);
        self.report_room_problem("");
        self.stay.set(None);
        self.show_review(None);
        address::replace("");
    }
}
