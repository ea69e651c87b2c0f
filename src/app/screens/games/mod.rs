mod history;
mod rooms;

use leptos::prelude::*;

use crate::{components::masthead::Masthead, text::t};
use history::History;
use rooms::Rooms;

/// The online games in play, and the rounds that are finished.
#[component]
pub fn GamesScreen() -> impl IntoView {
    view! {
        <div class="screen listing">
            <Masthead title=t!(games.title) has_back_button=true />
            <main class="stack">
                <Rooms />
                <History />
            </main>
        </div>
    }
}
