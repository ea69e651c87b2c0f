use leptos::prelude::*;

use crate::{
    GameState,
    components::controls::{ChoiceSelect, ConfirmButton},
    state::play,
    text::{names, t},
};

/// The draws and, in a local game, the choice of opponent.
#[component]
pub fn ScorePanel() -> impl IntoView {
    let state = GameState::from_context();
    let is_local = move || play::is_local(state);
    let draws = Memo::new(move |_| state.score().draws);

    view! {
        <div class="panel score-panel">
            <Show when=is_local>
                <ChoiceSelect
                    id="opponent"
                    label=t!(opponent.label)
                    describe=|opponent| names::opponent(opponent).to_owned()
                    chosen=move || state.settings().opponent
                    on_choose=move |opponent| play::set_opponent(state, opponent)
                />
            </Show>
            <div class="field">
                <p>{move || t!(scores.draws, draws = draws.get())}</p>
                <Show when=is_local>
                    <ConfirmButton
                        label=t!(scores.reset)
                        question=t!(scores.reset_question)
                        consequence=t!(scores.reset_consequence)
                        confirm_label=t!(scores.reset_confirm)
                        on_confirm=move || play::reset_scores(state)
                    />
                </Show>
            </div>
        </div>
    }
}
