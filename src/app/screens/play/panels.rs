use leptos::prelude::*;

use crate::{
    GameState,
    components::{
        BoardSizeControl, invite::InviteControl, level_choices::LevelChoices,
        opponent_control::OpponentControl,
    },
    state::{mode::Sheet, navigation},
};

/// The choices that a phone keeps in sheets.
#[component]
pub fn Panels() -> impl IntoView {
    let state = GameState::from_context();
    let is_local = state.select(|now| now.local_game().is_some());
    let plays_computer = state.select(|now| now.computer().is_some());
    let shows_levels =
        move || plays_computer.get() && navigation::sheet(state) != Some(Sheet::Computer);
    let invite = || view! { <div class="panel start"><InviteControl /></div> };

    view! {
        <Show when=move || is_local.get() fallback=invite>
            <div class="panel start">
                <BoardSizeControl />
            </div>
            <div class="panel end stack">
                <div hidden=move || !shows_levels()>
                    <LevelChoices />
                </div>
                <OpponentControl />
            </div>
        </Show>
    }
}
