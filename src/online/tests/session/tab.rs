//! A session with a scripted page and socket.

use std::sync::atomic::{AtomicU32, Ordering};

use serde_json::{Value, json};
use ttt_game::Player;
use ttt_online::{
    Effect, Invite, Millis, Session, SocketCommand, SocketEvent, Stimulus,
    protocol::{RoomCommand, RoomReport, RoomRequest},
};
use ttt_rules::{Seat, Shape};

/// Counts, which is enough to keep device ids and nonces apart.
fn random(buffer: &mut [u8]) {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    let count = NEXT.fetch_add(1, Ordering::Relaxed).to_le_bytes();
    for (byte, &value) in buffer.iter_mut().zip(count.iter().cycle()) {
        *byte = value;
    }
}

/// A session, and the page and the socket around it.
pub struct Tab {
    pub session: Session,
    pub now: Millis,
    pub stored: String,
    pub shown: RoomReport,
    pub sent: Vec<Value>,
    pub connections: usize,
}

impl Tab {
    pub fn open(hosting: bool, stored: &str) -> Self {
        let link = format!("https://example.test/{}", Invite([7; 32]).fragment());
        let command = RoomCommand::Open {
            link,
            player: Player::default_for(Seat::One),
            hosting: hosting.then_some(Shape::CLASSIC),
        };
        let now = 1_800_000_000_000;
        let stored = (!stored.is_empty()).then(|| stored.to_owned());
        let request = RoomRequest { command, stored };
        let session = Session::enter(&request, now, random).expect("a session");
        let mut tab = Self {
            session,
            now,
            stored: request.stored.unwrap_or_default(),
            shown: RoomReport::default(),
            sent: Vec::new(),
            connections: 0,
        };
        tab.feed(Stimulus::Tick);
        tab
    }

    pub fn connected(hosting: bool, stored: &str) -> Self {
        let mut tab = Self::open(hosting, stored);
        tab.feed(Stimulus::List(Ok(
            r#"{"relays":["wss://relay.test"]}"#.to_owned()
        )));
        tab.feed(Stimulus::Socket(0, SocketEvent::Opened));
        tab.hear(&json!(["EOSE", "room"]));
        tab
    }

    pub fn feed(&mut self, stimulus: Stimulus) {
        for effect in self.session.react(stimulus, self.now) {
            match effect {
                Effect::Report(report) => {
                    let text = serde_json::to_string(&report).expect("JSON");
                    self.shown = serde_json::from_str(&text).expect("a report");
                    if let Some(text) = report.to_store {
                        self.stored = text;
                        self.request(RoomCommand::WriteEnded);
                    }
                }
                Effect::Socket(_, SocketCommand::Send(frame)) => {
                    self.sent.push(serde_json::from_str(&frame).expect("JSON"));
                }
                Effect::Socket(_, SocketCommand::Connect(_)) => self.connections += 1,
                Effect::Socket(_, SocketCommand::Close) | Effect::FetchList => {}
            }
        }
    }

    pub fn request(&mut self, command: RoomCommand) {
        let stored = Some(self.stored.clone()).filter(|text| !text.is_empty());
        self.feed(Stimulus::Request(RoomRequest { command, stored }));
    }

    pub fn hear(&mut self, frame: &Value) {
        self.feed(Stimulus::Socket(0, SocketEvent::Frame(frame.to_string())));
    }

    pub fn wait(&mut self, time: Millis) {
        self.now += time;
        self.feed(Stimulus::Tick);
    }

    pub fn last(&self, verb: &str) -> Value {
        self.sent
            .iter()
            .rfind(|frame| frame[0] == verb)
            .expect(verb)[1]
            .clone()
    }

    pub fn answer(&mut self, accepted: bool, reason: &str) {
        self.hear(&json!(["OK", self.last("EVENT")["id"], accepted, reason]));
    }
}
