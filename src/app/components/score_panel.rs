use leptos::prelude::*;

use super::{controls::ConfirmButton, live};
use crate::GameState;

#[component]
pub fn ScorePanel() -> impl IntoView {
    let state = GameState::from_context();

    view! {
        <div class="panel score-panel">
            <div class="field">
                <p>{live::text(move || format!("Draws: {}", state.score().draws))}</p>
                <ConfirmButton
                    label="Reset scores"
                    question="Reset the scores?"
                    consequence="Wins and draws go back to zero."
                    confirm_label="Reset"
                    on_confirm=move || state.reset_scores()
                />
            </div>
        </div>
    }
}
