mod history;
mod rooms;

use leptos::prelude::*;

use crate::{components::listing::Listing, text::t};
use history::History;
use rooms::Rooms;

/// The online games in play, and the rounds that are finished.
#[component]
pub fn GamesScreen() -> impl IntoView {
    view! {
        <Listing title=t!(games.title)>
            <Rooms />
            <History />
        </Listing>
    }
}
