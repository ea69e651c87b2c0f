//! Saves open whole, and damage costs only what it touches.

use proptest::{prelude::*, test_runner::RngSeed};
use ttt_game::{
    Game, Starter, Token,
    save::{self, Fault},
};
use ttt_rules::{BySeat, Round, Score, Seat, Shape};

const V1: &str = include_str!("fixtures/save-v1.json");
const V1_SCORE: Score = Score {
    wins: BySeat([2, 1]),
    draws: 3,
};

#[test]
fn the_version_1_fixture_opens_whole() {
    let save::Loaded { game, fault } = save::read(V1);
    assert_eq!(fault, None);
    assert_eq!(game.score(), V1_SCORE);
    let players = game.players().0.map(|p| (p.name.to_string(), p.token));
    assert_eq!(
        players,
        [("Ada".into(), Token::Ship), ("Grace".into(), Token::Boot)]
    );
    assert_eq!(game.settings().starter, Starter::Always(Seat::Two));
    let round = Round::replay(Shape::new(5, 4).unwrap(), Seat::Two, "c3,b2,d3");
    assert_eq!(game.round(), &round.unwrap());
}

#[test]
fn every_cut_is_reported_and_keeps_the_scores_before_it() {
    let scores_end = V1.find("}},\"players\"").unwrap();
    for length in 0..V1.trim_end().len() {
        let loaded = save::read(&V1[..length]);
        assert!(matches!(loaded.fault, Some(Fault::Damaged(_))), "{length}");
        if length >= scores_end {
            assert_eq!(loaded.game.score(), V1_SCORE, "{length}");
        }
    }
}

#[test]
fn an_impossible_part_is_named_and_the_scores_survive() {
    for (good, bad, part) in [
        ("c3,b2,d3", "c3,c3", "round"),
        ("c3,b2,d3", "f6", "round"),
        ("\"size\":5", "\"size\":261", "round"),
        ("false", "true", "round"),
        ("Grace", "ADA", "players"),
        ("boot", "ship", "players"),
        ("boot", "thimble", "players"),
        ("{\"starter\":\"two\"}", "[]", "settings"),
        ("\"version\":1", "\"version\":\"1\"", "version"),
    ] {
        let loaded = save::read(&V1.replace(good, bad));
        assert_eq!(loaded.fault, Some(Fault::Damaged(part)), "{bad}");
        assert_eq!(loaded.game.score(), V1_SCORE, "{bad}");
    }
}

#[test]
fn a_newer_version_is_recognised_whatever_else_it_holds() {
    assert_eq!(save::read("{\"version\":99}").fault, Some(Fault::Newer));
    let loaded = save::read(&V1.replace("\"version\":1", "\"version\":2"));
    assert_eq!(loaded.fault, Some(Fault::Newer));
    assert_eq!(loaded.game.score(), V1_SCORE);
}

#[test]
fn deep_nesting_is_damage_not_a_crash() {
    let text = format!("{{\"version\":1,\"scores\":{}", "[".repeat(1_000_000));
    assert_eq!(save::read(&text).fault, Some(Fault::Damaged("scores")));
}

fn reopens(game: &Game) -> bool {
    let loaded = save::read(&save::write(game));
    loaded.fault.is_none() && loaded.game == *game
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn arbitrary_text_gives_a_fault_and_a_sound_game(text in any::<String>()) {
        let loaded = save::read(&text);
        prop_assert!(loaded.fault.is_some());
        prop_assert!(reopens(&loaded.game));
    }

    #[test]
    fn a_scribbled_save_gives_a_sound_game(
        at in 0..V1.len(),
        length in 0..8_usize,
        scribble in r#"[-0-9a-f,:"\\{}\[\]é]{0,6}"#,
    ) {
        let mut text = V1.to_owned();
        text.replace_range(at..V1.len().min(at + length), &scribble);
        prop_assert!(reopens(&save::read(&text).game));
    }

    #[test]
    fn whatever_is_played_reopens(commands in prop::collection::vec(0..60_usize, 0..80)) {
        let mut game = Game::default();
        for command in commands {
            match command {
                0 => game.new_round(),
                1..=3 => game.undo(),
                4..=8 => game.call_draw(),
                9 => game.set_shape(Shape::new(4, 3).unwrap()),
                _ => {
                    let squares: Vec<_> = game.round().shape().squares().iter().collect();
                    game.play(squares[command % squares.len()]);
                }
            }
        }
        prop_assert!(reopens(&game));
    }
}
