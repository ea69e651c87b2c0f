//! The save's place in `localStorage`.

use gloo_storage::{LocalStorage, Storage as _};
use ttt_game::{
    Game,
    save::{self, Fault, Loaded},
};
use web_sys::Storage;

use super::{PREFIX, StorageError, get, keys, open, rooms::PLACE_PREFIX, set};

pub const SAVE_KEY: &str = "tic-tac-toe:save";

/// Reads and writes the save, and never overwrites text that it could not read.
#[derive(Debug, Default)]
pub struct SaveSlot {
    /// The text as this tab last read or wrote it.
    seen: Option<String>,
    /// What is wrong with `seen`.
    fault: Option<Fault>,
}

impl SaveSlot {
    /// The saved game, if it has changed since this tab last looked.
    pub fn read_news(&mut self) -> Result<Option<Loaded>, StorageError> {
        let text = get(&open()?, SAVE_KEY)?;
        if text == self.seen {
            return Ok(None);
        }
        let loaded = text.as_deref().map_or_else(Loaded::default, save::read);
        self.seen = text;
        self.fault = loaded.fault;
        Ok(Some(loaded))
    }

    pub fn write(&mut self, game: &Game) -> Result<(), StorageError> {
        let storage = open()?;
        match (self.fault, &self.seen) {
            (Some(Fault::Newer), _) => return Err(StorageError::Newer),
            (Some(Fault::Damaged(_)), Some(original)) => keep_copy(&storage, original)?,
            _ => {}
        }
        let text = save::write(game);
        set(&storage, SAVE_KEY, &text)?;
        self.seen = Some(text);
        self.fault = None;
        Ok(())
    }

    /// Removes every key of ours, and no other.
    pub fn forget_everything(&mut self) -> Result<(), StorageError> {
        let storage = open()?;
        // Places go first: a tab that loses its place tells the other player, but one that loses
        // the current room takes it that this tab has.
        for prefix in [PLACE_PREFIX, PREFIX] {
            keys(&storage, prefix).iter().for_each(LocalStorage::delete);
        }
        *self = Self::default();
        Ok(())
    }
}

/// Puts damaged text under the first free numbered key, unless one holds it already.
fn keep_copy(storage: &Storage, original: &str) -> Result<(), StorageError> {
    let mut number = 1_u32;
    loop {
        let key = format!("{PREFIX}damaged:{number}");
        match get(storage, &key)? {
            None => return set(storage, &key, original),
            Some(kept) if kept == original => return Ok(()),
            Some(_) => number += 1,
        }
    }
}
