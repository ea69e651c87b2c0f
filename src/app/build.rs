//! Turns `locales/en.json` into one struct a message, whose fields are its slots. The compiler then
//! finds a wrong key and a missing slot. Every file in `locales/` is listed as a language.

use std::{collections::BTreeSet, env, error::Error, fs, path::Path};

use ttt_locales::Message;

const LOCALES: &str = "locales";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LOCALES}");
    if env::var_os("CARGO_FEATURE_SPLIT").is_some() {
        // The splitter learns what calls what from the linker's relocations.
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("messages.rs"), messages()?)?;
    Ok(fs::write(
        Path::new(&out).join("languages.rs"),
        languages()?,
    )?)
}

fn messages() -> Result<String, Box<dyn Error>> {
    let mut code = String::new();
    for (group, messages) in ttt_locales::read(&Path::new(LOCALES).join("en.json"))? {
        let items = messages
            .iter()
            .map(|(key, message)| item(&group, key, message));
        code += &format!("pub mod {group} {{\n{}}}\n", String::from_iter(items));
    }
    Ok(code)
}

fn languages() -> Result<String, Box<dyn Error>> {
    let items = ttt_locales::languages(Path::new(LOCALES))?.into_iter().map(
        |ttt_locales::Language { tag, name, .. }| {
            format!("Language {{ tag: {tag:?}, name: {name:?} }},")
        },
    );
    Ok(format!("&[{}]", String::from_iter(items)))
}

fn item(group: &str, key: &str, message: &Message) -> String {
    let (slots, english) = match message {
        Message::Plain(text) => (slots_in(text), format!("{text:?}")),
        Message::Plural(forms) => (
            forms.values().flat_map(|text| slots_in(text)).collect(),
            format!(
                "if *self.count == 1 {{ {:?} }} else {{ {:?} }}",
                forms["one"], forms["other"]
            ),
        ),
    };
    let template = if slots.contains("count") {
        format!("crate::text::catalogue::plural({group:?}, {key:?}, *self.count, {english})")
    } else {
        format!("crate::text::catalogue::message({group:?}, {key:?}, {english})")
    };
    if slots.is_empty() {
        return format!(
            "pub struct {key} {{}}
             impl {key} {{ pub fn text(self) -> &'static str {{ {template} }} }}\n"
        );
    }
    let (fields, values): (String, String) = slots.into_iter().map(slot).unzip();
    format!(
        "pub struct {key}<'a> {{ {fields} }}
         impl {key}<'_> {{ pub fn text(self) -> String {{ crate::text::fill({template}, &[{values}]) }} }}\n"
    )
}

/// A slot's field, and the expression that fills it.
fn slot(slot: &str) -> (String, String) {
    let (kind, value) = match slot {
        "count" => ("u32", format!("self.{slot}")),
        "name" | "other" => (
            "ttt_game::Name",
            format!("&crate::text::players::marked(self.{slot})"),
        ),
        _ => ("dyn std::fmt::Display", format!("self.{slot}")),
    };
    (
        format!("pub {slot}: &'a {kind},"),
        format!("({slot:?}, {value}),"),
    )
}

fn slots_in(text: &str) -> BTreeSet<&str> {
    let after_braces = text.split('{').skip(1);
    after_braces
        .filter_map(|rest| Some(rest.split_once('}')?.0))
        .collect()
}
