use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use serde_json::Value;
use ttt_game::Name;

use super::{
    catalogue::{Catalogue, Language},
    players, sentences, t,
};

fn source(tag: &str) -> String {
    fs::read_to_string(format!("locales/{tag}.json")).unwrap()
}

fn messages(tag: &str) -> BTreeMap<String, Value> {
    let groups: BTreeMap<String, BTreeMap<String, Value>> =
        serde_json::from_str(&source(tag)).unwrap();
    let keyed = |(group, messages): (String, BTreeMap<String, Value>)| {
        messages
            .into_iter()
            .map(move |(key, message)| (format!("{group}.{key}"), message))
    };
    groups.into_iter().flat_map(keyed).collect()
}

fn slots(text: &Value) -> BTreeSet<&str> {
    let after_braces = text.as_str().unwrap().split('{').skip(1);
    after_braces
        .map(|rest| rest.split_once('}').unwrap().0)
        .collect()
}

fn speak(tag: &str) {
    Catalogue::parse(Language::with_tag(tag).unwrap(), &source(tag))
        .unwrap()
        .install();
}

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn code_under(folder: &Path) -> String {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let read = |path: &Path| match path {
        _ if path.is_dir() => code_under(path),
        _ if path.to_str().unwrap().contains("tests") => String::new(),
        _ => fs::read_to_string(path).unwrap(),
    };
    paths.map(|path| read(&path)).collect()
}

#[test]
fn every_language_has_the_keys_and_slots_of_english() {
    let english = messages("en");
    for Language { tag, .. } in Language::ALL {
        let translated = messages(tag);
        let missing = Vec::from_iter(english.keys().filter(|key| !translated.contains_key(*key)));
        assert!(missing.is_empty(), "{tag} lacks {missing:?}");
        for (key, message) in &translated {
            let original = english
                .get(key)
                .unwrap_or_else(|| panic!("{tag} has an unknown key, {key}"));
            let wanted = slots(original.get("other").unwrap_or(original));
            let Some(forms) = message.as_object() else {
                assert_eq!(slots(message), wanted, "{tag} {key}");
                continue;
            };
            assert!(
                wanted.contains("count") && forms.contains_key("other"),
                "{tag} {key}"
            );
            for form in forms.values() {
                // A form such as Arabic's dual says its number in the noun.
                assert_eq!(&slots(form) | &["count"].into(), wanted, "{tag} {key}");
            }
        }
    }
}

#[test]
fn every_key_is_used() {
    let code = code_under(Path::new("src/app")).replace(char::is_whitespace, "");
    let page = fs::read_to_string("index.html").unwrap();
    let is_used = |key: &String| {
        [',', ')']
            .iter()
            .any(|end| code.contains(&format!("t!({key}{end}")))
            || page.contains(&format!("\"{key}\""))
    };
    let unused = Vec::from_iter(messages("en").into_keys().filter(|key| !is_used(key)));
    // The build script reads this one.
    assert_eq!(unused, ["language.name"]);
}

#[test]
fn every_language_has_built_in_names_that_are_valid_and_distinct() {
    for Language { tag, .. } in Language::ALL {
        let messages = messages(tag);
        let text = |key: &str| messages[key].as_str().unwrap();
        let players =
            ["one", "two", "computer", "the_computer", "friend"].map(|key| format!("player.{key}"));
        let tokens = messages.keys().filter(|key| key.starts_with("token."));
        let names = Vec::from_iter(players.iter().chain(tokens).map(|key| name(text(key))));
        for (at, one) in names.iter().enumerate() {
            assert!(
                !names[..at].iter().any(|other| other.matches(one)),
                "{tag} {one}"
            );
        }
    }
}

#[test]
fn every_spoken_button_name_holds_its_label() {
    for Language { tag, .. } in Language::ALL {
        let messages = messages(tag);
        let text = |key: &str| messages[key].as_str().unwrap().to_lowercase();
        for (label, spoken) in [
            ("navigation.friend", "navigation.play_friend"),
            ("navigation.computer", "navigation.play_computer"),
            ("navigation.online", "navigation.play_online"),
            ("button.swap_in_short", "button.swap"),
            ("review.previous_in_short", "review.previous"),
            ("review.next_in_short", "review.next"),
        ] {
            assert!(text(spoken).contains(&text(label)), "{tag} {spoken}");
        }
    }
}

#[test]
fn a_value_is_never_read_as_a_slot() {
    let text = t!(note.match_won, name = name("{won} {"), won = 2, lost = 1);
    assert_eq!(players::unmarked(&text), "{won} { wins the match, 2–1!");
}

#[test]
fn names_can_be_told_from_the_words_around_them() {
    let text = t!(games.beat, name = name("Hope"), other = name("a\u{2069}b"));
    let runs = Vec::from_iter(players::runs(&text).filter(|(run, _)| !run.is_empty()));
    assert_eq!(runs, [("Hope", true), (" beat ", false), ("a b", true)]);
}

#[test]
fn a_title_keeps_its_marks_only_around_right_to_left_letters() {
    let title = |text| players::isolated(t!(status.turn, name = name(text)));
    assert_eq!(title("Ada"), "Ada's turn");
    assert_eq!(title("ليلى"), "\u{2068}ليلى\u{2069}'s turn");
}

#[test]
fn built_in_names_are_shown_translated_and_stored_in_english() {
    speak("de");
    assert_eq!(players::shown(&name("Player 1")), t!(player.one));
    assert_ne!(t!(player.one), "Player 1");
    let untouched = players::stored(name(t!(player.one)), &name("Player 1"));
    assert_eq!(untouched, name("Player 1"));
}

#[test]
fn a_typed_name_is_the_same_in_every_language() {
    for (typed_in, typed) in [
        ("de", "Gast"),
        ("de", "Spieler 2"),
        ("en", "Friend"),
        ("en", "Computer"),
    ] {
        speak(typed_in);
        let stored = players::stored(name(typed), &name("Hope"));
        for Language { tag, .. } in Language::ALL {
            speak(tag);
            assert_eq!(players::shown(&stored), typed, "{tag}");
        }
    }
}

#[test]
fn sentences_are_joined_as_the_language_joins_them() {
    assert_eq!(sentences(&["A.", "", "B."]), "A. B.");
    speak("ja");
    assert_eq!(sentences(&["あ。", "い。"]), "あ。い。");
}

#[test]
fn english_stands_in_for_what_a_catalogue_lacks() {
    let german = Language::with_tag("de").unwrap();
    for json in ["", "<!doctype html>", "[]", "{}"] {
        assert!(Catalogue::parse(german, json).is_none(), "{json}");
    }
    let partial = r#"{"language": {"name": "Deutsch"}, "button": {"undo": 7}, "note": []}"#;
    Catalogue::parse(german, partial).unwrap().install();
    assert_eq!(t!(button.undo), "Undo");
    assert_eq!(
        t!(note.moves_left, count = 1),
        "1 move left, then it's a draw."
    );
}
