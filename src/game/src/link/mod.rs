//! Links to a position: `#review=SIZE,LINE_LENGTH,MOVE,…`.

mod pasted;

use pasted::Pasted;
pub use pasted::tidy;
use ttt_rules::{ReplayError, Round, Seat, Shape, ShapeError};

#[expect(deprecated, reason = "it keeps its released path")]
pub use crate::deprecated::hex_byte;

const REVIEW: &str = "#review";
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
    let shape = round.shape();
    let mut fragment = format!("{REVIEW}={},{}", shape.size(), shape.line_length());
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
    let pasted = Pasted::read(fragment);
    let body = pasted.link.strip_prefix(REVIEW)?.trim_start_matches('=');
    Some(read_round(body, &pasted))
}

/// Whether the fragment is the start of a review link whose end is missing.
pub fn is_cut_short(fragment: &str) -> bool {
    let Pasted {
        link, parameters, ..
    } = Pasted::read(fragment);
    let Some(body) = link.strip_prefix(REVIEW) else {
        return link.len() > 1 && REVIEW.starts_with(&link);
    };
    let ends_in_half_a_square = matches!(body.as_bytes(), [.., b',', b'a'..=b'f']);
    body.len() < "=3,3".len() || ends_in_half_a_square || starter(&parameters).is_none()
}

fn read_round(body: &str, pasted: &Pasted) -> Result<Round, LinkError> {
    if pasted.is_too_long {
        return Err(LinkError::TooLong);
    }
    let (size, rest) = body.split_once(',').unwrap_or((body, ""));
    let (line_length, moves) = rest.split_once(',').unwrap_or((rest, ""));
    // Zero is no size and no line length, so `Shape` names whichever is not a number.
    let shape = Shape::new(size.parse().unwrap_or(0), line_length.parse().unwrap_or(0))?;
    // With no starter, it is not known whose the first move is.
    let starter = starter(&pasted.parameters).ok_or(ReplayError::NotASquare(1))?;
    Ok(Round::replay(shape, starter, moves)?)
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
