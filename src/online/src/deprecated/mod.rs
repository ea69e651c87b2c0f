//! Released items that have been replaced. Their English is frozen, and the app links none of it.

#![expect(deprecated, reason = "these items refer to each other")]

mod english;
mod messages;

pub use messages::{Command, Order, Update};
use ttt_game::Game;
use ttt_rules::Seat;

use crate::{
    Effect, ListError, Millis, Random, Session, SocketCommand, SocketEvent, Stimulus,
    protocol::{Action, RoomCommand, RoomReport, RoomRequest},
};

/// Something that happened.
#[deprecated = "use `Stimulus`"]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// The page spoke.
    Order(Order),
    /// The text of `relays.json` arrived, or did not.
    List(Result<String, ListError>),
    /// Something happened on the socket of the relay with this index.
    Socket(usize, SocketEvent),
    /// Time passed.
    Tick,
}

/// Something to do.
#[deprecated = "use `Effect`"]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// Tell the page.
    Update(Box<Update>),
    /// Fetch `relays.json`.
    FetchList,
    /// Work the socket of the relay with this index.
    Socket(usize, SocketCommand),
}

impl Session {
    /// Enters the room that a [`Command::Open`] names. Follow it with any [`Input`].
    #[deprecated = "use `Session::enter`"]
    pub fn open(order: &Order, now: Millis, random: Random) -> Option<Self> {
        Self::enter(&request(order.clone()), now, random)
    }

    /// Takes in one event, and says what to do about it.
    #[deprecated = "use `Session::react`"]
    pub fn handle(&mut self, input: Input, now: Millis) -> Vec<Output> {
        let stimulus = match input {
            Input::Order(order) => Stimulus::Request(request(order)),
            Input::List(text) => Stimulus::List(text),
            Input::Socket(index, event) => Stimulus::Socket(index, event),
            Input::Tick => Stimulus::Tick,
        };
        let output = |effect| match effect {
            Effect::Report(report) => Output::Update(Box::new(update(*report))),
            Effect::FetchList => Output::FetchList,
            Effect::Socket(index, command) => Output::Socket(index, command),
        };
        self.react(stimulus, now).into_iter().map(output).collect()
    }
}

fn request(Order { command, stored }: Order) -> RoomRequest {
    let command = match command {
        Command::Open {
            link,
            hosting,
            game,
        } => RoomCommand::Open {
            link,
            player: game.players()[Seat::One].clone(),
            hosting: hosting.then(|| game.round().shape()),
        },
        Command::Play(square) => RoomCommand::Play(square),
        Command::Act(action) => RoomCommand::Act(action),
        Command::EditPlayer(player) => RoomCommand::EditPlayer(player),
        Command::Saved => RoomCommand::WriteEnded,
        Command::Stored => RoomCommand::StorageChanged,
    };
    let stored = Some(stored).filter(|text| !text.is_empty());
    RoomRequest { command, stored }
}

fn update(report: RoomReport) -> Update {
    let mut update = Update {
        is_finished: report.is_finished,
        state: english::status(&report),
        problem: report.problem.map(english::problem).unwrap_or_default(),
        qr_code: report.qr_code,
        save: report.to_store.unwrap_or_default(),
        ..Update::default()
    };
    if let Some(view) = report.view {
        update.game = Some(Game::of(view.players, view.score, view.round));
        (update.seat, update.actions) = (view.seat, view.actions);
        update.awaits_guest = view.awaits_guest;
    }
    update
        .actions
        .extend(report.can_retry.then_some(Action::Reconnect));
    update
}
