//! The first release's worker messages, one field a line.

use ttt_game::{Choice, Game, Name, Player, Token, save};
use ttt_rules::{Seat, Square};

use crate::protocol::Action;

/// What the page can tell the worker.
#[derive(Clone, Debug, PartialEq, Eq)]
#[deprecated = "use `protocol::RoomCommand`"]
pub enum Command {
    /// Enters a room.
    Open {
        /// The whole invite link.
        link: String,
        /// Whether this device is making the room.
        hosting: bool,
        /// The local game, for its Player 1 and its shape.
        game: Box<Game>,
    },
    /// Takes this square.
    Play(Square),
    /// Does something else in the room.
    Act(Action),
    /// This device's player has a new name or token.
    EditPlayer(Player),
    /// The last [`Update::save`] is stored, or cannot be.
    Saved,
    /// Another tab has changed the stored room.
    Stored,
}

/// A message from the page.
#[derive(Clone, Debug, PartialEq, Eq)]
#[deprecated = "use `protocol::RoomRequest`"]
pub struct Order {
    /// What to do.
    pub command: Command,
    /// The room as stored at this moment; empty if it is not.
    pub stored: String,
}

/// A message from the worker: all that the page shows of a room.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[deprecated = "use `protocol::RoomReport`"]
pub struct Update {
    /// Players, score and round, once the room has been found.
    pub game: Option<Game>,
    /// This device's seat. A watcher has none.
    pub seat: Option<Seat>,
    /// The actions on offer.
    pub actions: Vec<Action>,
    /// Whether the second seat is still free.
    pub awaits_guest: bool,
    /// Whether this device has left, and the worker is no longer needed.
    pub is_finished: bool,
    /// The state of play, in one plain sentence.
    pub state: String,
    /// A fault that needs an alert; empty if there is none.
    pub problem: String,
    /// The invite's QR code, as SVG path data in a unit square.
    pub qr_code: String,
    /// Text to store and then confirm with [`Command::Saved`]; empty if nothing has changed.
    pub save: String,
}

impl Order {
    /// The stored room comes last, so that no damage in it can shift another field.
    pub fn encode(&self) -> String {
        let (verb, argument, game) = match &self.command {
            Command::Open {
                link,
                hosting,
                game,
            } => (
                if *hosting { "host" } else { "join" },
                link.clone(),
                Some(game),
            ),
            Command::Play(square) => ("play", square.to_string(), None),
            Command::Act(action) => (action.key(), String::new(), None),
            Command::EditPlayer(Player { name, token }) => {
                ("edit", format!("{} {name}", token.key()), None)
            }
            Command::Saved => ("saved", String::new(), None),
            Command::Stored => ("stored", String::new(), None),
        };
        let game = game.map(|game| save::write(game)).unwrap_or_default();
        format!("{verb}\n{argument}\n{game}\n{}", self.stored)
    }

    /// Reads what [`Order::encode`] wrote.
    pub fn decode(text: &str) -> Option<Self> {
        let mut lines = text.splitn(4, '\n');
        let (verb, argument) = (lines.next()?, lines.next()?);
        let game = read_game(lines.next()?).map(Box::new);
        let command = match verb {
            "host" | "join" => Command::Open {
                link: argument.to_owned(),
                hosting: verb == "host",
                game: game?,
            },
            "play" => Command::Play(argument.parse().ok()?),
            "edit" => {
                let (token, name) = argument.split_once(' ')?;
                Command::EditPlayer(Player {
                    name: Name::new(name).ok()?,
                    token: Token::from_key(token)?,
                })
            }
            "saved" => Command::Saved,
            "stored" => Command::Stored,
            action => Command::Act(Action::from_key(action)?),
        };
        let stored = lines.next()?.to_owned();
        Some(Self { command, stored })
    }
}

impl Update {
    /// No field can hold a line break: names have none, and JSON escapes them.
    pub fn encode(&self) -> String {
        let actions = Vec::from_iter(self.actions.iter().map(|action| action.key()));
        let game = self.game.as_ref().map(save::write).unwrap_or_default();
        let flag = |is_set: bool| if is_set { "yes" } else { "" };
        [
            game.as_str(),
            self.seat.map_or("", Choice::key),
            &actions.join(","),
            flag(self.awaits_guest),
            flag(self.is_finished),
            &self.state,
            &self.problem,
            &self.qr_code,
            &self.save,
        ]
        .join("\n")
    }

    /// Reads what [`Update::encode`] wrote.
    pub fn decode(text: &str) -> Option<Self> {
        let mut lines = text.split('\n');
        Some(Self {
            game: read_game(lines.next()?),
            seat: Seat::from_key(lines.next()?),
            actions: lines
                .next()?
                .split(',')
                .filter_map(Action::from_key)
                .collect(),
            awaits_guest: !lines.next()?.is_empty(),
            is_finished: !lines.next()?.is_empty(),
            state: lines.next()?.to_owned(),
            problem: lines.next()?.to_owned(),
            qr_code: lines.next()?.to_owned(),
            save: lines.next()?.to_owned(),
        })
    }
}

fn read_game(text: &str) -> Option<Game> {
    let loaded = save::read(text);
    loaded.fault.is_none().then_some(loaded.game)
}
