mod rooms;

use leptos::prelude::*;

use crate::{components::masthead::Masthead, text::t};
use rooms::Rooms;

/// The online games in play.
#[component]
pub fn GamesScreen() -> impl IntoView {
    view! {
        <div class="screen listing">
            <Masthead title=t!(games.title) has_back_button=true />
            <main class="stack">
                <Rooms />
            </main>
        </div>
    }
}
