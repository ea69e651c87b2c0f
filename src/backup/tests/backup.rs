//! Writing a backup, reading one as it really arrives, and merging it.

use serde_json::{Value, json};
use ttt_backup::{
    plan,
    protocol::{BackupError, Restoration, Stored},
};
use ttt_game::{Game, Level, Opponent, history::ROUNDS_KEPT, keys, save::Save};
use ttt_records::Records;

const V1: &str = include_str!("fixtures/backup-v1.json");

fn nothing() -> Stored {
    Stored {
        save: Save::default(),
        items: Vec::new(),
    }
}

fn read_over(text: &str, here: Stored) -> Result<Restoration, BackupError> {
    plan(text, here, |wanted| wanted).map(|plan| plan.restoration)
}

fn read(text: &str) -> Result<Restoration, BackupError> {
    read_over(text, nothing())
}

fn write(stored: Stored) -> String {
    ttt_backup::write(stored, 1_800_000_000_000)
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
        read(r#"{"version": 99, "format": "tic-tac-toe-backup"}"#),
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

/// A backup of only so many rounds, which ended one after another from this time.
fn rounds_from(start: usize, count: usize) -> String {
    let mut file: Value = serde_json::from_str(V1).expect("the fixture");
    let mut entry = file["history"]["1798270000000"].clone();
    (file["history"], file["rooms"], file["solved_puzzles"]) = (json!({}), json!({}), json!([]));
    for time in start..start + count {
        entry["ended_at"] = json!(time);
        file["history"][time.to_string()] = entry.clone();
    }
    file.to_string()
}

fn dropped_ids(text: &str, own_rounds: usize, free: usize) -> Vec<usize> {
    let here = read(&rounds_from(0, own_rounds))
        .expect("a sound file")
        .additions;
    let dropped = plan(text, here, |wanted| wanted.min(free))
        .expect("a sound file")
        .dropped;
    let id = |(key, _): &(String, String)| {
        key.rsplit(':')
            .next()
            .expect("a sound file")
            .parse()
            .expect("a sound file")
    };
    let mut ids = Vec::from_iter(dropped.iter().map(id));
    ids.sort_unstable();
    ids
}

#[test]
fn the_plan_names_the_own_rounds_that_newer_ones_push_out() {
    assert_eq!(
        dropped_ids(&rounds_from(5000, 800), 600, usize::MAX),
        Vec::from_iter(0..400)
    );
    assert!(dropped_ids(&rounds_from(5000, 400), 600, usize::MAX).is_empty());
}

#[test]
fn in_full_storage_the_oldest_rounds_go_for_a_room_but_never_for_a_round() {
    let for_a_room = dropped_ids(V1, 50, 0);
    assert!(
        (1..6).contains(&for_a_room.len()) && for_a_room[0] == 0,
        "{for_a_room:?}"
    );
    assert!(dropped_ids(&rounds_from(5000, 10), 50, 0).is_empty());
}

#[test]
fn rounds_that_go_for_space_stay_counted() {
    let here = read(&rounds_from(0, 50)).unwrap().additions;
    let plan = plan(V1, here, |_| 0).unwrap();
    let mut items = plan.restoration.additions.items.iter();
    let (_, records) = items.find(|(key, _)| key == keys::RECORDS).unwrap();
    assert_eq!(
        Records::read(records).unwrap().rounds_played(),
        plan.dropped.len()
    );
}

#[test]
fn a_file_has_the_date_of_its_saving_or_else_of_its_last_round() {
    let date = |text: &str| plan(text, nothing(), |wanted| wanted).unwrap().date;
    assert_eq!(date(&write(nothing())), Some(1_800_000_000_000));
    assert_eq!(
        date(&rounds_from(1_900_000_000_000, 3)),
        Some(1_900_000_000_002)
    );
}

#[test]
fn only_a_file_that_version_1_could_not_hold_is_version_2() {
    let mut game = Game::default();
    game.play("b2".parse().unwrap());
    let of = |game: &Game| Stored {
        save: game.clone().into(),
        ..nothing()
    };
    assert!(write(of(&game)).contains("backup\",\n  \"version\": 1,"));
    game.set_opponent(Opponent::Computer(Level::Easy));
    assert!(write(of(&game)).contains("backup\",\n  \"version\": 2,"));
    assert_eq!(read(&write(of(&game))).unwrap().additions, of(&game));
}

#[test]
fn a_past_round_of_ultimate_closes_the_file_to_older_releases() {
    let mut file: Value = serde_json::from_str(V1).unwrap();
    let moves = "f5,h5,d5,b5,e5,c9,h8,c6,h9,f9,h7,f3,c1,h2,b2,e2,a3";
    file["history"]["1798270000000"]["round"] =
        json!({"variant": "ultimate", "starter": "one", "moves": moves, "called_draw": false});
    let restoration = read(&file.to_string()).unwrap();
    let text = write(restoration.additions.clone());
    assert!(text.contains("backup\",\n  \"version\": 3,") && text.contains(moves));
    assert_eq!(read(&text), Ok(restoration));
}

#[test]
#[expect(
    deprecated,
    reason = "this holds the deprecated items to their promise"
)]
fn the_released_requests_get_the_same_answers() {
    use ttt_backup::{
        answer,
        protocol::{Request, Response},
    };
    let restoration = read(V1).unwrap();
    let Response::File(text) = answer(Request::Write(restoration.additions.clone())) else {
        panic!("no file")
    };
    assert_eq!(
        answer(Request::Read(text, nothing())),
        Response::Restoration(Box::new(restoration))
    );
}
