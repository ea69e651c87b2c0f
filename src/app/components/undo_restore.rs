use leptos::prelude::*;

use super::controls::Button;
use crate::{GameState, state::backup, text::t};

/// On offer until the game changes after a restore.
#[component]
pub fn UndoRestore() -> impl IntoView {
    let state = GameState::from_context();

    view! {
        <Button
            label=t!(backup.undo)
            when=move || backup::can_undo_restore(state)
            on_press=move || backup::undo_restore(state)
        />
    }
}
