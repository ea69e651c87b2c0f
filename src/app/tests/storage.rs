use gloo_storage::{LocalStorage, Storage};
use ttt_game::{Game, save::Fault};
use ttt_rules::Square;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::storage::{
    StorageError,
    slot::{SAVE_KEY, SaveSlot},
};

fn stored(key: &str) -> Option<String> {
    LocalStorage::raw().get_item(key).unwrap()
}

/// A slot that has just read `text` as the save.
fn slot_over(text: &str) -> (SaveSlot, Option<Fault>) {
    LocalStorage::raw().set_item(SAVE_KEY, text).unwrap();
    let mut slot = SaveSlot::default();
    let fault = slot.read_news().unwrap().unwrap().fault;
    (slot, fault)
}

#[wasm_bindgen_test]
fn one_tab_reads_what_another_wrote_once() {
    LocalStorage::clear();
    let (mut writer, mut reader) = (SaveSlot::default(), SaveSlot::default());
    let mut game = Game::default();
    game.play(Square::TOP_LEFT);
    writer.write(&game).unwrap();

    assert_eq!(writer.read_news(), Ok(None));
    assert_eq!(reader.read_news().unwrap().unwrap().game, game);
    assert_eq!(reader.read_news(), Ok(None));
}

#[wasm_bindgen_test]
fn each_damaged_save_is_kept_once() {
    LocalStorage::clear();
    for text in ["{\"first", "{\"second", "{\"first"] {
        slot_over(text).0.write(&Game::default()).unwrap();
    }
    assert_eq!(stored("tic-tac-toe:damaged:1").unwrap(), "{\"first");
    assert_eq!(stored("tic-tac-toe:damaged:2").unwrap(), "{\"second");
    assert_eq!(stored("tic-tac-toe:damaged:3"), None);
}

#[wasm_bindgen_test]
fn a_damaged_save_with_no_room_for_a_copy_stays_put() {
    LocalStorage::clear();
    let huge = "x".repeat(3_000_000);
    let (mut slot, _) = slot_over(&huge);
    assert_eq!(slot.write(&Game::default()), Err(StorageError::Full));
    assert!(stored(SAVE_KEY) == Some(huge));
}

#[wasm_bindgen_test]
fn a_newer_save_is_never_overwritten() {
    let (mut slot, fault) = slot_over("{\"version\":99}");
    assert_eq!(fault, Some(Fault::Newer));
    assert_eq!(slot.write(&Game::default()), Err(StorageError::Newer));
    assert_eq!(stored(SAVE_KEY).unwrap(), "{\"version\":99}");
}

#[wasm_bindgen_test]
fn forgetting_spares_other_apps() {
    LocalStorage::clear();
    LocalStorage::set("another-app", 1).unwrap();
    let (mut slot, _) = slot_over("damaged");
    slot.write(&Game::default()).unwrap();
    slot.forget_everything().unwrap();

    assert_eq!(LocalStorage::length(), 1);
    assert_eq!(stored("another-app").unwrap(), "1");
}
