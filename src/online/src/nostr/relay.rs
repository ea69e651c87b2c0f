use serde_json::{Value, json};

use super::{Event, Keys};
use crate::Millis;

/// Longer frames are dropped unread. A snapshot's takes about 2,200 bytes.
pub const MAX_FRAME_BYTES: usize = 8192;

/// How long a relay may take to connect or to answer.
const PATIENCE: Millis = 8_000;
/// A dead socket can read as open, so a quiet one is asked to list the room again.
const QUIET: Millis = 45_000;
const FIRST_BACK_OFF: Millis = 500;
const LONGEST_BACK_OFF: Millis = 30_000;
/// Bounds the signing that one connection can demand.
const MAX_CHALLENGES: u8 = 3;
const SUBSCRIPTION: &str = "room";

/// What happened on a socket.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum SocketEvent {
    Opened,
    Frame(String),
    Closed,
}

/// What to do with a socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketCommand {
    /// Replaces the socket with a new one to this address.
    Connect(String),
    /// Sends a frame.
    Send(String),
    /// Closes the socket, and reports nothing more from it.
    Close,
}

/// What a relay had to say about the room.
pub enum Heard {
    Event(Event),
    /// It has sent all that it had stored.
    CaughtUp,
}

/// The conversation with one relay.
pub struct Relay {
    url: String,
    connection: Option<Connection>,
    /// With no connection, when to try again.
    retry_at: Millis,
    /// Attempts that have failed since the relay last worked.
    pub failures: u32,
    /// Whether it refused the latest event for its time.
    pub blames_clock: bool,
    /// For the caller to take and carry out.
    pub commands: Vec<SocketCommand>,
}

#[derive(Default)]
struct Connection {
    is_open: bool,
    is_subscribed: bool,
    /// When the oldest unanswered request was made.
    waiting_since: Option<Millis>,
    awaits_listing: bool,
    listed_at: Millis,
    /// The id of the event last sent, and whether the relay has it.
    sent: Option<(String, bool)>,
    /// The time of an event that the relay showed to hold this device's snapshot.
    echoed_stamp: Option<u64>,
    challenges: u8,
    auth_id: Option<String>,
}

impl Relay {
    pub const fn new(url: String) -> Self {
        Self {
            url,
            connection: None,
            retry_at: 0,
            failures: 0,
            blames_clock: false,
            commands: Vec::new(),
        }
    }

    /// Whether the room's news is coming in, and nothing has been refused since.
    pub fn is_working(&self) -> bool {
        self.failures == 0 && self.connection.as_ref().is_some_and(|c| c.is_subscribed)
    }

    pub fn holds(&self, event: &Event) -> bool {
        let sent = self.connection.as_ref().and_then(|c| c.sent.as_ref());
        sent.is_some_and(|(id, is_stored)| *is_stored && *id == event.id)
    }

    /// Starts afresh at the next [`Relay::advance`].
    pub fn reconnect(&mut self) {
        (self.connection, self.retry_at, self.failures) = (None, 0, 0);
    }

    /// Notes that the relay holds this device's snapshot of this time. Another tab may have sealed
    /// it under another id, and the relay then refuses this tab's copy.
    pub fn note_echo(&mut self, stamp: u64) {
        if let Some(connection) = &mut self.connection {
            connection.echoed_stamp = Some(stamp);
        }
    }

    /// Asks for all that the relay holds again, at the next [`Relay::advance`].
    pub fn list_again(&mut self) {
        if let Some(connection) = &mut self.connection {
            connection.listed_at = 0;
        }
    }

    /// Does whatever is due: connects, subscribes, sends `event`, or gives up on a silent relay.
    pub fn advance(&mut self, keys: &Keys, event: Option<&Event>, now: Millis, jitter: u8) {
        let Some(connection) = &mut self.connection else {
            if now >= self.retry_at || self.retry_at - now > 2 * LONGEST_BACK_OFF {
                self.commands.push(SocketCommand::Connect(self.url.clone()));
                self.connection = Some(Connection {
                    waiting_since: Some(now),
                    ..Connection::default()
                });
            }
            return;
        };
        // Distances rather than differences, because the clock can be set back.
        if connection
            .waiting_since
            .is_some_and(|since| now.abs_diff(since) > PATIENCE)
        {
            return self.fail(now, jitter);
        }
        if !connection.is_open {
            return;
        }
        let mut send = |frame: Value| self.commands.push(SocketCommand::Send(frame.to_string()));
        if now.abs_diff(connection.listed_at) > QUIET {
            (connection.listed_at, connection.awaits_listing) = (now, true);
            send(json!(["REQ", SUBSCRIPTION, keys.filter()]));
        }
        if let Some(event) = event {
            let is_new = connection
                .sent
                .as_ref()
                .is_none_or(|(id, _)| *id != event.id);
            if connection.echoed_stamp == Some(event.created_at) {
                connection.sent = Some((event.id.clone(), true));
            } else if is_new {
                connection.sent = Some((event.id.clone(), false));
                send(json!(["EVENT", event]));
            }
        }
        if connection.awaits_listing || matches!(connection.sent, Some((_, false))) {
            connection.waiting_since.get_or_insert(now);
        } else {
            connection.waiting_since = None;
            (self.failures, self.blames_clock) = (0, false);
        }
    }

