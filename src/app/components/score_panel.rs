use leptos::prelude::*;

use super::controls::{ConfirmButton, choice_select};
use crate::{GameState, live, words};

#[component]
pub fn ScorePanel() -> impl IntoView {
    let state = GameState::from_context();
    let is_local = move || !state.is_online();

    view! {
        <div class="panel score-panel" hidden=live::hidden_unless(move || !state.is_reviewing())>
            <div hidden=live::hidden_unless(is_local)>
                {choice_select(
                    "opponent",
                    "Opponent",
                    |opponent| words::opponent_name(opponent).to_owned(),
                    move || state.settings().opponent,
                    move |opponent| state.set_opponent(opponent),
                )}
            </div>
            <div class="field">
                <p>{live::text(move || format!("Draws: {}", state.score().draws))}</p>
                <ConfirmButton
                    label="Reset scores"
                    shown=is_local
                    question="Reset the scores?"
                    consequence="Wins and draws against this opponent go back to zero."
                    confirm_label="Reset"
                    on_confirm=move || state.reset_scores()
                />
            </div>
        </div>
    }
}
