use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use ttt_rules::{BySeat, Round, Variant};

use super::{Save, VERSION, VERSION_WITH_VARIANTS};
use crate::{Choice, Game, Opponent, Player, Settings, game::SetAside, tally::Tally};

/// Fields are in order of worth, because a save that is cut off loses its end.
#[derive(Serialize)]
pub(super) struct Document {
    version: u64,
    #[serde(serialize_with = "by_opponent")]
    scores: [Tally; Opponent::ALL.len()],
    players: BySeat<Player>,
    settings: Settings,
    round: Round,
    #[serde(skip_serializing_if = "Option::is_none")]
    set_aside: Option<SetAside>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    changed: BTreeMap<String, u64>,
}

impl From<Save> for Document {
    fn from(Save { game, changed }: Save) -> Self {
        let is_variant = |round: &Round| round.shape().variant() != Variant::Lasting;
        let has_variant =
            is_variant(&game.round) || game.set_aside.iter().any(|kept| is_variant(&kept.round));
        Self {
            version: if has_variant {
                VERSION_WITH_VARIANTS
            } else {
                VERSION
            },
            scores: game.tallies,
            players: game.players,
            settings: game.settings,
            round: game.round,
            set_aside: game.set_aside,
            changed,
        }
    }
}

fn by_opponent<S: Serializer>(tallies: &[Tally], serializer: S) -> Result<S::Ok, S::Error> {
    let keys = Opponent::ALL.iter().map(|opponent| opponent.key());
    serializer.collect_map(keys.zip(tallies))
}

/// The game as JSON that [`restore`](super::restore) opens unchanged.
pub fn write(game: &Game) -> String {
    serde_json::to_string(&Save::from(game.clone())).expect("strings and integers always serialise")
}
