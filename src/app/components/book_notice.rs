use leptos::prelude::*;

use super::controls::Button;
use crate::{GameState, browser::clock, services::puzzles::BookStatus, state::puzzle, text::t};

/// Fetches the book for a screen that lists puzzles, keeps its date current, and says if it is missing.
#[component]
pub fn BookNotice() -> impl IntoView {
    let shelf = puzzle::shelf(GameState::from_context());
    shelf.open();
    Effect::new(move || {
        if clock::day_at(clock::ticking()) != untrack(|| shelf.today()) {
            shelf.refresh();
        }
    });
    let is_missing = move || shelf.status() == BookStatus::Missing;
    let words = move || match shelf.status() {
        BookStatus::Missing => t!(puzzle.not_loaded),
        BookStatus::Loading => t!(note.loading),
        BookStatus::Ready => "",
    };

    view! {
        <p class="tip" role=move || is_missing().then_some("alert") prop:textContent=words />
        <Button label=t!(button.retry) when=is_missing on_press=move || shelf.open() />
    }
}
