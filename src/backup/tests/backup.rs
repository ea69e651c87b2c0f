//! Writing a backup, reading one as it really arrives, and merging it.

use serde_json::{Value, json};
use ttt_backup::{
    answer,
    protocol::{BackupError, Request, Response, Restoration, Stored},
};
use ttt_game::{history::ROUNDS_KEPT, save::Save};

const V1: &str = include_str!("fixtures/backup-v1.json");

fn nothing() -> Stored {
    Stored {
        save: Save::default(),
        items: Vec::new(),
    }
}

fn read_over(text: &str, here: Stored) -> Result<Restoration, BackupError> {
    match answer(Request::Read(text.to_owned(), here)) {
        Response::Restoration(restoration) => Ok(*restoration),
        Response::Refusal(error) => Err(error),
        Response::File(_) => panic!("nothing was to be written"),
    }
}

fn read(text: &str) -> Result<Restoration, BackupError> {
    read_over(text, nothing())
}

fn write(stored: Stored) -> String {
    let Response::File(text) = answer(Request::Write(stored)) else {
        panic!("no file")
    };
    text
}

#[test]
fn version_1_opens_whole_and_survives_a_round_trip() {
    let restoration = read(V1).unwrap();
    assert_eq!(
        [restoration.rounds, restoration.puzzles, restoration.rooms],
        [[2, 2], [2, 2], [1, 1]]
    );
    assert_eq!(restoration.additions.items.len(), 6);
    assert_eq!(read(&write(restoration.additions.clone())), Ok(restoration));
}

#[test]
fn a_second_restore_adds_nothing() {
    let again = read_over(V1, read(V1).unwrap().additions).unwrap();
    assert_eq!(
        [again.rounds, again.puzzles, again.rooms],
        [[2, 0], [2, 0], [1, 0]]
    );
}

#[test]
fn a_file_that_was_saved_again_reads_the_same() {
    let sorted_on_one_line = serde_json::from_str::<Value>(V1).unwrap().to_string();
    for text in [
        V1.replace('\n', "\r\n"),
        V1.replace("  ", "\t"),
        V1.replace('ë', "\\u00eb"),
        sorted_on_one_line,
    ] {
        assert_eq!(read(&text), read(V1));
    }
}

#[test]
fn a_file_cut_anywhere_is_called_cut_short() {
    for start in (0..V1.trim_end().len()).filter_map(|end| V1.get(..end)) {
        assert_eq!(read(start), Err(BackupError::CutShort), "{start}");
    }
}

#[test]
fn each_other_refusal_names_its_cause() {
    let line_of = |text: &str| V1.lines().position(|line| line.contains(text)).unwrap() as u32 + 1;
    for other in [
        "Dear Ada,",
        "[1, 2]",
        r#"{"format": "chess", "version": 9}"#,
        r#"{"version": 1}"#,
    ] {
        assert_eq!(read(other), Err(BackupError::NotOurs));
    }
    assert_eq!(
        read(r#"{"version": 2, "format": "tic-tac-toe-backup"}"#),
        Err(BackupError::Newer)
    );
    assert_eq!(
        read(&V1.replace('ë', "\u{fffd}")),
        Err(BackupError::Encoding)
    );
    assert_eq!(
        read(&V1.replace("=1-00", "=1-01")),
        Err(BackupError::Damaged(line_of("#join")))
    );
    for (sound, spoilt) in [
        ("Zoë", " "),
        ("Zoë", "a name of far too many characters"),
        ("b2,c1", "b2,b2"),
        ("\"seat\"", "\"chair\""),
    ] {
        let refusal = read(&V1.replace(sound, spoilt));
        assert!(
            matches!(refusal, Err(BackupError::Damaged(line)) if line >= line_of(sound)),
            "{spoilt}"
        );
    }
}

#[test]
fn only_the_latest_rounds_of_both_are_kept() {
    let mut file: Value = serde_json::from_str(V1).unwrap();
    let mut entry = file["history"]["1798270000000"].clone();
    for time in 0..ROUNDS_KEPT + 50 {
        entry["ended_at"] = json!(time);
        file["history"][time.to_string()] = entry.clone();
    }
    let restoration = read_over(&file.to_string(), read(V1).unwrap().additions).unwrap();
    assert_eq!(restoration.rounds, [1052, 998]);
    assert_eq!(
        restoration.additions.items.last().unwrap().0,
        "tic-tac-toe:round:52"
    );
}

#[test]
fn what_is_damaged_in_storage_does_not_spoil_the_backup() {
    let mut stored = read(&V1.replace('ë', "\\ufffd")).unwrap().additions;
    stored
        .items
        .push(("tic-tac-toe:round:1".to_owned(), "{".to_owned()));
    assert_eq!(read(&write(stored)).unwrap().rounds, [2, 2]);
}

#[test]
fn a_round_that_has_not_ended_is_no_history() {
    let unfinished = V1.replace("a1,a2,b1,b2,c1", "a1,a2");
    assert!(matches!(read(&unfinished), Err(BackupError::Damaged(_))));
}

#[test]
fn the_chosen_language_comes_back() {
    let language = ("tic-tac-toe:language".to_owned(), "ja".to_owned());
    let stored = Stored {
        items: vec![language.clone()],
        ..nothing()
    };
    assert_eq!(read(&write(stored)).unwrap().additions.items, [language]);
}
