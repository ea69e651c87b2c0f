use ttt_rules::{BySeat, Round, Score, Shape};

use super::{Fault, Loaded, VERSION, json::Json};
use crate::{Choice, Game, Name, Opponent, Player, Settings, tally::Tally};

/// Opens any text. Each part is checked on its own, the round by replaying it.
pub fn read(text: &str) -> Loaded {
    let (save, whole) = Json::read(text);
    let version = save.field("version").count::<u64>();
    let mut game = Game::default();

    let parts = [
        ("version", version == Some(VERSION)),
        ("scores", restore_scores(&mut game, save.field("scores"))),
        ("players", restore(&mut game.players, players(&save))),
        ("settings", restore(&mut game.settings, settings(&save))),
        ("round", restore(&mut game.round, round(&save))),
        ("ending", whole),
    ];
    let fault = if version > Some(VERSION) {
        Some(Fault::Newer)
    } else {
        let unreadable = parts.iter().find(|(_, readable)| !readable);
        unreadable.map(|&(part, _)| Fault::Damaged(part))
    };
    Loaded { game, fault }
}

/// Replaces a default with what was read, and says whether anything was.
fn restore<T>(part: &mut T, read: Option<T>) -> bool {
    read.map(|value| *part = value).is_some()
}

fn choice<T: Choice>(saved: &Json) -> Option<T> {
    T::from_key(saved.text()?)
}

/// A field that a save may leave out.
fn optional<T: Default>(saved: &Json, read: fn(&Json) -> Option<T>) -> Option<T> {
    match saved {
        Json::Missing => Some(T::default()),
        _ => read(saved),
    }
}

/// Restores each opponent's score on its own, and says whether all were readable.
fn restore_scores(game: &mut Game, scores: &Json) -> bool {
    let mut readable = true;
    for &opponent in Opponent::ALL {
        let saved = scores.field(opponent.key());
        if opponent == Opponent::Friend || !matches!(saved, Json::Missing) {
            readable &= restore(&mut game.tallies[opponent.index()], tally(saved));
        }
    }
    readable
}

fn tally(saved: &Json) -> Option<Tally> {
    Some(Tally {
        score: Score {
            wins: wins(saved.field("wins"))?,
            draws: saved.field("draws").count()?,
        },
        match_wins: optional(saved.field("match_wins"), wins)?,
    })
}

fn wins(saved: &Json) -> Option<BySeat<u32>> {
    let [one, two] = saved.pair()?;
    Some(BySeat([one.count()?, two.count()?]))
}

fn players(save: &Json) -> Option<BySeat<Player>> {
    let [one, two] = save.field("players").pair()?;
    let (one, two) = (player(one)?, player(two)?);
    one.check_against(&two).ok()?;
    Some(BySeat([one, two]))
}

fn player(saved: &Json) -> Option<Player> {
    Some(Player {
        name: Name::new(saved.field("name").text()?).ok()?,
        token: choice(saved.field("token"))?,
    })
}

fn settings(save: &Json) -> Option<Settings> {
    let saved = save.field("settings");
    Some(Settings {
        starter: choice(saved.field("starter"))?,
        opponent: optional(saved.field("opponent"), choice)?,
        match_length: optional(saved.field("match_length"), choice)?,
        theme: optional(saved.field("theme"), choice)?,
        sound: optional(saved.field("sound"), Json::flag)?,
    })
}

fn round(save: &Json) -> Option<Round> {
    let saved = save.field("round");
    let shape = Shape::new(saved.field("size").count()?, saved.field("line").count()?).ok()?;
    let starter = choice(saved.field("starter"))?;
    let (moves, called_draw) = (saved.field("moves"), saved.field("called_draw"));
    Round::restore(shape, starter, moves.text()?, called_draw.flag()?)
}
