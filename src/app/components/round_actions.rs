use leptos::prelude::*;

use super::controls::Button;
use crate::GameState;

/// The buttons under the board. Each is there only while it applies.
#[component]
pub fn RoundActions() -> impl IntoView {
    let state = GameState::from_context();
    let round = state.round();
    let is_over = move || round.read().outcome().is_some();

    view! {
        <div class="actions">
            <Button
                label="Play another round"
                primary=true
                shown=is_over
                on_press=move || state.new_round()
            />
            <Button
                label="Call it a draw"
                primary=true
                shown=move || round.read().can_call_draw()
                on_press=move || state.call_draw()
            />
            <Button label="Undo" enabled=move || state.can_undo() on_press=move || state.undo() />
            <Button
                label="Restart round"
                shown=move || !is_over()
                enabled=move || !round.read().moves().is_empty()
                on_press=move || state.new_round()
            />
        </div>
    }
}
