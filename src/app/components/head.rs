use leptos::prelude::*;
use leptos_meta::{Html, Meta, Title};
use ttt_game::{Choice, Theme};

use super::status::Headline;
use crate::{GameState, text::t};

/// The page's own colours, for the browser's bars.
const LIGHT: &str = "#f6f3ec";
const DARK: &str = "#14171c";

/// The tab's title and the theme.
#[component]
pub fn Head() -> impl IntoView {
    let state = GameState::from_context();
    // Setting the theme restyles the whole page, so it must not happen on every move.
    let theme = Memo::new(move |_| state.settings().theme);
    let colour = move |by_system: &'static str| match theme.get() {
        Theme::System => by_system,
        Theme::Light => LIGHT,
        Theme::Dark => DARK,
    };

    view! {
        <Title text=move || t!(app.title, status = Headline::of(state).text()) />
        <Html attr:data-theme=move || theme.get().key() />
        <Meta name="theme-color" content=move || colour(DARK) attr:media="(prefers-color-scheme: dark)" />
        <Meta name="theme-color" content=move || colour(LIGHT) />
    }
}
