use leptos::prelude::*;
use ttt_puzzles::Source;

use super::controls::flag;
use crate::{
    GameState,
    state::puzzle,
    text::{dates, t},
};

/// A dot for each day of a puzzle's week, or each step of its chapter. Solved ones are ticked.
#[component]
pub fn Dots(#[prop(into)] current: Signal<Source>) -> impl IntoView {
    let shelf = puzzle::shelf(GameState::from_context());
    let dots = move || {
        let (current, book) = (current.get(), shelf.book().read());
        let sources = match current {
            Source::Daily(day) => day.week().map(Source::Daily).into(),
            Source::Course(idea, _) => {
                let chapter = book.course.iter().filter(|chapter| chapter.idea == idea);
                Vec::from_iter(
                    chapter.flat_map(|chapter| chapter.steps().map(|(source, _)| source)),
                )
            }
            Source::Link => Vec::new(),
        };
        let progress = shelf.progress().read();
        sources
            .into_iter()
            .map(|source| dot(source, progress.has(source), source == current))
            .collect_view()
    };

    view! { <div class="dots">{dots}</div> }
}

fn dot(source: Source, is_solved: bool, is_current: bool) -> impl IntoView {
    let (mark, puzzle) = match source {
        Source::Daily(day) => (dates::initial(day), dates::weekday(day)),
        Source::Course(_, step) => ((step + 1).to_string(), t!(puzzle.step, step = step + 1)),
        Source::Link => Default::default(),
    };
    let (mark, label) = if is_solved {
        ("✓".to_owned(), t!(puzzle.dot_solved, puzzle))
    } else {
        (mark, puzzle)
    };

    view! {
        <span
            role="img"
            aria-label=label
            aria-current=flag(is_current)
            data-solved=is_solved
            prop:textContent=mark
        />
    }
}
