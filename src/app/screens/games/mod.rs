mod history;
mod rooms;

use leptos::prelude::*;

use crate::{
    GameState,
    components::{controls::Button, listing::Listing},
    state::{mode::Screen, navigation},
    text::t,
};
use history::History;
use rooms::Rooms;

/// The online games in play, and the rounds that are finished.
#[component]
pub fn GamesScreen() -> impl IntoView {
    let state = GameState::from_context();

    view! {
        <Listing title=t!(games.title)>
            <Button
                label=t!(progress.records)
                on_press=move || navigation::open(state, Screen::Records)
            />
            <Rooms />
            <History />
        </Listing>
    }
}
