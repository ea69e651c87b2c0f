use serde::{Serialize, Serializer};

use super::VERSION;
use crate::{Choice, Game, Opponent, tally::Tally};

/// Fields are in order of worth, because a save that is cut off loses its end.
#[derive(Serialize)]
struct Save<'a> {
    version: u64,
    scores: Scores<'a>,
    players: [SavedPlayer<'a>; 2],
    settings: SavedSettings,
    round: SavedRound,
}

/// An object with a field for each opponent.
struct Scores<'a>(&'a [Tally]);

impl Serialize for Scores<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let keys = Opponent::ALL.iter().map(|opponent| opponent.key());
        serializer.collect_map(keys.zip(self.0.iter().copied().map(SavedScore::from)))
    }
}

#[derive(Serialize)]
struct SavedScore {
    wins: [u32; 2],
    draws: u32,
    match_wins: [u32; 2],
}

impl From<Tally> for SavedScore {
    fn from(Tally { score, match_wins }: Tally) -> Self {
        Self {
            wins: score.wins.0,
            draws: score.draws,
            match_wins: match_wins.0,
        }
    }
}

#[derive(Serialize)]
struct SavedPlayer<'a> {
    name: &'a str,
    token: &'static str,
}

#[derive(Serialize)]
struct SavedSettings {
    opponent: &'static str,
    match_length: &'static str,
    theme: &'static str,
    sound: bool,
    starter: &'static str,
}

#[derive(Serialize)]
struct SavedRound {
    size: u8,
    line: u8,
    starter: &'static str,
    moves: String,
    called_draw: bool,
}

/// The game as JSON that [`read`](super::read) opens unchanged.
pub fn write(game: &Game) -> String {
    let round = &game.round;
    let save = Save {
        version: VERSION,
        scores: Scores(&game.tallies),
        players: game.players.0.each_ref().map(|player| SavedPlayer {
            name: player.name.as_str(),
            token: player.token.key(),
        }),
        settings: SavedSettings {
            opponent: game.settings.opponent.key(),
            match_length: game.settings.match_length.key(),
            theme: game.settings.theme.key(),
            sound: game.settings.sound,
            starter: game.settings.starter.key(),
        },
        round: SavedRound {
            size: round.shape().size(),
            line: round.shape().line_length(),
            starter: round.starter().key(),
            moves: round.notation(),
            called_draw: round.called_draw(),
        },
    };
    // `expect` would link the text of every JSON and I/O error into the app.
    serde_json::to_string(&save)
        .unwrap_or_else(|_| unreachable!("strings and integers always serialise"))
}
