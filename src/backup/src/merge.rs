//! What a backup adds to a device. Nothing that is there already is written over, but the save and
//! the other settings.

use std::cmp::Reverse;

use serde::Serialize;
use ttt_game::{history::ROUNDS_KEPT, keys};

use crate::{
    file::Backup,
    protocol::{Restoration, Stored},
};

pub fn plan(backup: Backup, here: &Backup) -> Restoration {
    // A room that is here already is at least as far on, or will hear the rest from a relay.
    let rooms = backup
        .rooms
        .iter()
        .filter(|(invite, _)| !here.rooms.contains_key(*invite));
    let rooms = Vec::from_iter(rooms.map(|(invite, room)| item(keys::ROOM, invite, room)));
    let solved = backup.solved_puzzles.difference(&here.solved_puzzles);
    let solved = Vec::from_iter(solved.map(|id| (format!("{}{id}", keys::SOLVED), String::new())));
    let rounds = new_rounds(&backup, here);
    let player = backup
        .online_player
        .iter()
        .map(|player| item(keys::ONLINE_PLAYER, "", player));
    let language = backup.language.map(|tag| (keys::LANGUAGE.to_owned(), tag));

    Restoration {
        rounds: [backup.history.len() as u32, rounds.len() as u32],
        puzzles: [backup.solved_puzzles.len() as u32, solved.len() as u32],
        rooms: [backup.rooms.len() as u32, rooms.len() as u32],
        additions: Stored {
            items: [rooms, player.chain(language).collect(), solved, rounds].concat(),
            save: backup.game,
        },
    }
}

/// Those of the backup's rounds that are new, and recent enough to be kept. The latest is first.
fn new_rounds(backup: &Backup, here: &Backup) -> Vec<(String, String)> {
    let is_new = |id: &String| !here.history.contains_key(id);
    let mut all = Vec::from_iter(
        backup
            .history
            .iter()
            .filter(|(id, _)| is_new(id))
            .chain(&here.history),
    );
    all.sort_by_key(|(id, finished)| (Reverse(finished.ended_at), *id));
    let kept = all.into_iter().take(ROUNDS_KEPT);
    kept.filter(|(id, _)| is_new(id))
        .map(|(id, finished)| item(keys::ROUND, id, finished))
        .collect()
}

fn item(prefix: &str, name: &str, value: &impl Serialize) -> (String, String) {
    let text = serde_json::to_string(value).expect("strings and integers always serialise");
    (format!("{prefix}{name}"), text)
}
