use std::fmt;

use ttt_rules::Seat;
use unicode_segmentation::UnicodeSegmentation;

use crate::Choice;

/// The drawing a player puts on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Token {
    Hat,
    Car,
    Ship,
    Boot,
    Cross,
    Ring,
}

impl Choice for Token {
    const ALL: &'static [Self] = &[
        Self::Hat,
        Self::Car,
        Self::Ship,
        Self::Boot,
        Self::Cross,
        Self::Ring,
    ];

    fn key(self) -> &'static str {
        match self {
            Self::Hat => "hat",
            Self::Car => "car",
            Self::Ship => "ship",
            Self::Boot => "boot",
            Self::Cross => "cross",
            Self::Ring => "ring",
        }
    }
}

/// Why a name or token was refused, in words for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum PlayerError {
    #[error("Type a name first.")]
    EmptyName,
    #[error("Use 20 characters or fewer.")]
    LongName,
    #[error("The other player has that name.")]
    NameTaken,
    #[error("The other player has that token.")]
    TokenTaken,
}

/// A display name: trimmed, and 1 to 20 characters as a reader would count them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    const MAX_CHARACTERS: usize = 20;
    /// Room for twenty of the longest emoji, but not for endless accents on one letter.
    const MAX_BYTES: usize = 720;

    /// Checks typed text. White space and control characters collapse to single spaces, as the
    /// page would show them.
    pub fn new(text: &str) -> Result<Self, PlayerError> {
        let mut name = String::new();
        for word in text.split(|c: char| c.is_whitespace() || c.is_control()) {
            if !name.is_empty() && !word.is_empty() {
                name.push(' ');
            }
            name += word;
        }
        if name.chars().all(|c| c == ' ' || is_invisible(c)) {
            Err(PlayerError::EmptyName)
        } else if name.len() > Self::MAX_BYTES
            || name.graphemes(true).count() > Self::MAX_CHARACTERS
        {
            Err(PlayerError::LongName)
        } else {
            Ok(Self(name))
        }
    }

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether the two read the same, letter case aside.
    pub fn matches(&self, other: &Self) -> bool {
        self.folded() == other.folded()
    }

    /// Lower case and then upper, so that ẞ, ß and SS meet, as do σ and ς.
    fn folded(&self) -> String {
        let mut folded = String::new();
        for letter in self.0.chars().filter(|&c| !is_invisible(c)) {
            for lower in letter.to_lowercase() {
                folded.extend(lower.to_uppercase());
            }
        }
        folded
    }
}

/// Characters that draw nothing: joiners, direction marks and fillers.
const fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Someone at the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// What they are called.
    pub name: Name,
    /// What they put on the board.
    pub token: Token,
}

impl Player {
    /// Who sits in a seat until someone edits it.
    pub fn default_for(seat: Seat) -> Self {
        let (name, token) = match seat {
            Seat::One => ("Player 1", Token::Hat),
            Seat::Two => ("Player 2", Token::Car),
        };
        Self {
            name: Name(name.to_owned()),
            token,
        }
    }

    /// Checks that the two can be told apart, by ear and by eye.
    pub fn check_against(&self, other: &Self) -> Result<(), PlayerError> {
        if self.name.matches(&other.name) {
            Err(PlayerError::NameTaken)
        } else if self.token == other.token {
            Err(PlayerError::TokenTaken)
        } else {
            Ok(())
        }
    }
}
