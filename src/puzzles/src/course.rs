//! The whole course: the book's chapters, and two that its released types have no room for.

use serde::{Deserialize, Serialize};
use ttt_game::Choice;
use ttt_rules::{Round, Seat, Shape};

use crate::{Book, Day, Goal, Idea, Puzzle, Source};

/// An opening for each step. Player 2 starts, so that no link from before this chapter is one of them.
const NEVER_LOSE: [&str; 6] = ["a1", "b2", "b1", "a1,b2,c3", "b2,a1,c3", "b1,b2,a2"];

/// The moves to win in, and the round. The first three steps start by winning a board. The rest win
/// none at first, but by where they send.
const ULTIMATE: [(u8, &str); 6] = [
    (
        1,
        "d2,a6,c7,g1,a1,b2,e5,e6,e7,e1,d3,a9,b9,e8,f4,h2,d4,a2,c4,i3,i8,g6,c9,i7,d6,b7,f1,b6,d9,b8,g5,b4,d1,b3,f9,h9",
    ),
    (
        1,
        "f2,i5,i6,g9,a8,a4,b1,e1,e3,d7,a1,c1,g1,b3,f9,h7,e2,e4,f1,i3,h9,e9,f7,i1,g3,c7,i2,g6,c8,g5,c6,g7,a2,c4,g2,b4,d2,e6,d9,b8,d6,b7",
    ),
    (
        2,
        "i7,g1,b2,e6,f7,h3,e7,e3,f8,g5,b5,f4,i1,h1,f3,g7,c1,g2,c4,i3,g9,b9,d7,b3,h5,d6,a8,b4,f2,i4,i2,h4,e2,f6,i8,g4,a3,b8,i9,a9,c8",
    ),
    (
        2,
        "h4,d1,a1,c2,i4,g1,c3,g7,b2,f4,i3,h8,e5,d4,i7,g3,a9,a8,c4,h3,f7,i2,h5,d6,a7,g5,c6,h9,e7,e1,f1,g2,c5,g6,b7,d2,e6,d8,i8,g4,f5,d5,d7,f3",
    ),
    (
        2,
        "h6,e9,e7,f1,h3,d9,a9,c9,h7,d3,a8,c6,g8,c4,g3,b7,e1,e2,e4,c8,h5,d4,b3,f9,i7,i1,i2,i6,g7,c1,h1,h4,c3,a6,a7,c2,g6,d6,b4,a4,b1,a1,a2,a5,f4",
    ),
    (
        3,
        "b1,f2,g5,a6,b9,d9,a8,b4,e2,f6,i8,g4,b3,f8,i4,g1,c3,g7,c1,g2,c5,g6,c9,h8,f4,g3,b8,d4,c2,h6,d8,b5,e6,e7,f3,i9,e9,e8,e5",
    ),
];

/// What a chapter is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Subject {
    /// One of the book's ideas.
    Idea(Idea),
    /// The answer to each 3×3 opening. Its puzzles ask for a move that holds the draw.
    NeverLose,
    /// Winning a small board, and then sending the other side where it hurts.
    Ultimate,
}

/// Where a puzzle is from. It is [`Source`], with what has been added since.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It is this date's.
    Daily(Day),
    /// It is this step, counted from 0, of a chapter.
    Course(Subject, usize),
    /// It is the endless puzzle with this [fingerprint](crate::fingerprint).
    Endless(u32),
    /// Someone set it by a link, or from review.
    Link,
}

impl Subject {
    /// In the order of the course.
    pub fn all() -> impl Iterator<Item = Self> {
        let (first, rest) = Idea::ALL.split_at(2);
        let ideas = |ideas: &'static [Idea]| ideas.iter().copied().map(Self::Idea);
        ideas(first)
            .chain([Self::NeverLose])
            .chain(ideas(rest))
            .chain([Self::Ultimate])
    }

    fn key(self) -> &'static str {
        match self {
            Self::Idea(idea) => idea.key(),
            Self::NeverLose => "never-lose",
            Self::Ultimate => "ultimate",
        }
    }
}

impl Origin {
    /// The name under which its stars are kept. A link's are not.
    pub fn id(self) -> Option<String> {
        match self {
            Self::Daily(day) => Source::Daily(day).id(),
            Self::Course(subject, step) => Some(format!("{}-{}", subject.key(), step + 1)),
            Self::Endless(fingerprint) => Some(format!("{fingerprint:x}")),
            Self::Link => None,
        }
    }

    /// The same, if an earlier release knows it too.
    pub const fn source(self) -> Option<Source> {
        match self {
            Self::Daily(day) => Some(Source::Daily(day)),
            Self::Course(Subject::Idea(idea), step) => Some(Source::Course(idea, step)),
            Self::Course(..) | Self::Endless(_) | Self::Link => None,
        }
    }
}

impl Book {
    /// A chapter's steps, in order. An empty book has none at all.
    pub fn chapter(&self, subject: Subject) -> Vec<(Origin, Puzzle)> {
        let set = |goal, shape, starter, moves| {
            Some(Puzzle {
                goal,
                round: Round::replay(shape, starter, moves).ok()?,
            })
        };
        let puzzles: Vec<Puzzle> = match subject {
            _ if self.course.is_empty() => Vec::new(),
            Subject::Idea(idea) => {
                let chapters = self.course.iter().filter(|chapter| chapter.idea == idea);
                chapters
                    .flat_map(|chapter| chapter.puzzles.clone())
                    .collect()
            }
            Subject::NeverLose => NEVER_LOSE
                .into_iter()
                .filter_map(|moves| set(Goal::Block, Shape::CLASSIC, Seat::Two, moves))
                .collect(),
            Subject::Ultimate => ULTIMATE
                .into_iter()
                .filter_map(|(length, moves)| {
                    set(Goal::WinIn(length), Shape::ULTIMATE, Seat::One, moves)
                })
                .collect(),
        };
        (0..)
            .map(|step| Origin::Course(subject, step))
            .zip(puzzles)
            .collect()
    }

    /// Every step of every chapter, in order.
    pub fn whole_course(&self) -> impl Iterator<Item = (Origin, Puzzle)> {
        Subject::all().flat_map(|subject| self.chapter(subject))
    }

    /// The puzzle that this round sets, if it is a step of the course, or a daily up to today's.
    pub fn identify(&self, round: &Round, today: Day) -> Option<(Origin, Puzzle)> {
        let days = (Day::FIRST.0.min(today.0)..=today.0)
            .rev()
            .take(self.daily.len())
            .map(Day);
        let mut dailies = days.filter_map(|day| Some((Origin::Daily(day), self.daily(day)?.1)));
        let daily = dailies.find(|(_, puzzle)| puzzle.round == *round);
        daily
            .map(|(origin, puzzle)| (origin, puzzle.clone()))
            .or_else(|| {
                self.whole_course()
                    .find(|(_, puzzle)| puzzle.round == *round)
            })
    }

    /// The first unsolved step after this puzzle, or else the first of all.
    pub fn next_step(
        &self,
        after: Origin,
        is_solved: impl Fn(Origin) -> bool,
    ) -> Option<(Origin, Puzzle)> {
        let later = self
            .whole_course()
            .skip_while(|&(origin, _)| origin != after);
        later
            .chain(self.whole_course())
            .find(|&(origin, _)| origin != after && !is_solved(origin))
    }
}
