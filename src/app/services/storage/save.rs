//! The save, and the damaged ones that are kept aside.

use gloo_storage::{LocalStorage, Storage as _};
use ttt_game::{
    keys,
    save::{self, Problem, Save},
};

use super::{StorageError, check_access, set_text, text_at};

pub enum Found {
    /// A whole save, or none.
    Sound(Option<Box<Save>>),
    Faulty {
        problem: Problem,
        /// The readable parts, with defaults for the rest.
        salvage: Box<Save>,
        original: String,
    },
}

pub fn read() -> Result<Found, StorageError> {
    check_access()?;
    if let Ok(save) = LocalStorage::get(keys::SAVE) {
        return Ok(Found::Sound(Some(save)));
    }
    let Some(original) = text_at(keys::SAVE) else {
        return Ok(Found::Sound(None));
    };
    let (salvage, problem) = save::restore(&original);
    let salvage = Box::new(salvage);
    Ok(match problem {
        Some(problem) => Found::Faulty {
            problem,
            salvage,
            original,
        },
        // Another tab has just mended it.
        None => Found::Sound(Some(salvage)),
    })
}

pub fn write(save: &Save) -> Result<(), StorageError> {
    check_access()?;
    LocalStorage::set(keys::SAVE, save).map_err(|_| StorageError::Full)
}

/// Puts damaged text under the first free numbered key, unless one holds it already.
pub fn keep_aside(original: &str) -> Result<(), StorageError> {
    let mut number = 1_u32;
    loop {
        let key = format!("{}{number}", keys::DAMAGED);
        match text_at(&key) {
            None => return set_text(&key, original),
            Some(kept) if kept == original => return Ok(()),
            Some(_) => number += 1,
        }
    }
}
