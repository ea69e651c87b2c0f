//! Reads the catalogues in `locales/`, for the app's build script and the site's hook.

use std::{collections::BTreeMap, error::Error, fs, path::Path};

use serde::Deserialize;

/// Messages by group, then by key.
pub type Catalogue = BTreeMap<String, BTreeMap<String, Message>>;

/// A template, with slots in braces.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Message {
    /// It has one form.
    Plain(String),
    /// By plural category. The slot `count` chooses.
    Plural(BTreeMap<String, String>),
}

/// What a catalogue says of its own language.
pub struct Language {
    /// Its file's name, such as `pt-BR`.
    pub tag: String,
    /// What it calls itself.
    pub name: String,
    /// `ltr` or `rtl`.
    pub direction: String,
}

/// Every file in the folder is a language. They are in the order of their own names.
pub fn languages(folder: &Path) -> Result<Vec<Language>, Box<dyn Error>> {
    let files = fs::read_dir(folder)?.map(|entry| language(&entry?.path()));
    let mut languages = files.collect::<Result<Vec<_>, _>>()?;
    languages.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(languages)
}

/// The catalogue in a file.
pub fn read(path: &Path) -> Result<Catalogue, Box<dyn Error>> {
    let catalogue = serde_json::from_str(&fs::read_to_string(path)?);
    Ok(catalogue.map_err(|error| format!("{}: {error}", path.display()))?)
}

fn language(path: &Path) -> Result<Language, Box<dyn Error>> {
    let mut about = read(path)?.remove("language").unwrap_or_default();
    let mut text = |key: &str| match about.remove(key) {
        Some(Message::Plain(text)) => Ok(text),
        _ => Err(format!("{} has no language.{key}", path.display())),
    };
    let (name, direction) = (text("name")?, text("direction")?);
    if !matches!(&*direction, "ltr" | "rtl") {
        let file = path.display();
        return Err(format!("language.direction in {file} must be ltr or rtl").into());
    }
    Ok(Language {
        tag: path.file_stem().unwrap_or_default().display().to_string(),
        name,
        direction,
    })
}
