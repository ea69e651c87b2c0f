use ttt_engine::{
    Hint, HintReason,
    protocol::{Query, Reply, Topic},
};
use ttt_rules::{Outcome, Round, Square};

use crate::{Effort, Goal, Origin, Puzzle, Subject};

/// One try at a puzzle. It says what to ask the engine, and takes in the reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    puzzle: Puzzle,
    round: Round,
    stage: Stage,
    effort: Effort,
    /// Whether its one move must hold the draw, and not just stop a line.
    holds_draw: bool,
}

/// How far an attempt has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The player and the defender are taking turns.
    Solving,
    /// The goal is reached.
    Solved,
    /// The goal is out of reach, and the reply that shows it is on the board.
    Spoiled,
    /// The engine is playing both sides.
    Showing,
    /// It has reached the goal.
    Shown,
}

impl Attempt {
    /// The puzzle's own position, with the player to move.
    pub fn new(puzzle: Puzzle) -> Self {
        let round = puzzle.round.clone();
        Self {
            puzzle,
            round,
            stage: Stage::Solving,
            effort: Effort::default(),
            holds_draw: false,
        }
    }

    /// The same for a puzzle from here, on which this much has been spent already.
    pub fn resumed(origin: Origin, puzzle: Puzzle, effort: Effort) -> Self {
        let holds_draw = matches!(origin, Origin::Course(Subject::NeverLose, _));
        Self {
            effort,
            holds_draw,
            ..Self::new(puzzle)
        }
    }

    /// The slips and the help so far.
    pub const fn effort(&self) -> Effort {
        self.effort
    }

    /// Notes that the player has asked for a hint.
    pub fn take_hint(&mut self) {
        self.effort.add_hint();
    }

    /// What is being tried.
    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The round as it now stands.
    pub const fn round(&self) -> &Round {
        &self.round
    }

    /// How far it has got.
    pub const fn stage(&self) -> Stage {
        self.stage
    }

    /// Whether it is the player's move.
    pub fn can_play(&self) -> bool {
        self.stage == Stage::Solving && self.is_solvers_turn()
    }

    /// The player's own moves that remain.
    pub fn moves_left(&self) -> u8 {
        let made = (self.round.moves().len() - self.puzzle.round.moves().len()).div_ceil(2);
        match self.puzzle.goal {
            Goal::WinIn(moves) => moves.saturating_sub(made as u8),
            Goal::Block => u8::from(made == 0),
        }
    }

    /// Makes the player's move.
    pub fn play(&mut self, square: Square) {
        if self.can_play() {
            self.place(square);
        }
    }

    /// Goes back to the start.
    pub fn restart(&mut self) {
        (self.round, self.stage) = (self.puzzle.round.clone(), Stage::Solving);
    }

    /// Goes back to the start, for the engine to play it out.
    pub fn show_answer(&mut self) {
        (self.round, self.stage) = (self.puzzle.round.clone(), Stage::Showing);
        self.effort.add_answer();
    }

    /// What to ask for the engine's move, while one is due.
    pub fn query(&self) -> Option<Query> {
        match (self.stage, self.is_solvers_turn()) {
            (Stage::Showing, true) => Some(self.hint_query()),
            (Stage::Solving | Stage::Showing, false) if self.holds_draw => {
                Some(self.ask(Topic::Hint))
            }
            (Stage::Solving | Stage::Showing, false) => {
                Some(self.ask(Topic::Defence(self.moves_left())))
            }
            _ => None,
        }
    }

    /// Plays the reply to [`Attempt::query`].
    pub fn take(&mut self, reply: Reply) {
        if let Reply::Defence(Some(defence)) = reply {
            self.place(defence.square);
            if defence.spoils {
                self.spoil();
            }
        } else if let Some(hint) = Self::hint_in(reply) {
            match hint.reason {
                _ if self.is_solvers_turn() => self.place(hint.square),
                HintReason::Blocks
                | HintReason::HoldsDraw
                | HintReason::Lost
                | HintReason::LostButBlocks => self.reach_goal(),
                _ => {
                    self.place(hint.square);
                    self.spoil();
                }
            }
        }
    }

    /// What to ask for a right move.
    pub fn hint_query(&self) -> Query {
        self.ask(match self.puzzle.goal {
            Goal::WinIn(_) => Topic::ShortestWin,
            Goal::Block => Topic::Hint,
        })
    }

    /// The move in the reply to [`Attempt::hint_query`].
    pub fn hint_in(reply: Reply) -> Option<Hint> {
        match reply {
            Reply::ShortestWin(win) => win.ok().map(|win| win.hint),
            Reply::Hint(hint) => hint,
            _ => None,
        }
    }

    fn ask(&self, topic: Topic) -> Query {
        Query {
            topic,
            round: self.round.clone(),
        }
    }

    fn is_solvers_turn(&self) -> bool {
        self.round.turn() == Some(self.puzzle.seat())
    }

    fn place(&mut self, square: Square) {
        if self.round.play(square).is_err() {
            return;
        }
        let seat = self.puzzle.seat();
        let is_reached = match self.puzzle.goal {
            Goal::WinIn(_) => self.round.outcome() == Some(Outcome::Win(seat)),
            Goal::Block => {
                !self.holds_draw
                    && !self.is_solvers_turn()
                    && self.round.outcome() != Some(Outcome::Win(seat.other()))
                    && self.round.position().threats(seat.other()).next().is_none()
            }
        };
        if is_reached {
            self.reach_goal();
        } else if self.round.outcome().is_some() {
            self.spoil();
        }
    }

    fn reach_goal(&mut self) {
        self.stage = if self.stage == Stage::Showing {
            Stage::Shown
        } else {
            Stage::Solved
        };
    }

    fn spoil(&mut self) {
        if self.stage != Stage::Spoiled {
            self.effort.add_slip();
        }
        self.stage = Stage::Spoiled;
    }
}
