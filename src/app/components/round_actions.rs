use leptos::prelude::*;

use super::controls::Button;
use crate::{GameState, live};

/// The buttons under the board. Each is there only while it applies.
#[component]
pub fn RoundActions() -> impl IntoView {
    let state = GameState::from_context();
    let round = state.round();
    let is_over = move || round.read().outcome().is_some();
    let has_moves = move || !round.read().moves().is_empty();

    view! {
        <div class="actions" hidden=live::hidden_unless(move || !state.is_reviewing())>
            <Button
                label="Play another round"
                primary=true
                shown=move || is_over() && state.match_winner().is_none()
                on_press=move || state.new_round()
            />
            <Button
                label="New match"
                primary=true
                shown=move || state.match_winner().is_some()
                on_press=move || state.new_round()
            />
            <Button
                label="Call it a draw"
                primary=true
                shown=move || round.read().can_call_draw()
                on_press=move || state.call_draw()
            />
            <Button
                label="Wake the computer"
                primary=true
                shown=move || state.computer_is_stalled()
                on_press=move || state.retry_engine()
            />
            <Button label="Undo" enabled=move || state.can_undo() on_press=move || state.undo() />
            <Button
                label="Hint"
                shown=move || !is_over() && !round.read().can_call_draw()
                enabled=move || state.can_play()
                on_press=move || state.ask_for_hint()
            />
            <Button label="Review" shown=has_moves on_press=move || state.open_review() />
            <Button
                label="Restart round"
                shown=move || !is_over()
                enabled=has_moves
                on_press=move || state.new_round()
            />
        </div>
    }
}
