//! Released items that have been replaced. The app links none of them.

#![expect(deprecated, reason = "these items refer to each other")]

use crate::{
    Game,
    save::{self, Part, Problem},
};

/// What could be read from a save. The game is always playable.
#[deprecated = "use `save::restore`"]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Loaded {
    /// The readable parts, with defaults for the rest.
    pub game: Game,
    /// What was wrong, if anything.
    pub fault: Option<Fault>,
}

/// Why a save did not open whole.
#[deprecated = "use `save::Problem`"]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The name of the first part found wanting.
    Damaged(&'static str),
    /// A later release wrote it, so it must not be overwritten.
    Newer,
}

/// Opens any text.
#[deprecated = "use `save::restore`"]
pub fn read(text: &str) -> Loaded {
    let (save, problem) = save::restore(text);
    let fault = problem.map(|problem| match problem {
        Problem::Newer => Fault::Newer,
        Problem::Damaged(Part::Version) => Fault::Damaged("version"),
        Problem::Damaged(Part::Scores) => Fault::Damaged("scores"),
        Problem::Damaged(Part::Players) => Fault::Damaged("players"),
        Problem::Damaged(Part::Settings) => Fault::Damaged("settings"),
        Problem::Damaged(Part::Round) => Fault::Damaged("round"),
        Problem::Damaged(Part::Ending) => Fault::Damaged("ending"),
    });
    let game = save.game().clone();
    Loaded { game, fault }
}

/// The byte that two hexadecimal digits spell.
#[deprecated = "use the `hex` crate"]
pub fn hex_byte(high: u8, low: u8) -> Option<u8> {
    let digit = |byte| char::from(byte).to_digit(16);
    u8::try_from(digit(high)? * 16 + digit(low)?).ok()
}
