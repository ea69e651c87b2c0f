use gloo_storage::{LocalStorage, Storage};
use leptos::prelude::{GetUntracked, Owner, untrack};
use ttt_game::{Game, Theme, save::Part};
use ttt_rules::Square;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::services::{
    saved_game::SavedGame,
    storage::{StorageError, save::SAVE_KEY},
};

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
    LocalStorage::raw().set_item(SAVE_KEY, text).unwrap();
    SavedGame::open()
}

fn play(game: &mut Game) {
    game.play(Square::TOP_LEFT);
}

#[wasm_bindgen_test]
fn a_change_builds_on_what_another_tab_wrote() {
    with_storage(|| {
        let (first, second) = (SavedGame::open(), SavedGame::open());
        first.change(play);
        second.change(|game| game.set_theme(Theme::Dark));

        let game = SavedGame::open().game().get_untracked();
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
        assert!(stored(SAVE_KEY) == Some(huge));
    });
}

#[wasm_bindgen_test]
fn a_newer_save_is_never_overwritten() {
    with_storage(|| {
        let saved = open_over("{\"version\":99}");
        saved.change(play);
        assert_eq!(saved.error(), Some(StorageError::Newer));
        assert_eq!(stored(SAVE_KEY).unwrap(), "{\"version\":99}");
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
