//! Code written against a release still compiles, and gets the same answers.

#![expect(
    deprecated,
    reason = "this holds the deprecated items to their promise"
)]

use ttt_game::Game;
use ttt_online::{
    Input, Invite, ListError, Output, Session, SocketEvent,
    protocol::{Action, Command, Order, Update},
    room::{Room, Statement},
};
use ttt_rules::Seat;

const NOW: u64 = 1_800_000_000_000;

fn host() -> Session {
    let command = Command::Open {
        link: format!("https://example.test/{}", Invite([7; 32]).fragment()),
        hosting: true,
        game: Box::new(Game::default()),
    };
    let order = Order {
        command,
        stored: String::new(),
    };
    assert_eq!(Order::decode(&order.encode()).as_ref(), Some(&order));
    Session::open(&order, NOW, |buffer| buffer.fill(1)).expect("a session")
}

fn update_after(session: &mut Session, input: Input) -> Update {
    let Some(Output::Update(update)) = session.handle(input, NOW).pop() else {
        panic!("no update");
    };
    assert_eq!(Update::decode(&update.encode()).as_ref(), Some(&*update));
    *update
}

#[test]
fn a_session_takes_orders_and_answers_in_english() {
    let mut session = host();
    let first = update_after(&mut session, Input::Tick);
    assert_eq!(
        (&*first.state, first.seat),
        ("Connecting…", Some(Seat::One))
    );

    let order = Order::decode(&format!("play\nb2\n\n{}", first.save)).unwrap();
    let moved = update_after(&mut session, Input::Order(order));
    assert_eq!(moved.game.unwrap().round().notation(), "b2");

    session.handle(
        Input::List(Ok(r#"{"relays":["wss://relay.test"]}"#.into())),
        NOW,
    );
    let cut_off = update_after(&mut session, Input::Socket(0, SocketEvent::Closed));
    assert!(
        cut_off
            .state
            .starts_with("No relay reachable. Your moves are kept")
    );
    assert_eq!(cut_off.actions, [Action::Reconnect]);
}

#[test]
fn a_problem_is_a_sentence() {
    let update = update_after(&mut host(), Input::List(Err(ListError::Empty)));
    assert_eq!(
        update.problem,
        "Online play is not set up here: relays.json lists no relays."
    );
}

#[test]
fn a_scoresheet_is_still_a_statement() {
    let game = Game::default();
    let host = Room::host(1, game.players()[Seat::One].clone(), game.round().shape());
    let statement: &Statement = host.statement().unwrap();
    let mut forgetful = Room::visit(1);
    forgetful.recover_statement(statement);
    assert_eq!(forgetful.table(), host.table());
}
