use ttt_rules::{BySeat, Round, Score, Shape};

use super::{Fault, Loaded, VERSION, json::Json};
use crate::{Choice, Game, Name, Player, Settings};

/// Opens any text. Each part is checked on its own, the round by replaying it.
pub fn read(text: &str) -> Loaded {
    let (save, whole) = Json::read(text);
    let version = save.field("version").count::<u64>();
    let mut game = Game::default();

    let parts = [
        ("version", version == Some(VERSION)),
        ("scores", restore(&mut game.score, scores(&save))),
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

fn scores(save: &Json) -> Option<Score> {
    let saved = save.field("scores").field("friend");
    let [one, two] = saved.field("wins").pair()?;
    Some(Score {
        wins: BySeat([one.count()?, two.count()?]),
        draws: saved.field("draws").count()?,
    })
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
    })
}

fn round(save: &Json) -> Option<Round> {
    let saved = save.field("round");
    let shape = Shape::new(saved.field("size").count()?, saved.field("line").count()?).ok()?;
    let starter = choice(saved.field("starter"))?;
    let mut round = Round::replay(shape, starter, saved.field("moves").text()?).ok()?;
    (!saved.field("called_draw").flag()? || round.call_draw()).then_some(round)
}
