use serde_json::value::RawValue;
use ttt_rules::{BySeat, Round, Score, Shape};

use super::{Fault, Loaded, VERSION, fields::Fields};
use crate::{Choice, Game, Name, Player, Settings};

/// Opens any text. Each part is checked on its own, the round by replaying it.
pub fn read(text: &str) -> Loaded {
    let save = Fields::read(text);
    let version = save.get::<u32>("version");
    let mut game = Game::default();

    let parts = [
        ("version", version == Some(VERSION)),
        ("scores", restore(&mut game.score, scores(&save))),
        ("players", restore(&mut game.players, players(&save))),
        ("settings", restore(&mut game.settings, settings(&save))),
        ("round", restore(&mut game.round, round(&save))),
        ("ending", save.whole),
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

fn object<'a>(parent: &Fields<'a>, name: &str) -> Option<Fields<'a>> {
    parent.raw(name).map(Fields::read)
}

fn choice<T: Choice>(parent: &Fields<'_>, name: &str) -> Option<T> {
    T::from_key(&parent.get::<String>(name)?)
}

fn scores(save: &Fields<'_>) -> Option<Score> {
    let score = object(&object(save, "scores")?, "friend")?;
    Some(Score {
        wins: BySeat(score.get("wins")?),
        draws: score.get("draws")?,
    })
}

fn players(save: &Fields<'_>) -> Option<BySeat<Player>> {
    let [one, two] = save.get::<[&RawValue; 2]>("players")?.map(|text| {
        let player = Fields::read(text.get());
        Some(Player {
            name: Name::new(&player.get::<String>("name")?).ok()?,
            token: choice(&player, "token")?,
        })
    });
    let (one, two) = (one?, two?);
    one.check_against(&two).ok()?;
    Some(BySeat([one, two]))
}

fn settings(save: &Fields<'_>) -> Option<Settings> {
    let settings = object(save, "settings")?;
    Some(Settings {
        starter: choice(&settings, "starter")?,
    })
}

fn round(save: &Fields<'_>) -> Option<Round> {
    let saved = object(save, "round")?;
    let small = |name| u8::try_from(saved.get::<u32>(name)?).ok();
    let shape = Shape::new(small("size")?, small("line")?).ok()?;
    let moves: String = saved.get("moves")?;
    let mut round = Round::replay(shape, choice(&saved, "starter")?, &moves).ok()?;
    let called_draw: bool = saved.get("called_draw")?;
    (!called_draw || round.call_draw()).then_some(round)
}
