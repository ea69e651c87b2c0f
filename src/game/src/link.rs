//! Links to a position: `#review=SIZE,LINE_LENGTH,MOVE,…`.

use ttt_rules::{ReplayError, Round, Seat, Shape, ShapeError};

const REVIEW: &str = "#review";
const SECOND_SEAT_STARTS: &str = "&starter=two";
/// Room for a full 6×6 round with every character percent-encoded twice.
const MAX_BYTES: usize = 1024;

/// Why a link does not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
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
    let comma = if round.moves().is_empty() { "" } else { "," };
    let starter = match round.starter() {
        Seat::One => "",
        Seat::Two => SECOND_SEAT_STARTS,
    };
    let (size, line_length, moves) = (shape.size(), shape.line_length(), round.notation());
    format!("{REVIEW}={size},{line_length}{comma}{moves}{starter}")
}

/// The round in a fragment, or `None` if it is not a review link.
pub fn read_review(fragment: &str) -> Option<Result<Round, LinkError>> {
    let tidied = tidy(fragment);
    let body = tidied.strip_prefix(REVIEW)?;
    Some(if fragment.len() > MAX_BYTES {
        Err(LinkError::TooLong)
    } else {
        read_round(body.strip_prefix('=').unwrap_or(body))
    })
}

fn read_round(body: &str) -> Result<Round, LinkError> {
    let (body, starter) = match body.strip_suffix(SECOND_SEAT_STARTS) {
        Some(body) => (body, Seat::Two),
        None => (body, Seat::One),
    };
    let (size, rest) = body.split_once(',').unwrap_or((body, ""));
    let (line_length, moves) = rest.split_once(',').unwrap_or((rest, ""));
    // Zero is no size and no line length, so `Shape` names whichever is not a number.
    let shape = Shape::new(size.parse().unwrap_or(0), line_length.parse().unwrap_or(0))?;
    Ok(Round::replay(shape, starter, moves)?)
}

/// Undoes what chat apps do to a link: percent-encoding, even repeated, letter case, spaces and
/// trailing punctuation. Links are ASCII, so any other byte becomes `?`. Overlong text is cut.
pub fn tidy(fragment: &str) -> String {
    let mut bytes = Vec::new();
    for byte in fragment.bytes().take(MAX_BYTES) {
        bytes.push(byte.to_ascii_lowercase());
        while let [.., b'%', high, low] = bytes[..]
            && let Some(decoded) = hex_byte(high, low)
        {
            bytes.truncate(bytes.len() - 3);
            bytes.push(decoded.to_ascii_lowercase());
        }
        // A no-break space and a zero-width space, in UTF-8.
        if let [kept @ .., 0xc2, 0xa0] | [kept @ .., 0xe2, 0x80, 0x8b] = &bytes[..] {
            bytes.truncate(kept.len());
        }
    }
    while bytes.pop_if(|byte| !byte.is_ascii_alphanumeric()).is_some() {}
    bytes.retain(|&byte| !byte.is_ascii_whitespace() && byte != b'+');
    let ascii = |byte: u8| if byte.is_ascii() { byte.into() } else { '?' };
    bytes.into_iter().map(ascii).collect()
}

/// The byte that two hexadecimal digits spell.
pub fn hex_byte(high: u8, low: u8) -> Option<u8> {
    let digit = |byte| char::from(byte).to_digit(16);
    u8::try_from(digit(high)? * 16 + digit(low)?).ok()
}
