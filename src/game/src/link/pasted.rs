//! What chat apps and people do to a link, undone.

use percent_encoding::percent_decode_str;
use ttt_rules::Shape;

/// Room for 81 moves with every comma percent-encoded three times. No more is read.
pub const MAX_BYTES: usize = 1024;

/// A fragment, told apart from what was added to it.
pub struct Pasted {
    /// The link itself: in lower case, with no encoding, spaces or trailing punctuation.
    pub link: String,
    /// What follows each `?` or `&`, tidied in the same way.
    pub parameters: Vec<String>,
    /// Whether the link itself runs past [`MAX_BYTES`].
    pub is_too_long: bool,
}

impl Pasted {
    pub fn read(fragment: &str) -> Self {
        let text = decoded(fragment);
        let mut parts = text.split(['?', '&']);
        let mut words = parts.next().unwrap_or_default().split(is_gap).peekable();
        let mut link = String::new();
        while let Some(word) = words.next_if(|word| is_more_of(&link, word)) {
            link += word;
        }
        let parameters = Vec::from_iter(parts.map(squeezed));
        let has_ended = words.next().is_some() || !parameters.is_empty();
        Self {
            link: squeezed(&link),
            parameters,
            is_too_long: fragment.len() > MAX_BYTES && !has_ended,
        }
    }
}

/// Undoes what chat apps do to a link: percent-encoding, even repeated, letter case, spaces and
/// trailing punctuation. Links are ASCII, so any other character becomes `?`. Overlong text is cut.
pub fn tidy(fragment: &str) -> String {
    squeezed(&decoded(fragment))
}

fn decoded(fragment: &str) -> String {
    let mut text = String::from_iter(fragment.chars().take(MAX_BYTES));
    loop {
        let once = percent_decode_str(&text).decode_utf8_lossy();
        if once == text {
            return text.to_ascii_lowercase();
        }
        text = once.into_owned();
    }
}

fn squeezed(text: &str) -> String {
    let text = text.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
    let kept = text.chars().filter(|&c| !is_gap(c));
    kept.map(|c| if c.is_ascii() { c } else { '?' }).collect()
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == '+' || c == '\u{200b}'
}

/// Whether a word after a gap belongs to the link, or starts a message. A word that looks like a
/// square always belongs, so that no move is dropped in silence.
fn is_more_of(link: &str, word: &str) -> bool {
    let unpunctuated = link.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
    let could_end_here = unpunctuated.ends_with(|c: char| c.is_ascii_digit())
        || Shape::playable().any(|shape| unpunctuated.ends_with(&shape.to_string()));
    match word.as_bytes() {
        [] | [b',', ..] | [b'a'..=b'z', b'0'..=b'9', ..] => true,
        [b'0'..=b'9', ..] if link.ends_with(',') => true,
        _ => !could_end_here,
    }
}
