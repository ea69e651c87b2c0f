use leptos::prelude::*;
use ttt_game::Choice;

use crate::{GameState, live};

/// The sentence under the board: a hint, a verdict, the state of a room or a won match.
#[component]
pub fn Note() -> impl IntoView {
    let state = GameState::from_context();
    let match_winner = move || state.match_winner().map(Choice::key);

    view! {
        <p class="note" aria-live="polite" data-seat=live::optional(match_winner)>
            {live::text(move || state.note())}
        </p>
    }
}
