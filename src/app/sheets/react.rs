use leptos::prelude::*;
use ttt_online::protocol::{Gesture, Reaction};

use crate::{
    GameState,
    components::controls::{Checkbox, flag},
    state::{navigation, online, settings},
    text::{reaction, t},
};

/// The six things that one player can say to the other.
#[component]
pub fn React() -> impl IntoView {
    let state = GameState::from_context();
    let is_resting = state.select(|now| now.company().is_resting);
    let button = move |kind: Reaction| {
        let send = move |_| {
            if !is_resting.get() {
                online::gesture(state, Gesture::React(kind));
                navigation::close_sheet(state);
            }
        };
        view! {
            <button type="button" aria-disabled=move || flag(is_resting.get()) on:click=send>
                <span aria-hidden="true">{reaction::picture(kind)}</span>
                {reaction::words(kind)}
            </button>
        }
    };

    view! {
        <div class="reactions">{Reaction::ALL.map(button)}</div>
        <MuteReactions />
    }
}

#[component]
pub fn MuteReactions() -> impl IntoView {
    let state = GameState::from_context();

    view! {
        <Checkbox
            label=t!(reaction.mute)
            checked=state.select(|now| now.local.habits().mutes_reactions)
            on_change=move |on| settings::set_muting(state, on)
        />
    }
}
