//! A session against scripted relays, with no sockets and a clock that the test turns.

use std::sync::atomic::{AtomicU32, Ordering};

use serde_json::{Value, json};
use ttt_game::Game;
use ttt_online::{
    Input, Invite, ListError, MAX_FRAME_BYTES, Millis, Output, Session, SocketCommand, SocketEvent,
    protocol::{Action, Command, Order, Update},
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
struct Tab {
    session: Session,
    now: Millis,
    stored: String,
    shown: Update,
    sent: Vec<Value>,
    connections: usize,
}

impl Tab {
    fn open(hosting: bool, stored: &str) -> Self {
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

    fn connected(hosting: bool, stored: &str) -> Self {
        let mut tab = Self::open(hosting, stored);
        tab.feed(Input::List(Ok(
            r#"{"relays":["wss://relay.test"]}"#.to_owned()
        )));
        tab.feed(Input::Socket(0, SocketEvent::Opened));
        tab.hear(&json!(["EOSE", "room"]));
        tab
    }

    fn feed(&mut self, input: Input) {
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

    fn order(&mut self, command: Command) {
        let stored = self.stored.clone();
        self.feed(Input::Order(Order { command, stored }));
    }

    fn hear(&mut self, frame: &Value) {
        self.feed(Input::Socket(0, SocketEvent::Frame(frame.to_string())));
    }

    fn wait(&mut self, time: Millis) {
        self.now += time;
        self.feed(Input::Tick);
    }

    fn last(&self, verb: &str) -> Value {
        self.sent
            .iter()
            .rfind(|frame| frame[0] == verb)
            .expect(verb)[1]
            .clone()
    }

    fn answer(&mut self, accepted: bool, reason: &str) {
        self.hear(&json!(["OK", self.last("EVENT")["id"], accepted, reason]));
    }
}

fn play(square: &str) -> Command {
    Command::Play(square.parse().expect("square"))
}

#[test]
fn a_move_is_stored_before_it_is_sent_and_each_is_stamped_later() {
    let mut host = Tab::connected(true, "");
    let first = host.last("EVENT");
    let order = Order {
        command: play("b2"),
        stored: host.stored.clone(),
    };
    let outputs = host.session.handle(Input::Order(order), host.now);
    assert!(matches!(&outputs[..], [Output::Update(update)] if update.save.contains("b2")));

    host.order(Command::Saved);
    let second = host.last("EVENT");
    assert!(second["created_at"].as_u64() > first["created_at"].as_u64());
    let length = |event: &Value| event["content"].as_str().map(str::len);
    assert_eq!(length(&first), length(&second));
}

#[test]
fn sending_lasts_until_a_relay_has_it() {
    for (accepted, reason) in [(true, ""), (false, "duplicate: have it")] {
        let mut host = Tab::connected(true, "");
        assert_eq!(host.shown.state, "Sending…");
        host.answer(accepted, reason);
        assert!(host.shown.state.starts_with("Waiting for your friend"));
    }
}

#[test]
fn forged_garbled_and_oversized_frames_change_nothing() {
    let event = Tab::connected(true, "").last("EVENT");
    let mut visitor = Tab::connected(false, "");
    let altered = |field: &str, value: Value| {
        let mut event = event.clone();
        event[field] = value;
        json!(["EVENT", "room", event])
    };
    for frame in [
        altered("sig", json!("00".repeat(64))),
        altered("sig", json!("11".repeat(64))),
        altered("sig", json!("1")),
        altered("created_at", json!(1)),
        altered("content", json!("AAAA")),
        altered("padding", json!("x".repeat(MAX_FRAME_BYTES))),
        json!(["EVENT", "room"]),
        json!(["OK"]),
        json!({ "EVENT": [] }),
        json!(null),
    ] {
        visitor.hear(&frame);
        assert_eq!(visitor.shown.game, None, "{frame}");
    }
    visitor.hear(&json!(["EVENT", "room", event]));
    assert_eq!(visitor.shown.seat, Some(ttt_rules::Seat::Two));
}

#[test]
fn a_challenge_is_answered_and_everything_sent_again() {
    let mut host = Tab::connected(true, "");
    host.sent.clear();
    host.hear(&json!(["AUTH", "prove it"]));
    let verbs = Vec::from_iter(host.sent.iter().map(|frame| frame[0].clone()));
    assert_eq!(verbs, ["AUTH", "REQ", "EVENT"]);
    assert_eq!(
        host.last("AUTH")["tags"][1],
        json!(["challenge", "prove it"])
    );
}

#[test]
fn a_silent_relay_is_dropped_and_tried_again_without_heartbeats() {
    let mut host = Tab::connected(true, "");
    host.answer(true, "");
    host.sent.clear();
    host.wait(46_000);
    assert_eq!(
        Vec::from_iter(host.sent.iter().map(|frame| &frame[0])),
        ["REQ"]
    );

    host.wait(9_000);
    assert_eq!(host.shown.state, "Reconnecting…");
    host.wait(1_000);
    assert_eq!(host.connections, 2);
    host.feed(Input::Socket(0, SocketEvent::Closed));
    assert!(host.shown.state.starts_with("No relay reachable"));
    assert_eq!(host.shown.actions, [Action::Reconnect]);
}

#[test]
fn a_wrong_clock_is_named_and_can_be_put_right() {
    let mut host = Tab::connected(true, "");
    for _ in 0..2 {
        host.feed(Input::Socket(0, SocketEvent::Opened));
        host.answer(false, "invalid: created_at too late");
        host.wait(1_000);
    }
    assert!(host.shown.problem.contains("clock"));

    host.now -= 86_400_000;
    host.order(Command::Act(Action::Reconnect));
    host.feed(Input::Socket(0, SocketEvent::Opened));
    assert_eq!(host.last("EVENT")["created_at"], host.now / 1000);
}

#[test]
fn a_bad_relay_list_names_its_cause() {
    for (list, cause) in [
        (Err(ListError::Missing), "missing"),
        (Ok("<html>"), "not a relay list"),
        (Ok(""), "no relays"),
        (Ok(r#"{"relays":[]}"#), "no relays"),
    ] {
        let mut host = Tab::open(true, "");
        host.feed(Input::List(list.map(str::to_owned)));
        assert!(host.shown.problem.contains(cause), "{}", host.shown.problem);
    }
}

#[test]
fn the_version_1_room_opens_whole() {
    let shown = Tab::open(false, include_str!("fixtures/room-v1.json")).shown;
    let game = shown.game.unwrap();
    assert_eq!(shown.seat, Some(ttt_rules::Seat::Two));
    assert_eq!(
        game.players().0.map(|player| player.name.to_string()),
        ["Ada", "Grace"]
    );
    assert_eq!(
        (game.score().wins.0, game.round().notation()),
        ([1, 0], "b2,a1".to_owned())
    );
}

#[test]
fn an_unreadable_seat_is_reported_and_never_overwritten() {
    let mut visitor = Tab::connected(false, "{\"version\":2}");
    visitor.hear(&json!([
        "EVENT",
        "room",
        Tab::connected(true, "").last("EVENT")
    ]));
    assert!(visitor.shown.problem.contains("newer version"));
    assert_eq!(
        (visitor.shown.seat, &*visitor.stored),
        (None, "{\"version\":2}")
    );
}

#[test]
fn moves_that_storage_missed_are_recovered_from_the_relay() {
    let (mut host, mut guest) = (Tab::connected(true, ""), Tab::connected(false, ""));
    let tell = |from: &Tab, to: &mut Tab| to.hear(&json!(["EVENT", "room", from.last("EVENT")]));
    tell(&host, &mut guest);
    tell(&guest, &mut host);
    let last_stored = host.stored.clone();
    for (first, second) in [("a1", "a2"), ("b1", "b2")] {
        host.order(play(first));
        tell(&host, &mut guest);
        guest.order(play(second));
        tell(&guest, &mut host);
    }

    let mut reloaded = Tab::connected(false, &last_stored);
    tell(&host, &mut reloaded);
    assert_eq!(
        reloaded
            .sent
            .iter()
            .filter(|frame| frame[0] == "REQ")
            .count(),
        2
    );
    tell(&guest, &mut reloaded);
    reloaded.order(play("c1"));
    tell(&reloaded, &mut guest);
    assert_eq!(guest.shown.game.unwrap().score().wins.0, [1, 0]);
}

#[test]
fn two_tabs_that_hear_each_other_fall_silent() {
    let mut first = Tab::connected(true, "");
    let mut second = Tab::connected(false, &first.stored);
    first.order(play("a1"));
    second.order(play("c3"));
    let mut sent = Vec::new();
    for _ in 0..6 {
        let events = [second.last("EVENT"), first.last("EVENT")];
        first.hear(&json!(["EVENT", "room", events[0]]));
        second.hear(&json!(["EVENT", "room", events[1]]));
        sent.push(first.sent.len() + second.sent.len());
    }
    assert_eq!(sent[3], sent[5]);
    assert_eq!(first.shown.game, second.shown.game);
}

#[test]
fn a_relay_list_that_never_arrives_offers_a_retry_that_stays() {
    let mut host = Tab::open(true, "");
    host.wait(11_000);
    assert!(host.shown.state.starts_with("No relay reachable"));
    host.order(Command::Act(Action::Reconnect));
    assert_eq!(
        (&*host.shown.state, &*host.shown.actions),
        ("Connecting…", &[Action::Reconnect][..])
    );

    host.order(Command::Act(Action::Leave));
    assert!(host.shown.is_finished);
}
