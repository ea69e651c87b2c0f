use serde::{Deserialize, Serialize};
use ttt_game::{Choice, Name, Player, Token};
use ttt_rules::{BySeat, Round, Score, Seat, Shape};

use super::Table;

/// A random name for one browser in one room. Its tabs share it.
pub type DeviceId = u32;

/// What a player has said about the table in their snapshot. It lapses with the next step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Wish {
    Rematch,
    TakeBack,
    NoTakeBack,
}

/// Everything one device has to say. A later one replaces it, so none needs to arrive but the last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Wire", try_from = "Wire")]
pub struct Snapshot {
    /// Whose it is.
    pub device: DeviceId,
    /// Rises with every change.
    pub revision: u32,
    /// The `created_at` of the event that carries it, in seconds.
    pub stamp: u64,
    /// One for the host; two for the guest, or a claim to be the guest.
    pub seat: Seat,
    /// The name and token they bring, before any clash is settled.
    pub player: Player,
    /// In the host's snapshot, who was given the second seat.
    pub guest: Option<DeviceId>,
    /// The table as they last knew it.
    pub table: Table,
    /// What they have said about that table.
    pub wish: Option<Wish>,
    /// Whether they have left.
    pub left: bool,
}

/// A snapshot as JSON. Reading one checks the name and replays the moves.
#[derive(Serialize, Deserialize)]
struct Wire {
    device: DeviceId,
    revision: u32,
    stamp: u64,
    seat: String,
    name: String,
    token: String,
    guest: Option<DeviceId>,
    step: u32,
    wins: [u32; 2],
    draws: u32,
    size: u8,
    line: u8,
    starter: String,
    moves: String,
    called_draw: bool,
    wish: Option<Wish>,
    left: bool,
}

impl From<Snapshot> for Wire {
    fn from(snapshot: Snapshot) -> Self {
        let Table {
            step,
            earlier,
            round,
        } = snapshot.table;
        Self {
            device: snapshot.device,
            revision: snapshot.revision,
            stamp: snapshot.stamp,
            seat: snapshot.seat.key().to_owned(),
            name: snapshot.player.name.to_string(),
            token: snapshot.player.token.key().to_owned(),
            guest: snapshot.guest,
            step,
            wins: earlier.wins.0,
            draws: earlier.draws,
            size: round.shape().size(),
            line: round.shape().line_length(),
            starter: round.starter().key().to_owned(),
            moves: round.notation(),
            called_draw: round.called_draw(),
            wish: snapshot.wish,
            left: snapshot.left,
        }
    }
}

impl TryFrom<Wire> for Snapshot {
    type Error = &'static str;

    fn try_from(wire: Wire) -> Result<Self, Self::Error> {
        Ok(Self {
            device: wire.device,
            revision: wire.revision,
            stamp: wire.stamp,
            seat: Seat::from_key(&wire.seat).ok_or("no such seat")?,
            player: Player {
                name: Name::new(&wire.name).map_err(|_| "not a name")?,
                token: Token::from_key(&wire.token).ok_or("no such token")?,
            },
            guest: wire.guest,
            table: Table {
                step: wire.step,
                earlier: Score {
                    wins: BySeat(wire.wins),
                    draws: wire.draws,
                },
                round: wire.round().ok_or("not a legal round")?,
            },
            wish: wire.wish,
            left: wire.left,
        })
    }
}

impl Wire {
    fn round(&self) -> Option<Round> {
        let shape = Shape::new(self.size, self.line).ok()?;
        let starter = Seat::from_key(&self.starter)?;
        Round::restore(shape, starter, &self.moves, self.called_draw)
    }
}
