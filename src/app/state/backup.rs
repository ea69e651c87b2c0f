//! What goes into a backup, and what a restore does with one.

use leptos::prelude::*;
use ttt_backup::protocol::Stored;
use ttt_game::keys;

use super::{GameState, navigation, notice::Notice, trouble::Trouble};
use crate::services::storage;

pub fn stored(state: GameState) -> Stored {
    Stored {
        save: state.saved.game().get_untracked().into(),
        items: storage::items_under(keys::ALL).collect(),
    }
}

pub fn restore(state: GameState, Stored { save, items }: Stored) {
    navigation::close_sheet(state);
    state.saved.restore(save.game().clone());
    // Rounds come last, and one round is no reason to drop another.
    let written = items.iter().try_for_each(|(key, text)| {
        let write = || storage::set_text(key, text);
        if key.starts_with(keys::ROUND) {
            write()
        } else {
            state.history.making_room(write)
        }
    });
    state.history.refresh();
    state.puzzles.refresh();
    state.language.refresh();
    state.rooms.follow_stored_rooms();
    match written {
        Ok(()) => state.notices.show(Notice::Restored),
        Err(_) => state.troubles.raise(Trouble::PartlyRestored),
    }
}
