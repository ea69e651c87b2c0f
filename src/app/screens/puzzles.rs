use leptos::prelude::*;
use ttt_puzzles::{Chapter, Source};

use crate::{
    GameState,
    components::{
        controls::{Button, Look, Tile},
        dots::Dots,
        listing::Listing,
        mini_board::picture_of,
    },
    services::puzzles::BookStatus,
    state::puzzle,
    text::{self, t},
};

/// Today's puzzle with the week so far, and the course.
#[component]
pub fn PuzzlesScreen() -> impl IntoView {
    let state = GameState::from_context();
    let shelf = puzzle::shelf(state);
    shelf.open();
    let is_missing = move || shelf.status() == BookStatus::Missing;
    let tip = move || match (
        shelf.status(),
        shelf.progress().read().streak(shelf.today()),
    ) {
        (BookStatus::Missing, _) => t!(puzzle.not_loaded).to_owned(),
        (BookStatus::Loading, _) => t!(note.loading).to_owned(),
        (BookStatus::Ready, 0) => t!(puzzle.about_daily).to_owned(),
        (BookStatus::Ready, count) => t!(puzzle.streak, count),
    };
    let chapters = move || {
        shelf
            .book()
            .get()
            .course
            .into_iter()
            .map(|chapter| view! { <ChapterRow chapter /> })
            .collect_view()
    };

    view! {
        <Listing title=t!(puzzle.title)>
            <div class="stack daily">
                <Dots current=move || Source::Daily(shelf.today()) />
                <p
                    class="tip"
                    role=move || is_missing().then_some("alert")
                    prop:textContent=tip
                />
                <Button
                    label=t!(puzzle.todays)
                    icon="puzzles"
                    look=Look::Primary
                    enabled=move || shelf.status() == BookStatus::Ready
                    on_press=move || puzzle::open_todays(state)
                />
                <Button label=t!(button.retry) when=is_missing on_press=move || shelf.open() />
            </div>
            <h2>{t!(puzzle.course)}</h2>
            <ul class="rows" role="list">
                {chapters}
            </ul>
        </Listing>
    }
}

/// Opens the chapter's first unsolved step, or its first.
#[component]
fn ChapterRow(chapter: Chapter) -> impl IntoView {
    let state = GameState::from_context();
    let (title, about) = text::puzzle::idea(chapter.idea);
    let (total, first) = (
        chapter.puzzles.len(),
        chapter.puzzles.first().map(|puzzle| puzzle.round.clone()),
    );
    let picture = first.as_ref().map(|round| picture_of(round.position()));
    let unsolved = Signal::derive(move || {
        let progress = puzzle::shelf(state).progress().read();
        let steps = chapter.steps().filter(|&(source, _)| !progress.has(source));
        Vec::from_iter(steps.map(|(_, puzzle)| puzzle.round.clone()))
    });
    let open = move || {
        if let Some(round) = unsolved.get().first().or(first.as_ref()) {
            puzzle::open(state, round.clone());
        }
    };

    view! {
        <li data-solved=move || unsolved.read().is_empty()>
            <Tile
                title
                about
                tag=move || t!(puzzle.progress, solved = total - unsolved.read().len(), total)
                on_press=open
            >
                {picture}
            </Tile>
        </li>
    }
}
