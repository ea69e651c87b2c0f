//! Links to a position: `#review=BOARD,MOVE,…` and `#puzzle=BOARD,MOVE,…`.

mod pasted;
mod viewpoint;

use pasted::Pasted;
pub use pasted::tidy;
use ttt_rules::{Misplacement, MoveError, ReplayError, Round, Seat, Shape, ShapeError};
pub use viewpoint::{read_viewpoint, viewpoint_fragment};

#[expect(deprecated, reason = "it keeps its released path")]
pub use crate::deprecated::hex_byte;

const REVIEW: &str = "#review";
const PUZZLE: &str = "#puzzle";
const SECOND_SEAT_STARTS: &str = "starter=two";

/// Why a link does not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum LinkError {
    /// No real link is this long.
    #[error("it is too long")]
    TooLong,
    /// It names no board.
    #[error("{0}")]
    Shape(#[from] ShapeError),
    /// Its moves are no round.
    #[error("{0}")]
    Moves(#[from] ReplayError),
}

/// The fragment, `#` included, that opens this round in review.
pub fn review_fragment(round: &Round) -> String {
    write(REVIEW, round)
}

/// The fragment that sets this round's position as a puzzle.
pub fn puzzle_fragment(round: &Round) -> String {
    write(PUZZLE, round)
}

fn write(purpose: &str, round: &Round) -> String {
    let mut fragment = format!("{purpose}={}", round.shape());
    for square in round.moves() {
        fragment += &format!(",{square}");
    }
    match round.starter() {
        Seat::One => fragment,
        Seat::Two => format!("{fragment}&{SECOND_SEAT_STARTS}"),
    }
}

/// The round in a fragment, or `None` if it is not a review link. Tracking parameters and a
/// message after the link are ignored.
pub fn read_review(fragment: &str) -> Option<Result<Round, LinkError>> {
    read(REVIEW, fragment)
}

/// The same, for a puzzle link.
pub fn read_puzzle(fragment: &str) -> Option<Result<Round, LinkError>> {
    read(PUZZLE, fragment)
}

/// Whether the fragment is the start of a link to a position whose end is missing.
pub fn is_cut_short(fragment: &str) -> bool {
    let Pasted {
        link, parameters, ..
    } = Pasted::read(fragment);
    [REVIEW, PUZZLE]
        .into_iter()
        .any(|purpose| match link.strip_prefix(purpose) {
            None => link.len() > 1 && purpose.starts_with(&link),
            Some(body) => {
                let is_start_of = |shape| {
                    format!("={shape}")
                        .strip_prefix(body)
                        .is_some_and(|rest| !rest.is_empty())
                };
                let ends_in_half_a_square = matches!(body.as_bytes(), [.., b',', b'a'..=b'i']);
                Shape::playable().any(is_start_of)
                    || ends_in_half_a_square
                    || starter(&parameters).is_none()
            }
        })
}

/// Whether the fragment is a link to a position on a board whose name is not known here.
pub fn names_unknown_board(fragment: &str) -> bool {
    let pasted = Pasted::read(fragment);
    let body = body_of(REVIEW, &pasted).or(body_of(PUZZLE, &pasted));
    let board = body.and_then(|body| body.split(',').next());
    board.is_some_and(|board| {
        board.starts_with(char::is_alphabetic) && board.parse::<Shape>().is_err()
    })
}

/// The first illegal move of a link to a position, counted from 1, if its fault is its small board.
pub fn misplaced_move(fragment: &str) -> Option<(usize, Misplacement)> {
    let pasted = Pasted::read(fragment);
    let body = body_of(REVIEW, &pasted).or(body_of(PUZZLE, &pasted))?;
    let (shape, starter, moves) = parts(body, &pasted).ok()?;
    let mut round = Round::new(shape, starter);
    for (number, text) in (1..).zip(moves.split(',')) {
        let square = text.parse().ok()?;
        match round.play(square) {
            Ok(()) => {}
            Err(MoveError::OffBoard) => {
                return Some((number, round.position().nest()?.misplacement(square)?));
            }
            Err(MoveError::Taken | MoveError::RoundOver) => return None,
        }
    }
    None
}

fn read(purpose: &str, fragment: &str) -> Option<Result<Round, LinkError>> {
    let pasted = Pasted::read(fragment);
    let parts = parts(body_of(purpose, &pasted)?, &pasted);
    Some(parts.and_then(|(shape, starter, moves)| Ok(Round::replay(shape, starter, moves)?)))
}

fn body_of<'a>(purpose: &str, pasted: &'a Pasted) -> Option<&'a str> {
    Some(pasted.link.strip_prefix(purpose)?.trim_start_matches('='))
}

/// The board, who starts, and the moves.
fn parts<'a>(body: &'a str, pasted: &Pasted) -> Result<(Shape, Seat, &'a str), LinkError> {
    if pasted.is_too_long {
        return Err(LinkError::TooLong);
    }
    // A board is one word, or two numbers.
    let commas_in_board = usize::from(!body.starts_with(char::is_alphabetic));
    let end = body.match_indices(',').nth(commas_in_board);
    let (board, moves) = end.map_or((body, ""), |(at, _)| (&body[..at], &body[at + 1..]));
    let shape = board.parse()?;
    // With no starter, it is not known whose the first move is.
    let starter = starter(&pasted.parameters).ok_or(ReplayError::NotASquare(1))?;
    Ok((shape, starter, moves))
}

/// Who starts, or `None` if the parameter that says so is there only in part.
fn starter(parameters: &[String]) -> Option<Seat> {
    for parameter in parameters.iter().filter(|parameter| !parameter.is_empty()) {
        if parameter.starts_with(SECOND_SEAT_STARTS) {
            return Some(Seat::Two);
        }
        let is_other_starter = parameter.starts_with("starter=") && parameter != "starter=one";
        if is_other_starter || SECOND_SEAT_STARTS.starts_with(parameter) {
            return None;
        }
    }
    Some(Seat::One)
}
