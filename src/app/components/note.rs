use leptos::prelude::*;
use ttt_game::Choice;

use crate::{GameState, live};

/// The words under the board: a hint, a verdict, the state of a room or a won match, and the goal
/// where it is not a full line.
#[component]
pub fn Note() -> impl IntoView {
    let state = GameState::from_context();
    let match_winner = move || state.match_winner().map(Choice::key);
    let goal = move || {
        let shape = state.round().read().shape();
        if shape.line_length() < shape.size() {
            format!("Goal: {} in a row. ", shape.line_length())
        } else {
            String::new()
        }
    };

    view! {
        <p class="note" aria-live="polite" data-seat=live::optional(match_winner)>
            {live::text(move || state.note())}
        </p>
        <p class="footnote tip" aria-live="polite">
            {live::text(goal)}
            {live::text(move || state.covered_room_state())}
        </p>
    }
}
