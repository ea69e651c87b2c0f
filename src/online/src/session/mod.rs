//! One tab in one room: the [`Room`], its keys and its relays, wired together without any I/O.

mod record;
mod report;

use ttt_game::Player;

use crate::{
    Invite, ListError, Millis, Random, SocketCommand, SocketEvent,
    nostr::{Event, Heard, Keys, Relay, read_list},
    protocol::{Action, RoomCommand, RoomReport, RoomRequest},
    qr,
    room::{Room, Snapshot},
};

/// How often to ask for `relays.json` until it arrives.
const LIST_RETRY: Millis = 10_000;
/// Some relays refuse events that are not recent, so an older stamp is renewed on connecting.
const FRESH_SECONDS: u64 = 300;

/// Something that happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stimulus {
    /// The page spoke.
    Request(RoomRequest),
    /// The text of `relays.json` arrived, or did not.
    List(Result<String, ListError>),
    /// Something happened on the socket of the relay with this index.
    Socket(usize, SocketEvent),
    /// Time passed.
    Tick,
}

/// Something to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Tell the page.
    Report(Box<RoomReport>),
    /// Fetch `relays.json`.
    FetchList,
    /// Work the socket of the relay with this index.
    Socket(usize, SocketCommand),
}

/// One tab's part in a room, from entering to leaving.
pub struct Session {
    room: Room,
    keys: Keys,
    random: Random,
    qr_code: String,
    /// Who sits down if the second seat turns out to be free.
    player: Player,
    relays: Vec<Relay>,
    list_error: Option<ListError>,
    list_asked_at: Option<Millis>,
    /// Whether any relay has ever sent all it holds, so that a claim to the seat would be known.
    has_caught_up: bool,
    is_leaving: bool,
    /// Whether an earlier session stored the room, and so may have published it.
    is_resumed: bool,
    /// The room as storage has it, or soon will.
    stored: Option<Room>,
    store_is_unreadable: bool,
    /// Nothing new is published while this is above zero: storage is the master copy.
    writes_in_flight: u32,
    /// The last snapshot sealed. Sending the same event again is harmless, and costs no signing.
    sealed: Option<(Snapshot, Event)>,
    reported: RoomReport,
}

impl Session {
    /// Enters the room that a [`RoomCommand::Open`] names. Follow it with any [`Stimulus`].
    pub fn enter(request: &RoomRequest, now: Millis, random: Random) -> Option<Self> {
        let RoomCommand::Open {
            link,
            player,
            hosting,
        } = &request.command
        else {
            return None;
        };
        let invite = Invite::read(&link[link.find('#')?..])?.ok()?;
        let mut device = [0; 4];
        random(&mut device);
        let device = u32::from_le_bytes(device);

        let stored = request.stored.as_deref().and_then(record::read);
        let mut session = Self {
            room: match (&stored, *hosting) {
                (Some(room), _) => room.clone(),
                (None, Some(shape)) => Room::host(device, player.clone(), shape),
                (None, None) => Room::visit(device),
            },
            keys: Keys::derive(&invite, random)?,
            random,
            qr_code: qr::path(link),
            player: player.clone(),
            relays: Vec::new(),
            list_error: None,
            list_asked_at: None,
            has_caught_up: false,
            is_leaving: false,
            is_resumed: stored.is_some(),
            store_is_unreadable: stored.is_none() && request.stored.is_some(),
            stored,
            writes_in_flight: 0,
            sealed: None,
            reported: RoomReport::default(),
        };
        session.change_room(now, |room, _| room.come_back());
        Some(session)
    }

    /// Takes in one event, and says what to do about it.
    pub fn react(&mut self, stimulus: Stimulus, now: Millis) -> Vec<Effect> {
        match stimulus {
            Stimulus::Request(request) => self.obey(request, now),
            Stimulus::List(text) => self.take_list(text),
            Stimulus::Socket(index, event) => self.hear(index, event, now),
            Stimulus::Tick => {}
        }

        let mut effects = Vec::new();
        let to_store = self.text_to_store();
        let is_list_due = self
            .list_asked_at
            .is_none_or(|at| now.abs_diff(at) > LIST_RETRY);
        if self.relays.is_empty() && is_list_due {
            if self.list_asked_at.replace(now).is_some() {
                self.list_error.get_or_insert(ListError::Offline);
            }
            effects.push(Effect::FetchList);
        }
        self.advance_relays(now, &mut effects);

        let report = self.report();
        if report != self.reported || to_store.is_some() {
            self.reported = report.clone();
            effects.push(Effect::Report(Box::new(RoomReport { to_store, ..report })));
        }
        effects
    }

