use leptos::prelude::*;

use super::{controls::Button, settings::SettingsButton};
use crate::GameState;

#[component]
pub fn Masthead() -> impl IntoView {
    let state = GameState::from_context();

    view! {
        <header class="masthead">
            <h1>"Tic-tac-toe"</h1>
            <Button
                label="Play online"
                shown=move || !state.is_online() && !state.is_reviewing()
                on_press=move || state.play_online()
            />
            <Button
                label="Leave game"
                shown=move || state.is_online() && !state.is_reviewing()
                on_press=move || state.leave_room()
            />
            <SettingsButton />
        </header>
    }
}
