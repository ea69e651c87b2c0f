//! The client of the online worker: passes orders on, and stores what it is told to.

use leptos::prelude::*;
use ttt_online::{
    Invite,
    protocol::{Action, Command, Order, READY, Update},
};

use super::{GameState, Trouble};
use crate::{
    address,
    storage::rooms,
    worker::{self, Worker},
};

const FAILED: &str = "Online play failed to load or has stopped.";

/// A room's worker. It outlives the player's stay until a relay has the news that they left.
pub(super) struct Connection {
    invite: Invite,
    worker: Worker,
    is_ready: bool,
}

impl Connection {
    fn post(&self, command: Command) {
        if self.is_ready {
            let stored = rooms::read(&self.invite);
            self.worker.post(&Order { command, stored }.encode());
        }
    }
}

impl GameState {
    /// Starts a worker for a room, unless it has one.
    pub(super) fn connect(self, invite: Invite) {
        if self.is_worker_ready(invite).is_some() {
            return;
        }
        let listen = move |message: Option<String>| self.hear_room(invite, message.as_deref());
        let Some(worker) = Worker::spawn("online", listen) else {
            return listen(None);
        };
        self.connections.write_value().push(Connection {
            invite,
            worker,
            is_ready: false,
        });
        let give_up_if_silent = move || {
            if self.is_worker_ready(invite) == Some(false) {
                listen(None);
            }
        };
        set_timeout(give_up_if_silent, worker::PATIENCE);
    }

    pub(super) fn disconnect(self, invite: Invite) {
        self.connections
            .write_value()
            .retain(|c| c.invite != invite);
    }

    /// Sends a command to the room on screen.
    pub(super) fn order(self, command: Command) {
        self.order_room(self.current_invite(), &command);
    }

    pub(super) fn order_all(self, command: &Command) {
        for connection in self.connections.read_value().iter() {
            connection.post(command.clone());
        }
    }

    pub(super) fn report_room_problem(self, problem: &str) {
        if self.room_is(|room| room.problem != problem) {
            self.dismiss_all(|trouble| matches!(trouble, Trouble::Room(_)));
            if !problem.is_empty() {
                self.raise(Trouble::Room(problem.to_owned()));
            }
        }
    }

    /// `None` if the room has no worker.
    fn is_worker_ready(self, invite: Invite) -> Option<bool> {
        let connections = self.connections.try_read_value()?;
        let connection = connections.iter().find(|c| c.invite == invite)?;
        Some(connection.is_ready)
    }

    fn order_room(self, invite: Option<Invite>, command: &Command) {
        let connections = self.connections.read_value();
        if let Some(connection) = connections.iter().find(|c| Some(c.invite) == invite) {
            connection.post(command.clone());
        }
    }

    fn hear_room(self, invite: Invite, message: Option<&str>) {
        if self.stay.is_disposed() {
            return;
        }
        if message == Some(READY) {
            return self.open_room(invite);
        }
        let is_on_screen = self.current_invite() == Some(invite);
        let update = message.and_then(Update::decode);
        if update.as_ref().is_some_and(|update| update.is_finished) {
            rooms::stop_leaving(&invite);
        }
        let update = update.unwrap_or_else(|| Update {
            actions: vec![Action::Reconnect],
            is_finished: true,
            state: FAILED.to_owned(),
            problem: FAILED.to_owned(),
            ..Update::default()
        });

        if !update.save.is_empty() {
            // A room that was forgotten on the way out must not be stored again.
            if is_on_screen || !rooms::read(&invite).is_empty() {
                self.store_room(&invite, &update.save);
            }
            self.order_room(Some(invite), &Command::Saved);
        }
        if update.is_finished {
            self.disconnect(invite);
        }
        if is_on_screen && update.is_finished && update.game.is_some() {
            // Another tab has left the room.
            self.show_local_game();
        } else if is_on_screen {
            self.show_update(invite, update);
        }
    }

    /// A failure is reported once, when the room is first stored or stops being storable.
    fn store_room(self, invite: &Invite, text: &str) {
        let is_stored = rooms::write(invite, text).is_ok();
        let mut stay = self.stay.write();
        if let Some(stay) = stay.as_mut().filter(|stay| stay.invite == *invite)
            && std::mem::replace(&mut stay.is_stored, is_stored)
            && !is_stored
        {
            self.raise(Trouble::RoomNotStored);
        }
    }

    fn open_room(self, invite: Invite) {
        for connection in self.connections.write_value().iter_mut() {
            connection.is_ready |= connection.invite == invite;
        }
        let hosting = self
            .stay
            .read()
            .as_ref()
            .filter(|s| s.invite == invite)
            .map(|s| s.hosting);
        let open = Command::Open {
            link: address::with_fragment(&invite.fragment()),
            hosting: hosting == Some(true),
            game: Box::new(self.game.get()),
        };
        self.order_room(Some(invite), &open);
        // The player left before this worker had loaded.
        if hosting.is_none() {
            self.order_room(Some(invite), &Command::Act(Action::Leave));
        }
    }

    fn show_update(self, invite: Invite, update: Update) {
        let is_in_play = update
            .game
            .as_ref()
            .is_some_and(|game| game.round().turn().is_some());
        // Only a room that exists is worth coming back to.
        if self.is_joining() && update.game.is_some() {
            rooms::set_current(&invite);
            if !self.is_reviewing() {
                address::replace(&invite.fragment());
            }
        }
        if is_in_play && self.is_reviewing() {
            self.close_review();
            if self.is_joining() {
                self.raise(Trouble::ReviewInOnlineRound);
            }
        } else if !is_in_play {
            self.dismiss(&Trouble::ReviewInOnlineRound);
        }
        if self.room_is(|room| room.state != update.state) {
            self.clear_notice();
        }
        self.report_room_problem(&update.problem);
        if let Some(stay) = &mut *self.stay.write() {
            stay.update = update;
        }
    }
}
