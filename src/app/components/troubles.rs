use leptos::prelude::*;

use super::controls::Button;
use crate::{GameState, live, state::Trouble};

/// An alert for each trouble, at the foot of the screen so that the board stays still.
#[component]
pub fn Troubles() -> impl IntoView {
    let state = GameState::from_context();
    let alert = move |trouble: Trouble| {
        let can_retry = trouble == Trouble::Engine;
        view! {
            <div class="trouble" role="alert">
                <p>{trouble.to_string()}</p>
                <Button
                    label="Retry"
                    shown=move || can_retry
                    on_press=move || state.retry_engine()
                />
                <Button label="Dismiss" on_press=move || state.dismiss(&trouble) />
            </div>
        }
    };

    view! {
        <div class="troubles">
            {live::list(move || state.troubles().into_iter().map(alert))}
        </div>
    }
}
