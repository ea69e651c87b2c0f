//! Where the game in progress is played, which screen is up, and the way back from it.

use std::mem;

use serde::{Deserialize, Serialize};
use ttt_engine::{Mistake, NoWin};
use ttt_game::{Player, Review};
use ttt_online::{
    Invite,
    protocol::{Company, RoomProblem, RoomStatus, RoomView},
};
use ttt_puzzles::{Attempt, Origin};
use ttt_rules::{BySeat, Round, Seat, Square};
use ttt_ultimate::Slip;

use crate::browser::scroll::Spot;

/// Browsers keep only about fifty entries of history, and each stop has one.
const LONGEST_TRAIL: usize = 20;

/// The fields are private, so a review can never be open over an online round in play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mode {
    venue: Venue,
    screen: Screen,
    /// The screens that led here, from the game onward.
    trail: Vec<Stop>,
}

/// A screen that Back returns to, as it was left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stop {
    pub screen: Screen,
    /// The room that was open under it.
    pub room: Option<Invite>,
    pub spot: Option<Spot>,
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
    Room(Connection, Box<RoomView>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Play,
    Review(Box<Reviewing>),
    Games,
    Records,
    Puzzles,
    PastPuzzles,
    Worksheets,
    Puzzle(Puzzling),
}

/// A position that is set as a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzling {
    /// Its goal is being looked up, or worked out.
    Setting(Round),
    Refused(Round, NoWin),
    Trying {
        origin: Origin,
        attempt: Box<Attempt>,
        help: Help,
    },
}

/// How much of a puzzle's next move has been asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    None,
    /// Where to look.
    Nudge,
    Move,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reviewing {
    pub review: Review,
    pub sides: Sides,
    /// Who gave the round up, which its moves do not say.
    pub resigned_by: Option<Seat>,
    /// Whether to go to the move that settled the round, once the engine has found it.
    pub is_seeking: bool,
    /// The step that was on the board when the player began to try moves.
    pub left_at: usize,
    /// The mistake that the move on the board has just replaced.
    pub improved: Option<Fault>,
    /// Whether a puzzle's link was asked for, and waits for the engine.
    pub wants_puzzle_link: bool,
}

/// What was wrong with a move, by the exact solver or by Ultimate's estimates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Exact(Mistake),
    Estimated(Slip),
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
    HowToPlay,
    Invite,
    Join,
    /// This seat's name and token. Its card holds it.
    Player(Seat),
    React,
    Resign,
    Settings,
}

/// A press that deferred code carries out, as soon as it is here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    ShowInvite,
    Nudge,
    GoBack,
}

/// This tab's link to a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Connection {
    pub invite: Invite,
    /// SVG path data in a unit square.
    pub qr_code: String,
    pub health: Health,
    pub company: Company,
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

    pub fn trail(&self) -> &[Stop] {
        &self.trail
    }

    /// Puts a screen in place of the one that is up.
    pub fn show(&mut self, screen: Screen) -> Result<(), OnlineRoundInPlay> {
        if matches!(screen, Screen::Review(_)) && self.venue.has_online_round_in_play() {
            return Err(OnlineRoundInPlay);
        }
        self.screen = screen;
        Ok(())
    }

    /// Goes on to a screen, from which Back returns to this one, at `spot`. One puzzle or review
    /// replaces another, and a list that is on the trail already is returned to.
    pub fn open(&mut self, screen: Screen, spot: Option<Spot>) -> Result<(), OnlineRoundInPlay> {
        let left = self.stop(spot);
        self.show(screen)?;
        let is_same_list = |stop: &Stop| self.screen.is_list() && stop.screen == self.screen;
        if let Some(depth) = self.trail.iter().position(is_same_list) {
            self.trail.truncate(depth);
        } else if mem::discriminant(&left.screen) != mem::discriminant(&self.screen) {
            self.trail.push(left);
        }
        if self.trail.len() > LONGEST_TRAIL {
            self.trail.remove(1);
        }
        Ok(())
    }

    /// Shows the game, with this way back from it.
    pub fn start_from(&mut self, trail: Vec<Stop>) {
        (self.screen, self.trail) = (Screen::Play, trail);
    }

    /// The screen that is up, as a place to return to.
    pub fn stop(&self, spot: Option<Spot>) -> Stop {
        Stop {
            screen: self.screen.clone(),
            room: self.venue.connection().map(|connection| connection.invite),
            spot,
        }
    }

    /// Back must not seat the player again in a room that they have left.
    pub fn forget_room(&mut self, invite: Invite) {
        for stop in &mut self.trail {
            stop.room.take_if(|room| *room == invite);
        }
    }

    /// The venue is always set. The error says that a review had to close for it.
    pub fn set_venue(&mut self, venue: Venue) -> Result<(), OnlineRoundInPlay> {
        self.venue = venue;
        let screen = mem::take(&mut self.screen);
        self.show(screen).inspect_err(|_| self.trail.clear())
    }

    /// A review of the room's round goes with the room.
    pub fn return_to_local_game(&mut self) {
        self.venue = Venue::default();
        if self
            .reviewing()
            .is_some_and(|reviewing| reviewing.sides == Sides::Ours)
        {
            self.start_from(Vec::new());
        }
    }

    pub fn reviewing(&self) -> Option<&Reviewing> {
        match &self.screen {
            Screen::Review(reviewing) => Some(reviewing),
            _ => None,
        }
    }

    pub fn reviewing_mut(&mut self) -> Option<&mut Reviewing> {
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

impl Screen {
    pub const fn is_list(&self) -> bool {
        match self {
            Self::Games | Self::Records | Self::Puzzles | Self::PastPuzzles | Self::Worksheets => {
                true
            }
            Self::Play | Self::Review(_) | Self::Puzzle(_) => false,
        }
    }
}

impl Reviewing {
    pub fn new(review: Review, sides: Sides) -> Self {
        Self {
            left_at: review.branch(),
            review,
            sides,
            resigned_by: None,
            is_seeking: false,
            improved: None,
            wants_puzzle_link: false,
        }
    }

    /// Whether the board shows a line's end, be it by the rules or by resignation.
    pub fn is_at_end(&self) -> bool {
        let shown = self.review.shown();
        is_decided(&shown) || (self.resigned_by.is_some() && shown == *self.review.played())
    }

    /// A decided round opens at the move that settled it, and any other at its last.
    pub fn at_turning_point(round: &Round, sides: Sides) -> Self {
        Self {
            resigned_by: round.resigned_by(),
            is_seeking: is_decided(round),
            ..Self::new(Review::of(round), sides)
        }
    }
}

impl Fault {
    pub const fn better(&self) -> Square {
        match self {
            Self::Exact(mistake) => mistake.better,
            Self::Estimated(slip) => slip.better.square,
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
    pub fn start(&self) -> &Round {
        match self {
            Self::Setting(round) | Self::Refused(round, _) => round,
            Self::Trying { attempt, .. } => &attempt.puzzle().round,
        }
    }

    /// The round on the board.
    pub fn round(&self) -> &Round {
        self.attempt().map_or(self.start(), Attempt::round)
    }

    pub fn attempt(&self) -> Option<&Attempt> {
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

    /// A room that has yet to be found may turn out to have one.
    pub fn may_have_online_round_in_play(&self) -> bool {
        matches!(self, Self::Joining(_)) || self.has_online_round_in_play()
    }
}
