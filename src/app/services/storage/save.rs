//! The save, and the damaged ones that are kept aside.

use ttt_game::{
    keys,
    save::{self, Problem, Save},
};

use super::{StorageError, check_access, set_text, text_at};

pub enum Found {
    /// The text that this tab last read or wrote whole, which needs no parsing.
    Unchanged,
    /// A whole save, or none.
    Sound(Option<Box<Save>>),
    Faulty {
        problem: Problem,
        /// The readable parts, with defaults for the rest.
        salvage: Box<Save>,
        original: String,
    },
}

/// The save's text, if there is one.
pub fn text() -> Result<Option<String>, StorageError> {
    check_access()?;
    Ok(text_at(keys::SAVE))
}

pub fn parse(text: Option<&str>) -> Found {
    let Some(original) = text else {
        return Found::Sound(None);
    };
    let (save, problem) = save::restore(original);
    match problem {
        None => Found::Sound(Some(Box::new(save))),
        Some(problem) => Found::Faulty {
            problem,
            salvage: Box::new(save),
            original: original.to_owned(),
        },
    }
}

/// Gives the text that was written.
pub fn write(save: &Save) -> Result<String, StorageError> {
    let text = serde_json::to_string(save).expect("strings and integers always serialise");
    set_text(keys::SAVE, &text).map(|()| text)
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
