//! Every word that a player reads or hears comes from `locales/en.json`, through [`t!`].
//!
//! The modules here put the other crates' data into those words.

pub mod advice;
pub mod dates;
pub mod names;
pub mod puzzle;
pub mod room;
pub mod status;

use std::fmt::Display;

use web_sys::js_sys::{Array, Intl::PluralRules, Object};

/// Written by `build.rs`.
#[expect(non_camel_case_types, reason = "each struct is named as its key")]
pub mod messages {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// A message: `t!(button.undo)` is a `&str`, and `t!(status.turn, name = ada)` a `String`.
macro_rules! t {
    ($group:ident . $key:ident $(, $slot:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::messages::$group::$key { $($slot: &t!(@value $slot $($value)?)),* }.text()
    };
    (@value $slot:ident) => { $slot };
    (@value $slot:ident $value:expr) => { $value };
}
pub(crate) use t;

const LANGUAGE: &str = "en";

/// Whole sentences, one after another. Empty ones are left out.
pub fn sentences(parts: &[&str]) -> String {
    Vec::from_iter(parts.iter().copied().filter(|part| !part.is_empty())).join(" ")
}

/// "a1, b2, c3"
pub fn list(items: impl Iterator<Item = String>) -> String {
    items
        .reduce(|label, detail| t!(board.with_detail, label, detail))
        .unwrap_or_default()
}

/// One pass over the template, so that braces in a player's name stay as they are.
fn fill(template: &str, slots: &[(&str, &dyn Display)]) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (slot, rest) = piece.split_once('}').unwrap_or(("", piece));
        if let Some((_, value)) = slots.iter().find(|(name, _)| *name == slot) {
            text += &value.to_string();
        }
        text += rest;
    }
    text
}

fn plural(forms: &[(&str, &'static str)], count: u32) -> &'static str {
    let rules = PluralRules::new(&Array::of1(&LANGUAGE.into()), &Object::new());
    let category = String::from(rules.select(count.into()));
    let form = |wanted: &str| forms.iter().find(|(category, _)| *category == wanted);
    form(&category)
        .or(form("other"))
        .map_or("", |(_, text)| text)
}

#[test]
fn a_value_is_never_read_as_a_slot() {
    let text = t!(note.match_won, name = "{won} {", won = 2, lost = 1);
    assert_eq!(text, "{won} { wins the match, 2–1!");
}
