use std::fmt;

use crate::PlayerError;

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
        for word in text.split(is_separator) {
            if !name.is_empty() && !word.is_empty() {
                name.push(' ');
            }
            name += word;
        }
        if name.chars().all(|c| c == ' ' || is_invisible(c)) {
            Err(PlayerError::EmptyName)
        } else if name.len() > Self::MAX_BYTES || count_characters(&name) > Self::MAX_CHARACTERS {
            Err(PlayerError::LongName)
        } else {
            Ok(Self(name))
        }
    }

    /// A name written in the source, which needs no check.
    pub(crate) fn built_in(name: &'static str) -> Self {
        Self(name.to_owned())
    }

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether the two read the same, letter case aside.
    pub fn matches(&self, other: &Self) -> bool {
        self.folded() == other.folded()
    }

    /// Lower case, with the letters that have two lower-case forms brought to one.
    fn folded(&self) -> String {
        let mut folded = String::new();
        for letter in self.0.chars().flat_map(char::to_lowercase) {
            match letter {
                'ß' => folded += "ss",
                'ς' => folded.push('σ'),
                'ı' => folded.push('i'),
                // The dot that lower-casing İ leaves behind.
                '\u{307}' if folded.ends_with('i') => {}
                _ if is_invisible(letter) => {}
                _ => folded.push(letter),
            }
        }
        folded
    }
}

/// Direction overrides count as control characters: left open, one would reverse the rest of any
/// sentence that holds the name.
fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || c.is_control()
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Counts characters as a reader would: an accented letter, a flag or a joined emoji is one.
///
/// Full Unicode segmentation would add 9 KB to a first visit, and its count can shift between
/// Unicode versions, which a saved name must survive.
fn count_characters(text: &str) -> usize {
    let (mut count, mut joined, mut half_flag) = (0, false, false);
    for c in text.chars() {
        let is_flag_letter = matches!(c, '\u{1f1e6}'..='\u{1f1ff}');
        // A joiner fuses emoji, but leaves the letters of most scripts apart.
        let may_fuse = matches!(c as u32, 0x900..=0xdff | 0x2190..=0x2bff | 0x1f000..=0x1faff);
        let continues = (joined && may_fuse) || is_mark(c) || (half_flag && is_flag_letter);
        count += usize::from(!continues);
        half_flag = is_flag_letter && !half_flag;
        joined = c == '\u{200d}';
    }
    count
}

/// Whether `c` attaches to the character before it.
const fn is_mark(c: char) -> bool {
    match c as u32 {
        // Devanagari to Malayalam share one layout, 128 code points apart.
        code @ 0x900..=0xd7f => matches!(code & 0x7f, 0x01..=0x03 | 0x3c | 0x3e..=0x4d),
        // Accents, then the vowel marks of Hebrew, Arabic and Thai.
        0x300..=0x36f | 0x591..=0x5bd | 0x64b..=0x65f | 0xe31 | 0xe33..=0xe3a | 0xe47..=0xe4e
        // The vowels and finals of decomposed Hangul, and kana voicing marks.
        | 0x1160..=0x11ff | 0x3099..=0x309a
        // Joiners, keycaps, variation selectors, skin tones and flag tags.
        | 0x200c..=0x200d | 0x20e3 | 0xfe00..=0xfe0f | 0x1f3fb..=0x1f3ff | 0xe0020..=0xe01ef => true,
        _ => false,
    }
}

/// Characters that draw nothing: joiners, direction marks and fillers.
const fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}'
        | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
