//! The save format, described in `docs/formats.md`.

mod reader;
mod replica;
mod writer;

use std::collections::BTreeMap;

pub use reader::{Part, Problem, restore};
pub use replica::Replica;
use serde::{Deserialize, Serialize};
pub use writer::write;

use crate::Game;
#[expect(deprecated, reason = "these keep their released paths")]
pub use crate::deprecated::{Fault, Loaded, read};

/// The format version this release writes, unless a round is of a variant.
pub const VERSION: u64 = 1;
/// The version of a save that holds a variant. The first release leaves such a save as it is.
const VERSION_WITH_VARIANTS: u64 = 2;

/// A game as it is stored. Deserialising takes only a whole save; [`restore`] takes any text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "writer::Document", try_from = "reader::Fields")]
pub struct Save {
    game: Game,
    /// When each aspect of the game last changed, in milliseconds since 1970. See [`Replica`].
    changed: BTreeMap<String, u64>,
}

impl Save {
    /// The game that was saved.
    pub const fn game(&self) -> &Game {
        &self.game
    }
}

impl From<Game> for Save {
    fn from(game: Game) -> Self {
        let changed = BTreeMap::new();
        Self { game, changed }
    }
}
