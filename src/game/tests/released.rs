//! What was released keeps working.

#![expect(deprecated, reason = "these are the items under test")]

use ttt_game::{
    link,
    save::{self, Fault, Loaded},
};

const V1: &str = include_str!("fixtures/save-v1.json");

#[test]
fn a_save_is_read_with_its_fault_named_in_text() {
    let Loaded { game, fault } = save::read(V1);
    assert_eq!(
        (game.round().notation().as_str(), fault),
        ("c3,b2,d3", None)
    );
    for (good, bad, fault) in [
        (":1,", ":0,", Fault::Damaged("version")),
        ("[2,1]", "[2]", Fault::Damaged("scores")),
        ("Grace", "Ada", Fault::Damaged("players")),
        ("{\"starter\":\"two\"}", "7", Fault::Damaged("settings")),
        ("d3", "c3", Fault::Damaged("round")),
        ("false}}", "false}", Fault::Damaged("ending")),
        (":1,", ":99,", Fault::Newer),
    ] {
        assert_eq!(save::read(&V1.replace(good, bad)).fault, Some(fault));
    }
}

#[test]
fn the_link_helpers_still_answer() {
    assert_eq!(link::hex_byte(b'2', b'C'), Some(b','));
    assert_eq!(link::hex_byte(b'g', b'0'), None);
    assert_eq!(link::tidy("#A%252C b?c&d)."), "#a,b?c&d");
}
