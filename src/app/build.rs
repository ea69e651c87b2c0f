//! Turns `locales/en.json` into one struct a message, whose fields are its slots. The compiler then
//! finds a wrong key, a missing slot and an unused message.

use std::{
    collections::{BTreeMap, BTreeSet},
    env,
    error::Error,
    fs,
    path::Path,
};

use serde::Deserialize;

const CATALOGUE: &str = "locales/en.json";

#[derive(Deserialize)]
#[serde(untagged)]
enum Message {
    Plain(String),
    /// By plural category. The slot `count` chooses.
    Plural(BTreeMap<String, String>),
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let groups: BTreeMap<String, BTreeMap<String, Message>> =
        serde_json::from_str(&fs::read_to_string(CATALOGUE)?)?;
    let mut code = String::new();
    for (group, messages) in &groups {
        let items = String::from_iter(messages.iter().map(|(key, message)| item(key, message)));
        code += &format!("pub mod {group} {{\n{items}}}\n");
    }
    let path = Path::new(&env::var("OUT_DIR")?).join("messages.rs");
    Ok(fs::write(path, code)?)
}

fn item(key: &str, message: &Message) -> String {
    let (slots, template) = match message {
        Message::Plain(text) => (slots_in(text), format!("{text:?}")),
        Message::Plural(forms) => {
            let slots = forms.values().flat_map(|text| slots_in(text));
            let forms = Vec::from_iter(forms);
            let template = format!("crate::text::plural(&{forms:?}, *self.count)");
            (slots.chain(["count"]).collect(), template)
        }
    };
    if slots.is_empty() {
        return format!(
            "pub struct {key} {{}}
             impl {key} {{ pub fn text(self) -> &'static str {{ {template} }} }}\n"
        );
    }
    let field = |slot: &&str| match *slot {
        "count" => "pub count: &'a u32,".to_owned(),
        _ => format!("pub {slot}: &'a dyn std::fmt::Display,"),
    };
    let fields = String::from_iter(slots.iter().map(field));
    let values = String::from_iter(slots.iter().map(|slot| format!("({slot:?}, self.{slot}),")));
    format!(
        "pub struct {key}<'a> {{ {fields} }}
         impl {key}<'_> {{ pub fn text(self) -> String {{ crate::text::fill({template}, &[{values}]) }} }}\n"
    )
}

fn slots_in(text: &str) -> BTreeSet<&str> {
    let after_braces = text.split('{').skip(1);
    after_braces
        .filter_map(|rest| Some(rest.split_once('}')?.0))
        .collect()
}
