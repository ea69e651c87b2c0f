use leptos::prelude::*;
use ttt_game::Review;
use ttt_rules::Square;

use crate::{GameState, components::controls::flag, state::review, text::t};

/// The moves of a review, with its mistakes flagged.
#[component]
pub fn MoveList() -> impl IntoView {
    let state = GameState::from_context();
    let moves = move || (1..).zip(review::read(state, |review| review.line().moves().to_vec()));

    view! {
        <ol class="moves" role="list" aria-label=t!(review.moves)>
            <Entry step=0 square=None />
            <For each=moves key=|&entry| entry let((step, square))>
                <Entry step square=Some(square) />
            </For>
        </ol>
    }
}

/// The start has no square.
#[component]
fn Entry(step: usize, square: Option<Square>) -> impl IntoView {
    let state = GameState::from_context();
    let is_mistake =
        Memo::new(move |_| review::verdict(state, step).is_some_and(|v| v.mistake.is_some()));
    let text = square.map_or(t!(review.start).to_owned(), |square| {
        t!(review.entry, step, square)
    });
    let label = move || {
        let square = square.filter(|_| is_mistake.get())?;
        Some(t!(review.mistaken_entry, step, square))
    };

    view! {
        <li>
            <button
                class="button"
                aria-label=label
                aria-current=move || flag(review::read(state, Review::step) == step)
                data-mistake=move || is_mistake.get()
                on:click=move |_| review::go_to(state, step)
            >
                {text}
            </button>
        </li>
    }
}
