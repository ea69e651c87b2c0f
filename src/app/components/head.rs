use leptos::prelude::*;
use leptos_meta::{Html, Meta, Title};
use ttt_game::{Choice, Theme};

use crate::{
    GameState,
    text::{status, t},
};

/// The page's own colours, for the browser's bars.
const LIGHT: &str = "#fff8ee";
const DARK: &str = "#171528";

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

    let title = move || {
        t!(
            app.title,
            status = status::headline(&state.round().read(), &state.players().read())
        )
    };

    view! {
        <Title text=title />
        <Html attr:data-theme=move || theme.get().key() />
        <Meta name="theme-color" content=move || colour(DARK) attr:media="(prefers-color-scheme: dark)" />
        <Meta name="theme-color" content=move || colour(LIGHT) />
    }
}
