use serde::{Deserialize, Serialize};
use ttt_game::Choice;
use ttt_rules::{Round, Seat};

use crate::Day;

/// Every puzzle that ships with the game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Book {
    /// From the easiest idea to the hardest.
    pub course: Vec<Chapter>,
    /// One for each date from [`Day::FIRST`], in whole weeks. After the last comes the first again.
    pub daily: Vec<Puzzle>,
}

/// Steps of the course that teach one idea.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Chapter {
    pub idea: Idea,
    pub puzzles: Vec<Puzzle>,
}

/// A position, and what the side to move must do in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Puzzle {
    pub goal: Goal,
    pub round: Round,
}

/// What solves a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// A line within so many of the player's own moves.
    WinIn(u8),
    /// One move that leaves the other side no line to complete.
    Block,
}

/// What a chapter teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Idea {
    Line,
    Block,
    Fork,
    BlockAndFork,
    OpenEnds,
    Forcing,
    Chain,
    Quiet,
    DeepQuiet,
    Vanishing,
}

/// Where a puzzle is from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// It is this date's.
    Daily(Day),
    /// It is this step, counted from 0, of a chapter.
    Course(Idea, usize),
    /// Someone set it by a link, or from review.
    Link,
}

impl Choice for Idea {
    const ALL: &'static [Self] = &[
        Self::Line,
        Self::Block,
        Self::Fork,
        Self::BlockAndFork,
        Self::OpenEnds,
        Self::Forcing,
        Self::Chain,
        Self::Quiet,
        Self::DeepQuiet,
        Self::Vanishing,
    ];

    fn key(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Block => "block",
            Self::Fork => "fork",
            Self::BlockAndFork => "block-and-fork",
            Self::OpenEnds => "open-ends",
            Self::Forcing => "forcing",
            Self::Chain => "chain",
            Self::Quiet => "quiet",
            Self::DeepQuiet => "deep-quiet",
            Self::Vanishing => "vanishing",
        }
    }
}

impl Puzzle {
    /// The side that the player takes.
    pub const fn seat(&self) -> Seat {
        self.round.position().to_move()
    }
}

impl Book {
    /// A date's puzzle.
    pub fn daily(&self, day: Day) -> Option<(Source, &Puzzle)> {
        let index = (day.0 - Day::FIRST.0).checked_rem_euclid(self.daily.len() as i32)?;
        Some((Source::Daily(day), &self.daily[index as usize]))
    }

    /// Every step of the course, in order.
    pub fn steps(&self) -> impl Iterator<Item = (Source, &Puzzle)> {
        self.course.iter().flat_map(Chapter::steps)
    }

    /// The puzzle that this round sets, if it is today's or a step of the course.
    pub fn find(&self, round: &Round, today: Day) -> Option<(Source, &Puzzle)> {
        self.daily(today)
            .into_iter()
            .chain(self.steps())
            .find(|(_, puzzle)| puzzle.round == *round)
    }
}

impl Chapter {
    /// Its steps, in order.
    pub fn steps(&self) -> impl Iterator<Item = (Source, &Puzzle)> {
        let source = |step| Source::Course(self.idea, step);
        (0..).map(source).zip(&self.puzzles)
    }
}