    pub fn hear(
        &mut self,
        event: SocketEvent,
        keys: &Keys,
        now: Millis,
        jitter: u8,
    ) -> Option<Heard> {
        let connection = self.connection.as_mut()?;
        match event {
            SocketEvent::Opened => (connection.is_open, connection.waiting_since) = (true, None),
            SocketEvent::Closed => self.fail(now, jitter),
            SocketEvent::Frame(text) if text.len() <= MAX_FRAME_BYTES => {
                return self.read(serde_json::from_str(&text).ok()?, keys, now, jitter);
            }
            SocketEvent::Frame(_) => {}
        }
        None
    }

    fn read(&mut self, mut frame: Value, keys: &Keys, now: Millis, jitter: u8) -> Option<Heard> {
        let connection = self.connection.as_mut()?;
        let subject = frame[1].as_str()?;
        let is_awaited = matches!(&connection.sent, Some((id, false)) if id == subject);
        match frame[0].as_str()? {
            "EVENT" => {
                return serde_json::from_value(frame.get_mut(2)?.take())
                    .ok()
                    .map(Heard::Event);
            }
            "EOSE" => {
                (connection.is_subscribed, connection.awaits_listing) = (true, false);
                return Some(Heard::CaughtUp);
            }
            "AUTH" if connection.challenges < MAX_CHALLENGES => {
                let answer = keys.authenticate(&self.url, subject, now / 1000)?;
                self.commands
                    .push(SocketCommand::Send(json!(["AUTH", answer]).to_string()));
                connection.challenges += 1;
                connection.auth_id = Some(answer.id);
                // Not every relay acknowledges the answer, so ask again both now and if it does.
                connection.start_over();
            }
            "OK" if connection.auth_id.as_deref() == Some(subject) => {
                connection.auth_id = None;
                connection.start_over();
                self.blames_clock |= frame[2] != true && blames_clock(&frame[3]);
            }
            "OK" if is_awaited && (frame[2] == true || mentions(&frame[3], &["duplicate"])) => {
                connection.sent = Some((subject.to_owned(), true));
            }
            "OK" if is_awaited && !wants_auth(&frame[3]) => {
                self.blames_clock = blames_clock(&frame[3]);
                self.fail(now, jitter);
            }
            "CLOSED" if wants_auth(&frame[2]) => connection.awaits_listing = true,
            "CLOSED" => self.fail(now, jitter),
            _ => {}
        }
        None
    }

    /// Backs off, by a random half to all of the wait so that clients do not return in step.
    fn fail(&mut self, now: Millis, jitter: u8) {
        let wait = LONGEST_BACK_OFF.min(FIRST_BACK_OFF << self.failures.min(8));
        self.retry_at = now + wait - wait * Millis::from(jitter) / 512;
        self.failures = self.failures.saturating_add(1);
        self.connection = None;
        self.commands.push(SocketCommand::Close);
    }
}

impl Connection {
    /// Makes the next [`Relay::advance`] send the subscription and the event again.
    fn start_over(&mut self) {
        (self.listed_at, self.sent) = (0, None);
    }
}

fn mentions(reason: &Value, words: &[&str]) -> bool {
    let reason = reason.as_str().unwrap_or_default().to_ascii_lowercase();
    words.iter().any(|word| reason.contains(word))
}

fn wants_auth(reason: &Value) -> bool {
    mentions(reason, &["auth-required"])
}

/// NIP-01 has no prefix for a wrong time, so this goes by the words that relays use.
fn blames_clock(reason: &Value) -> bool {
    mentions(
        reason,
        &[
            "created_at",
            "creation date",
            "timestamp",
            "future",
            "too old",
            "expired",
        ],
    )
}
