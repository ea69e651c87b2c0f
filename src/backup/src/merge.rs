//! What a backup adds to a device, and what must go to make room. Nothing else that is there
//! already is written over, but the save and the other settings. Records are merged.

use std::{cmp::Reverse, collections::BTreeSet};

use serde::Serialize;
use ttt_game::{history::ROUNDS_KEPT, keys};
use ttt_records::Records;

use crate::{
    file::Backup,
    protocol::{BackupError, Restoration, Stored},
};

/// A storage key and its text.
type Item = (String, String);

/// All that restoring a file would do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// What it holds, and what is to be written.
    pub restoration: Restoration,
    /// When it was saved, or else the latest time that it mentions, in milliseconds since 1970.
    pub date: Option<u64>,
    /// The device's own finished rounds that are to be removed first, as they are stored.
    pub dropped: Vec<(String, String)>,
}

/// Reads a file, and plans its restoring over what is `here`. `room_for` is given a size, in the
/// UTF-16 units that storage counts, and says how much of it is free.
pub fn plan(
    text: &str,
    here: Stored,
    room_for: impl FnOnce(usize) -> usize,
) -> Result<Plan, BackupError> {
    let (backup, here) = (Backup::read(text)?, Backup::of(here));
    let ends = backup.history.values().map(|finished| finished.ended_at);
    let date = backup
        .saved_at
        .or(ends.chain(backup.game.changed_at()).max());

    // A room that is here already is at least as far on, or will hear the rest from a relay.
    let rooms = backup
        .rooms
        .iter()
        .filter(|(invite, _)| !here.rooms.contains_key(*invite));
    let rooms = Vec::from_iter(rooms.map(|(invite, room)| item(keys::ROOM, invite, room)));
    let solved = backup.solved_puzzles.difference(&here.solved_puzzles);
    let solved = Vec::from_iter(solved.map(|id| (format!("{}{id}", keys::SOLVED), String::new())));
    let (held, known) = (solved_ids(&backup), solved_ids(&here));
    let puzzles = [held.len(), held.difference(&known).count()].map(|count| count as u32);
    let (rounds, own_rounds, mut dropped) = sort_rounds(&backup, &here);
    let player = backup
        .online_player
        .iter()
        .filter(|_| backup.online_player != here.online_player)
        .map(|player| item(keys::ONLINE_PLAYER, "", player));
    let mut records = merged_records(&backup, &here);
    let language = backup
        .language
        .filter(|tag| Some(tag) != here.language.as_ref());
    let language = language.map(|tag| (keys::LANGUAGE.to_owned(), tag));

    let counts = |held: usize, new: &[Item]| [held as u32, new.len() as u32];
    let precious = [rooms.clone(), player.chain(language).collect(), solved].concat();

    // All else is worth more than a finished round.
    let [new_save, old_save] = [&backup.game, &here.game].map(|save| size(&[item("", "", save)]));
    let own_records = records_of(&here);
    let [new_records, old_records] =
        [&records, &own_records].map(|records| size(&items_for(records, &Records::default())));
    let wanted = (size(&precious) + new_save + new_records)
        .saturating_sub(old_save + old_records + size(&dropped));
    let lacking = wanted.saturating_sub(room_for(wanted));
    dropped.extend(make_room(lacking, own_rounds, &mut records));

    let restoration = Restoration {
        rounds: counts(backup.history.len(), &rounds),
        puzzles,
        rooms: counts(backup.rooms.len(), &rooms),
        additions: Stored {
            items: [precious, items_for(&records, &own_records), rounds].concat(),
            save: backup.game,
        },
    };
    Ok(Plan {
        restoration,
        date,
        dropped,
    })
}

fn solved_ids(file: &Backup) -> BTreeSet<&String> {
    let with_stars = file.records.iter().flat_map(|text| text.0.solved_ids());
    file.solved_puzzles.iter().chain(with_stars).collect()
}

fn records_of(file: &Backup) -> Records {
    file.records.clone().map(|text| text.0).unwrap_or_default()
}

/// The records of both. A round that is about to leave the history, or never to enter it, is
/// counted first.
fn merged_records(backup: &Backup, here: &Backup) -> Records {
    let mut records = records_of(here);
    records.merge(records_of(backup));
    if backup.history.len() + here.history.len() > ROUNDS_KEPT {
        records.count_rounds(backup.history.keys().chain(here.history.keys()).cloned());
    }
    records
}

/// What to write, to have these records in place of those.
fn items_for(records: &Records, stored: &Records) -> Vec<Item> {
    Vec::from_iter((records != stored).then(|| (keys::RECORDS.to_owned(), records.write())))
}

/// The oldest of these rounds that free so much space. The records count each, in the space of its
/// key, and may not have been stored before.
fn make_room(lacking: usize, mut rounds: Vec<Item>, records: &mut Records) -> Vec<Item> {
    let wanted = lacking + keys::RECORDS.len() + Records::default().write().len();
    let (mut dropped, mut freed) = (Vec::new(), 0);
    while lacking > 0
        && freed < wanted
        && let Some((key, text)) = rounds.pop()
    {
        freed += text.encode_utf16().count();
        records.count_rounds(key.strip_prefix(keys::ROUND).map(str::to_owned));
        dropped.push((key, text));
    }
    dropped
}

/// Only the latest rounds of both lists are kept. This gives the new ones among those, the
/// device's own among those, and the rest of its own, each with the latest first.
fn sort_rounds(backup: &Backup, here: &Backup) -> (Vec<Item>, Vec<Item>, Vec<Item>) {
    let is_new = |id: &String| !here.history.contains_key(id);
    let new = backup.history.iter().filter(|(id, _)| is_new(id));
    let mut all = Vec::from_iter(new.chain(&here.history));
    all.sort_by_key(|(id, finished)| (Reverse(finished.recency(id)), *id));

    let (mut added, mut staying, mut leaving) = (Vec::new(), Vec::new(), Vec::new());
    for (place, (id, finished)) in all.into_iter().enumerate() {
        let list = match (is_new(id), place < ROUNDS_KEPT) {
            (true, true) => &mut added,
            (true, false) => continue,
            (false, false) if !added.is_empty() => &mut leaving,
            (false, _) => &mut staying,
        };
        list.push(item(keys::ROUND, id, finished));
    }
    (added, staying, leaving)
}

fn size(items: &[Item]) -> usize {
    let texts = items.iter().flat_map(|(key, text)| [key, text]);
    texts.map(|text| text.encode_utf16().count()).sum()
}

fn item(prefix: &str, name: &str, value: &impl Serialize) -> Item {
    let text = serde_json::to_string(value).expect("strings and integers always serialise");
    (format!("{prefix}{name}"), text)
}
