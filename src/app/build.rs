//! Turns `locales/en.json` into one struct a message, whose fields are its slots. The compiler then
//! finds a wrong key and a missing slot. Every file in `locales/` is listed as a language.

use std::{
    collections::{BTreeMap, BTreeSet},
    env,
    error::Error,
    fs,
    path::Path,
};

use serde::Deserialize;

const LOCALES: &str = "locales";

type Catalogue = BTreeMap<String, BTreeMap<String, Message>>;

#[derive(Deserialize)]
#[serde(untagged)]
enum Message {
    Plain(String),
    /// By plural category. The slot `count` chooses.
    Plural(BTreeMap<String, String>),
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("messages.rs"), messages()?)?;
    Ok(fs::write(
        Path::new(&out).join("languages.rs"),
        languages()?,
    )?)
}

fn messages() -> Result<String, Box<dyn Error>> {
    let mut code = String::new();
    for (group, messages) in read(&Path::new(LOCALES).join("en.json"))? {
        let items = messages
            .iter()
            .map(|(key, message)| item(&group, key, message));
        code += &format!("pub mod {group} {{\n{}}}\n", String::from_iter(items));
    }
    Ok(code)
}

/// In the order of their own names.
fn languages() -> Result<String, Box<dyn Error>> {
    let mut tags = BTreeMap::new();
    for entry in fs::read_dir(LOCALES)? {
        let path = entry?.path();
        let name = read(&path)?
            .remove("language")
            .and_then(|mut about| about.remove("name"));
        let (Some(Message::Plain(name)), Some(tag)) = (name, path.file_stem()) else {
            return Err(format!("{} has no language.name", path.display()).into());
        };
        tags.insert(name, tag.to_owned());
    }
    let items = tags
        .iter()
        .map(|(name, tag)| format!("Language {{ tag: {tag:?}, name: {name:?} }},"));
    Ok(format!("&[{}]", String::from_iter(items)))
}

fn read(path: &Path) -> Result<Catalogue, Box<dyn Error>> {
    let catalogue = serde_json::from_str(&fs::read_to_string(path)?);
    Ok(catalogue.map_err(|error| format!("{}: {error}", path.display()))?)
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
