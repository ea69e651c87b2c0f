//! The client of the online workers: passes commands on, and stores what it is told to.

use std::rc::Rc;

use leptos::{ev, prelude::*};
use ttt_game::Player;
use ttt_online::{
    Invite,
    protocol::{Action, RoomCommand, RoomReport, RoomRequest},
};
use ttt_rules::{Seat, Shape};
use web_sys::StorageEvent;

use super::{
    storage::rooms as stored,
    worker::{Worker, WorkerEvent},
};
use crate::browser::{address, on_window};

/// What happens in the room that was entered.
pub enum RoomEvent {
    Report(Box<RoomReport>),
    /// The worker failed. [`Action::Reconnect`] starts another.
    Stopped,
    /// Another tab has left the room or forgotten it.
    LeftElsewhere,
}

/// The room that was entered, and how.
#[derive(Clone)]
struct Entry {
    invite: Invite,
    player: Player,
    hosting: Option<Shape>,
    listen: Rc<dyn Fn(RoomEvent)>,
}

type RoomWorker = Worker<RoomRequest, RoomReport>;

#[derive(Clone, Copy)]
pub struct RoomClient {
    entry: StoredValue<Option<Entry>, LocalStorage>,
    /// A worker outlives the entry until a relay has the news that the player left.
    workers: StoredValue<Vec<(Invite, RoomWorker)>, LocalStorage>,
    is_unstored: RwSignal<bool>,
}

impl RoomClient {
    pub fn new() -> Self {
        let client = Self {
            entry: StoredValue::new_local(None),
            workers: StoredValue::new_local(Vec::new()),
            is_unstored: RwSignal::new(false),
        };
        // Opening a room only to leave it also sends any move that is still owed.
        for invite in stored::leaving() {
            client.connect(invite, Player::default_for(Seat::One), None);
            client.post(invite, RoomCommand::Act(Action::Leave));
        }
        on_window(ev::online, move |_| client.wake());
        on_window(ev::offline, move |_| client.wake());
        on_window(ev::pageshow, move |_| client.wake());
        on_window(ev::visibilitychange, move |_| client.wake());
        on_window(ev::storage, move |event| client.follow_other_tabs(&event));
        client
    }

    /// The room that was entered last, in any tab or visit, and not left.
    pub fn remembered() -> Option<Invite> {
        stored::current()
    }

    /// Whether the last attempt to store the entered room failed.
    pub fn is_unstored(self) -> bool {
        self.is_unstored.get()
    }

    /// Leaves any other room for this one. With a shape, this device makes the room.
    pub fn enter(
        self,
        invite: Invite,
        player: Player,
        hosting: Option<Shape>,
        listen: impl Fn(RoomEvent) + 'static,
    ) {
        self.leave();
        self.disconnect(invite);
        stored::stop_leaving(&invite);
        self.entry.set_value(Some(Entry {
            invite,
            player: player.clone(),
            hosting,
            listen: Rc::new(listen),
        }));
        self.connect(invite, player, hosting);
    }

    /// Tells the other player, now or on a later visit.
    pub fn leave(self) {
        if let Some(entry) = self.take_entry() {
            stored::start_leaving(&entry.invite);
            self.post(entry.invite, RoomCommand::Act(Action::Leave));
        }
    }

    /// Sends a command to the entered room, whose worker is restarted if it has stopped.
    pub fn send(self, command: RoomCommand) {
        if let Some(entry) = self.entry.get_value() {
            if !self.invites().contains(&entry.invite) {
                self.connect(entry.invite, entry.player, entry.hosting);
            }
            self.post(entry.invite, command);
        }
    }

    fn connect(self, invite: Invite, player: Player, hosting: Option<Shape>) {
        let Some(worker) = Worker::spawn("online", move |event| self.hear(invite, event)) else {
            return self.hear(invite, WorkerEvent::Failed);
        };
        self.workers.write_value().push((invite, worker));
        let link = address::with_fragment(&invite.fragment());
        self.post(
            invite,
            RoomCommand::Open {
                link,
                player,
                hosting,
            },
        );
    }

    fn disconnect(self, invite: Invite) {
        self.workers
            .write_value()
            .retain(|(room, _)| *room != invite);
    }

    fn post(self, invite: Invite, command: RoomCommand) {
        let workers = self.workers.read_value();
        if let Some((_, worker)) = workers.iter().find(|(room, _)| *room == invite) {
            let stored = stored::read(&invite);
            worker.post(&RoomRequest { command, stored });
        }
    }

    fn post_to_all(self, command: &RoomCommand) {
        for invite in self.invites() {
            self.post(invite, command.clone());
        }
    }

    fn invites(self) -> Vec<Invite> {
        self.workers
            .read_value()
            .iter()
            .map(|(invite, _)| *invite)
            .collect()
    }

    fn take_entry(self) -> Option<Entry> {
        self.is_unstored.set(false);
        self.entry.write_value().take()
    }

    fn hear(self, invite: Invite, event: WorkerEvent<RoomReport>) {
        let entry = self
            .entry
            .get_value()
            .filter(|entry| entry.invite == invite);
        let event = match event {
            WorkerEvent::Ready => return,
            WorkerEvent::Failed => {
                self.disconnect(invite);
                RoomEvent::Stopped
            }
            WorkerEvent::Message(report) => self.act_on(invite, report, entry.is_some()),
        };
        if let Some(entry) = entry {
            (entry.listen)(event);
        }
    }

    fn act_on(self, invite: Invite, report: RoomReport, is_entered: bool) -> RoomEvent {
        if let Some(text) = &report.to_store {
            if is_entered {
                self.is_unstored.set(stored::write(&invite, text).is_err());
            } else if stored::read(&invite).is_some() {
                // A room that was forgotten on the way out must not be stored again.
                let _ = stored::write(&invite, text);
            }
            self.post(invite, RoomCommand::WriteEnded);
        }
        if !report.is_finished {
            return RoomEvent::Report(Box::new(report));
        }
        stored::stop_leaving(&invite);
        self.disconnect(invite);
        if is_entered {
            self.take_entry();
        }
        RoomEvent::LeftElsewhere
    }

    /// Makes the entered room the one to come back to. Only a room that exists is worth it.
    pub fn remember(self) {
        if let Some(entry) = &*self.entry.read_value() {
            stored::set_current(&entry.invite);
        }
    }

    /// A socket can be dead after a sleep or a change of network, and still read as open.
    fn wake(self) {
        if !document().hidden() {
            self.post_to_all(&RoomCommand::Act(Action::Reconnect));
        }
    }

    fn follow_other_tabs(self, event: &StorageEvent) {
        if let Some(Entry { invite, listen, .. }) = self.entry.get_value() {
            let was_left = stored::was_left(&invite, event);
            if was_left || stored::was_forgotten(&invite, event) {
                // A tab that leaves tells the other player itself. One that forgets can't.
                if was_left {
                    self.disconnect(invite);
                }
                self.post(invite, RoomCommand::Act(Action::Leave));
                self.take_entry();
                listen(RoomEvent::LeftElsewhere);
            }
        }
        self.post_to_all(&RoomCommand::StorageChanged);
    }
}
