//! A session with a scripted page and socket.

use std::sync::atomic::{AtomicU32, Ordering};

use serde_json::{Value, json};
use ttt_game::Game;
use ttt_online::{
    Input, Invite, Millis, Output, Session, SocketCommand, SocketEvent,
    protocol::{Command, Order, Update},
};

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
    pub shown: Update,
    pub sent: Vec<Value>,
    pub connections: usize,
}

impl Tab {
    pub fn open(hosting: bool, stored: &str) -> Self {
        let link = format!("https://example.test/{}", Invite([7; 32]).fragment());
        let game = Box::new(Game::default());
        let command = Command::Open {
            link,
            hosting,
            game,
        };
        let (now, stored) = (1_800_000_000_000, stored.to_owned());
        let order = Order {
            command,
            stored: stored.clone(),
        };
        assert_eq!(Order::decode(&order.encode()).as_ref(), Some(&order));
        let session = Session::open(&order, now, random).expect("a session");
        let mut tab = Self {
            session,
            now,
            stored,
            shown: Update::default(),
            sent: Vec::new(),
            connections: 0,
        };
        tab.feed(Input::Tick);
        tab
    }

    pub fn connected(hosting: bool, stored: &str) -> Self {
        let mut tab = Self::open(hosting, stored);
        tab.feed(Input::List(Ok(
            r#"{"relays":["wss://relay.test"]}"#.to_owned()
        )));
        tab.feed(Input::Socket(0, SocketEvent::Opened));
        tab.hear(&json!(["EOSE", "room"]));
        tab
    }

    pub fn feed(&mut self, input: Input) {
        for output in self.session.handle(input, self.now) {
            match output {
                Output::Update(update) => {
                    self.shown = Update::decode(&update.encode()).expect("an update");
                    assert_eq!(self.shown, *update);
                    if !update.save.is_empty() {
                        self.stored = update.save;
                        self.order(Command::Saved);
                    }
                }
                Output::Socket(_, SocketCommand::Send(frame)) => {
                    self.sent.push(serde_json::from_str(&frame).expect("JSON"));
                }
                Output::Socket(_, SocketCommand::Connect(_)) => self.connections += 1,
                Output::Socket(_, SocketCommand::Close) | Output::FetchList => {}
            }
        }
    }

    pub fn order(&mut self, command: Command) {
        let stored = self.stored.clone();
        self.feed(Input::Order(Order { command, stored }));
    }

    pub fn hear(&mut self, frame: &Value) {
        self.feed(Input::Socket(0, SocketEvent::Frame(frame.to_string())));
    }

    pub fn wait(&mut self, time: Millis) {
        self.now += time;
        self.feed(Input::Tick);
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
