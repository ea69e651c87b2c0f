use gloo_storage::{LocalStorage, Storage};
use leptos::prelude::{GetUntracked, Owner, untrack};
use ttt_game::{Game, Theme, keys, save::Part};
use ttt_rules::Square;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::services::{history::History, saved_game::SavedGame, storage::StorageError};

fn stored(key: &str) -> Option<String> {
    LocalStorage::raw().get_item(key).unwrap()
}

/// Runs a test over empty storage, and removes its listeners afterwards.
fn with_storage(test: impl FnOnce()) {
    LocalStorage::clear();
    let owner = Owner::new();
    owner.with(|| untrack(test));
    owner.cleanup();
}

fn open_over(text: &str) -> SavedGame {
    LocalStorage::raw().set_item(keys::SAVE, text).unwrap();
    SavedGame::open(History::new())
}

fn play(game: &mut Game) {
    game.play(Square::TOP_LEFT);
}

#[wasm_bindgen_test]
fn a_change_builds_on_what_another_tab_wrote() {
    with_storage(|| {
        let (first, second) = (
            SavedGame::open(History::new()),
            SavedGame::open(History::new()),
        );
        first.change(play);
        second.change(|game| game.set_theme(Theme::Dark));

        let game = SavedGame::open(History::new()).game().get_untracked();
        assert_eq!(
            (&*game.round().notation(), game.settings().theme),
            ("a1", Theme::Dark)
        );
    });
}

#[wasm_bindgen_test]
fn each_damaged_save_is_kept_once() {
    with_storage(|| {
        for text in ["{\"first", "{\"second", "{\"first"] {
            assert_eq!(open_over(text).damage(), Some(Part::Version));
        }
        assert_eq!(stored("tic-tac-toe:damaged:1").unwrap(), "{\"first");
        assert_eq!(stored("tic-tac-toe:damaged:2").unwrap(), "{\"second");
        assert_eq!(stored("tic-tac-toe:damaged:3"), None);
    });
}

#[wasm_bindgen_test]
fn a_damaged_save_with_no_room_for_a_copy_stays_put() {
    with_storage(|| {
        let huge = "x".repeat(3_000_000);
        let saved = open_over(&huge);
        saved.change(play);
        assert_eq!(saved.error(), Some(StorageError::Full));
        assert!(stored(keys::SAVE) == Some(huge));
    });
}

#[wasm_bindgen_test]
fn a_newer_save_is_never_overwritten() {
    with_storage(|| {
        let saved = open_over("{\"version\":99}");
        saved.change(play);
        assert_eq!(saved.error(), Some(StorageError::Newer));
        assert_eq!(stored(keys::SAVE).unwrap(), "{\"version\":99}");
    });
}

#[wasm_bindgen_test]
fn forgetting_spares_other_apps() {
    with_storage(|| {
        LocalStorage::set("another-app", 1).unwrap();
        open_over("damaged").forget_everything();
        assert_eq!(LocalStorage::length(), 1);
        assert_eq!(stored("another-app").unwrap(), "1");
    });
}

#[wasm_bindgen_test]
fn the_oldest_rounds_make_room_for_the_save() {
    with_storage(|| {
        let history = History::new();
        let saved = SavedGame::open(history);
        for _ in 0..30 {
            for square in ["a1", "a2", "b1", "b2", "c1"] {
                saved.change(|game| game.play(square.parse().unwrap()));
            }
            saved.change(Game::new_round);
        }
        let latest = history.read()[0].clone();
        let (mut filler, mut step) = (String::new(), 1 << 22);
        while step > 0 {
            let longer = filler.clone() + &"x".repeat(step);
            match LocalStorage::raw().set_item("another-app", &longer) {
                Ok(()) => filler = longer,
                Err(_) => step /= 2,
            }
        }

        saved.change(play);
        assert_eq!((saved.error(), history.is_short_of_space()), (None, true));
        assert_eq!((history.read().len(), &history.read()[0]), (20, &latest));
    });
}
