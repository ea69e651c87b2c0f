//! Where the game in progress is played, and which screen is up.

use serde::{Deserialize, Serialize};
use ttt_engine::NoWin;
use ttt_game::{Player, Review};
use ttt_online::{
    Invite,
    protocol::{RoomProblem, RoomStatus, RoomView},
};
use ttt_puzzles::{Attempt, Source};
use ttt_rules::{BySeat, Round};

/// The fields are private, so a review can never be open over an online round in play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mode {
    venue: Venue,
    screen: Screen,
}

/// Where the game in progress is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Venue {
    /// On this device. Only here can a hint be asked for.
    Local {
        hinted: Option<Round>,
    },
    /// In a room that has yet to be found.
    Joining(Connection),
    Room(Connection, RoomView),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Play,
    Review(Reviewing),
    Games,
    Puzzles,
    Puzzle(Puzzling),
}

/// A position that is set as a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzling {
    /// Its goal is being looked up, or worked out.
    Setting(Round),
    Refused(Round, NoWin),
    Trying {
        source: Source,
        attempt: Attempt,
        is_hinted: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reviewing {
    pub review: Review,
    pub sides: Sides,
    /// Whether to go to the move that settled the round, once the engine has found it.
    pub is_seeking: bool,
}

/// Who played a round that is not in play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sides {
    /// The players at the table.
    Ours,
    /// Strangers, who are known by their tokens.
    Shared,
    /// Whoever played a round from the history.
    Named(BySeat<Player>),
}

/// A choice that is open over the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sheet {
    Boards,
    Computer,
    Invite,
    Join,
    Settings,
}

/// This tab's link to a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Connection {
    pub invite: Invite,
    /// SVG path data in a unit square.
    pub qr_code: String,
    pub health: Health,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    Running {
        status: RoomStatus,
        problem: Option<RoomProblem>,
        can_retry: bool,
        /// Whether this device's last step has yet to reach a relay.
        is_unsent: bool,
    },
    /// The room's worker failed.
    Stopped,
}

/// Analysis would not be fair while an online round is in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OnlineRoundInPlay;

impl Mode {
    pub const fn venue(&self) -> &Venue {
        &self.venue
    }

    pub const fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn show(&mut self, screen: Screen) -> Result<(), OnlineRoundInPlay> {
        if matches!(screen, Screen::Review(_)) && self.venue.has_online_round_in_play() {
            return Err(OnlineRoundInPlay);
        }
        self.screen = screen;
        Ok(())
    }

    /// The venue is always set. The error says that a review had to close for it.
    pub fn set_venue(&mut self, venue: Venue) -> Result<(), OnlineRoundInPlay> {
        self.venue = venue;
        let screen = std::mem::take(&mut self.screen);
        self.show(screen)
    }

    /// A review of the room's round goes with the room.
    pub fn return_to_local_game(&mut self) {
        self.venue = Venue::default();
        if self
            .reviewing()
            .is_some_and(|reviewing| reviewing.sides == Sides::Ours)
        {
            self.screen = Screen::Play;
        }
    }

    pub const fn reviewing(&self) -> Option<&Reviewing> {
        match &self.screen {
            Screen::Review(reviewing) => Some(reviewing),
            _ => None,
        }
    }

    pub const fn reviewing_mut(&mut self) -> Option<&mut Reviewing> {
        match &mut self.screen {
            Screen::Review(reviewing) => Some(reviewing),
            _ => None,
        }
    }

    pub const fn puzzling(&self) -> Option<&Puzzling> {
        match &self.screen {
            Screen::Puzzle(puzzling) => Some(puzzling),
            _ => None,
        }
    }

    pub const fn puzzling_mut(&mut self) -> Option<&mut Puzzling> {
        match &mut self.screen {
            Screen::Puzzle(puzzling) => Some(puzzling),
            _ => None,
        }
    }

    /// Notes the round that a hint was asked for. In a room, this does nothing.
    pub fn set_hinted(&mut self, round: Option<Round>) {
        if let Venue::Local { hinted } = &mut self.venue {
            *hinted = round;
        }
    }
}

impl Reviewing {
    /// Opens after so many of the round's moves, or after the last.
    pub fn at(round: &Round, step: usize, sides: Sides) -> Self {
        let mut review = Review::of(round);
        review.go_to(step);
        Self {
            review,
            sides,
            is_seeking: false,
        }
    }

    /// A decided round opens at the move that settled it, and any other at its last.
    pub fn at_turning_point(round: &Round, sides: Sides) -> Self {
        Self {
            is_seeking: is_decided(round),
            ..Self::at(round, usize::MAX, sides)
        }
    }
}

/// Whether no further move can change the result.
pub fn is_decided(round: &Round) -> bool {
    round.outcome().is_some() || round.can_call_draw()
}

impl Health {
    /// Whether the room has nothing to say that should displace a notice.
    pub const fn is_calm(self) -> bool {
        use RoomStatus::*;
        matches!(
            self,
            Self::Running {
                status: Sending | AwaitingGuest | YourTurn | TheirTurn | RoundOver,
                ..
            }
        )
    }
}

impl Puzzling {
    /// The position that was set.
    pub const fn start(&self) -> &Round {
        match self {
            Self::Setting(round) | Self::Refused(round, _) => round,
            Self::Trying { attempt, .. } => &attempt.puzzle().round,
        }
    }

    /// The round on the board.
    pub fn round(&self) -> &Round {
        self.attempt().map_or(self.start(), Attempt::round)
    }

    pub const fn attempt(&self) -> Option<&Attempt> {
        match self {
            Self::Trying { attempt, .. } => Some(attempt),
            Self::Setting(_) | Self::Refused(..) => None,
        }
    }
}

impl Default for Venue {
    fn default() -> Self {
        Self::Local { hinted: None }
    }
}

impl Venue {
    pub const fn connection(&self) -> Option<&Connection> {
        match self {
            Self::Local { .. } => None,
            Self::Joining(connection) | Self::Room(connection, _) => Some(connection),
        }
    }

    /// The round that a hint was asked for.
    pub const fn hinted(&self) -> Option<&Round> {
        match self {
            Self::Local { hinted } => hinted.as_ref(),
            Self::Joining(_) | Self::Room(..) => None,
        }
    }

    pub const fn room(&self) -> Option<&RoomView> {
        match self {
            Self::Room(_, room) => Some(room),
            Self::Local { .. } | Self::Joining(_) => None,
        }
    }

    pub fn has_online_round_in_play(&self) -> bool {
        self.room().is_some_and(|room| room.round.turn().is_some())
    }
}
