//! The list of languages, for `public/language.js`.

use std::{collections::BTreeSet, error::Error, fs, path::Path};

use serde_json::Value;

/// Each catalogue's tag and direction, as a query string: `ar=rtl&de=ltr`.
pub fn directions(folder: &Path) -> Result<String, Box<dyn Error>> {
    let mut pairs = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let catalogue: Value = serde_json::from_str(&fs::read_to_string(&path)?)?;
        match (
            path.file_stem(),
            catalogue["language"]["direction"].as_str(),
        ) {
            (Some(tag), Some(direction @ ("ltr" | "rtl"))) => {
                pairs.insert(format!("{}={direction}", tag.display()))
            }
            _ => {
                return Err(format!(
                    "language.direction in {} must be ltr or rtl",
                    path.display()
                )
                .into());
            }
        };
    }
    Ok(Vec::from_iter(pairs).join("&"))
}