    fn obey(&mut self, RoomRequest { command, stored }: RoomRequest, now: Millis) {
        if let Some(room) = stored.as_deref().and_then(record::read) {
            self.room.merge(room.clone());
            // The other tab may have written over something that this one had stored.
            if command == RoomCommand::StorageChanged {
                self.stored = Some(room);
            }
        }
        match command {
            RoomCommand::Play(square) => self.change_room(now, |room, _| room.play(square)),
            RoomCommand::Act(Action::Reconnect) => self.reconnect(now),
            RoomCommand::Act(action) => {
                self.is_leaving |= action == Action::Leave;
                self.change_room(now, |room, _| room.act(action));
            }
            RoomCommand::EditPlayer(player) => {
                self.change_room(now, |room, _| room.set_player(player))
            }
            RoomCommand::WriteEnded => {
                self.writes_in_flight = self.writes_in_flight.saturating_sub(1)
            }
            RoomCommand::StorageChanged | RoomCommand::Open { .. } => {}
        }
    }

    fn reconnect(&mut self, now: Millis) {
        // After the clock is put right, a stamp from the wrong one would still be refused.
        if self.relays.iter().any(|relay| relay.blames_clock)
            && !self.relays.iter().any(Relay::is_working)
        {
            self.room.restamp(now / 1000);
        }
        (self.list_error, self.list_asked_at) = (None, None);
        self.relays.iter_mut().for_each(Relay::reconnect);
    }

    fn take_list(&mut self, text: Result<String, ListError>) {
        if self.relays.is_empty() {
            let urls = text.and_then(|text| read_list(&text));
            self.list_error = urls.as_ref().err().copied();
            self.relays
                .extend(urls.into_iter().flatten().map(Relay::new));
        }
    }

    fn hear(&mut self, index: usize, event: SocketEvent, now: Millis) {
        let is_stale = |own: &Snapshot| own.stamp.saturating_add(FRESH_SECONDS) < now / 1000;
        if event == SocketEvent::Opened && self.room.own().is_some_and(is_stale) {
            self.room.restamp(now / 1000);
        }
        let jitter = self.jitter();
        let relay = self.relays.get_mut(index);
        let snapshot = match relay.and_then(|relay| relay.hear(event, &self.keys, now, jitter)) {
            Some(Heard::Event(event)) => self.keys.open(&event),
            Some(Heard::CaughtUp) => {
                self.has_caught_up = true;
                None
            }
            None => return,
        };
        // The other player's snapshot may have been refused for following steps not yet known here.
        if snapshot
            .as_ref()
            .is_some_and(|snapshot| self.room.recover(snapshot))
        {
            self.relays.iter_mut().for_each(Relay::list_again);
        }
        if let (Some(own), Some(relay)) = (self.room.own(), self.relays.get_mut(index))
            && snapshot.as_ref() == Some(own)
        {
            relay.note_echo(own.stamp);
        }
        let may_claim = self.has_caught_up && !self.store_is_unreadable && !self.is_leaving;
        self.change_room(now, |room, player| {
            if let Some(snapshot) = snapshot {
                room.receive(snapshot);
            }
            if may_claim {
                room.claim_seat(player);
            }
        });
    }

    /// Of two events in one second a relay may keep either, so each change gets a later stamp.
    fn change_room(&mut self, now: Millis, change: impl FnOnce(&mut Room, &Player)) {
        let before = self.room.own().cloned();
        change(&mut self.room, &self.player);
        if let Some(own) = self.room.own().filter(|&own| Some(own) != before.as_ref()) {
            self.room
                .restamp(own.stamp.saturating_add(1).max(now / 1000));
        }
    }

    /// The text for the page to store, unless storage is up to date.
    fn text_to_store(&mut self) -> Option<String> {
        let is_stored = self
            .stored
            .as_ref()
            .is_some_and(|stored| stored.covers(&self.room));
        if is_stored || self.store_is_unreadable {
            return None;
        }
        self.stored = Some(self.room.clone());
        self.writes_in_flight += 1;
        Some(record::write(&self.room))
    }

    fn advance_relays(&mut self, now: Millis, effects: &mut Vec<Effect>) {
        let own = self.room.own();
        if self.writes_in_flight == 0 && own != self.sealed.as_ref().map(|(sealed, _)| sealed) {
            self.sealed = own.and_then(|own| Some((own.clone(), self.keys.seal(own)?)));
        }
        let jitter = self.jitter();
        let event = self.sealed.as_ref().map(|(_, event)| event);
        for (index, relay) in self.relays.iter_mut().enumerate() {
            relay.advance(&self.keys, event, now, jitter);
            let commands = relay.commands.drain(..);
            effects.extend(commands.map(|command| Effect::Socket(index, command)));
        }
    }

    fn jitter(&self) -> u8 {
        let mut byte = [0];
        (self.random)(&mut byte);
        byte[0]
    }
}
