//! Released items that have been replaced. Their English is frozen, and the app links none of it.

#![expect(deprecated, reason = "these items refer to each other")]

mod english;
mod messages;

pub use messages::{Command, Order, Update};
use ttt_game::Game;
use ttt_rules::Seat;

use crate::{
    Effect, Hub, Invite, ListError, Millis, Random, SocketCommand, SocketEvent, Stimulus,
    protocol::{Action, Call, RoomCommand, RoomReport, RoomRequest},
    qr,
    room::{Room, Scoresheet},
};

/// One device's record of a room.
#[deprecated = "use `Scoresheet`"]
pub type Statement = Scoresheet;

impl Room {
    /// What this device publishes.
    #[deprecated = "use `Room::scoresheet`"]
    pub fn statement(&self) -> Option<&Statement> {
        self.scoresheet()
    }

    /// Takes in what a relay holds from this device.
    #[deprecated = "use `Room::recover_scoresheet`"]
    pub fn recover_statement(&mut self, statement: &Statement) {
        self.recover_scoresheet(statement);
    }
}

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

/// One tab's part in one room.
#[deprecated = "use `Hub`"]
pub struct Session {
    hub: Hub,
    invite: Invite,
    /// The opening order, until the first input carries it out.
    opening: Option<Order>,
    qr_code: String,
}

impl Session {
    /// Enters the room that a [`Command::Open`] names. Follow it with any [`Input`].
    pub fn open(order: &Order, _now: Millis, random: Random) -> Option<Self> {
        let Command::Open { link, .. } = &order.command else {
            return None;
        };
        let invite = Invite::read(&link[link.find('#')?..])?.ok()?;
        Some(Self {
            hub: Hub::new(random),
            invite,
            opening: Some(order.clone()),
            qr_code: qr::path(link),
        })
    }

    /// Takes in one event, and says what to do about it.
    pub fn handle(&mut self, input: Input, now: Millis) -> Vec<Output> {
        let opening = self
            .opening
            .take()
            .map(Input::Order)
            .filter(|opening| *opening != input);
        let mut outputs = Vec::new();
        for input in opening.into_iter().chain([input]) {
            let stimulus = match input {
                Input::Order(order) => Stimulus::Call(Call::Room(request(self.invite, order))),
                Input::List(text) => Stimulus::List(text),
                Input::Socket(index, event) => Stimulus::Socket(index, event),
                Input::Tick => Stimulus::Tick,
            };
            outputs.extend(
                self.hub
                    .react(stimulus, now)
                    .into_iter()
                    .map(|effect| match effect {
                        Effect::Report(report) => {
                            Output::Update(Box::new(update(*report, self.qr_code.clone())))
                        }
                        Effect::FetchList => Output::FetchList,
                        Effect::Socket(index, command) => Output::Socket(index, command),
                    }),
            );
        }
        outputs
    }
}

fn request(invite: Invite, Order { command, stored }: Order) -> RoomRequest {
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
    RoomRequest {
        invite,
        command,
        stored,
    }
}

fn update(report: RoomReport, qr_code: String) -> Update {
    let mut update = Update {
        is_finished: report.is_finished,
        state: english::status(&report),
        problem: report.problem.map(english::problem).unwrap_or_default(),
        qr_code,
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
