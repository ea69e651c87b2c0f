//! The styles of what is deferred, which arrive with its code. `index.html` holds the rest.

use leptos::prelude::document;
use wasm_bindgen::JsValue;
use web_sys::{CssStyleSheet, js_sys::Array};

const DEFERRED_STYLES: &str = concat!(
    include_str!("../../../style/tiles.css"),
    include_str!("../../../style/dialog.css"),
    include_str!("../../../style/player-form.css"),
    include_str!("../../../style/review.css"),
    include_str!("../../../style/graph.css"),
    include_str!("../../../style/listing.css"),
    include_str!("../../../style/puzzles.css"),
    include_str!("../../../style/progress.css"),
    include_str!("../../../style/worksheets.css"),
    include_str!("../../../style/invite.css"),
    include_str!("../../../style/company.css"),
    include_str!("../../../style/ultimate.css"),
    include_str!("../../../style/celebration.css"),
);

/// A sheet that a script makes is allowed under any host's policy, where a `<style>` is not.
pub fn add_deferred() -> Result<(), JsValue> {
    let sheet = CssStyleSheet::new()?;
    sheet.replace_sync(DEFERRED_STYLES)?;
    let sheets = document().adopted_style_sheets();
    document().set_adopted_style_sheets(&sheets.concat(&Array::of1(&sheet)));
    Ok(())
}
