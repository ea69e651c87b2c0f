use leptos::prelude::*;
use ttt_online::protocol::Gesture;

use crate::{
    GameState,
    components::controls::{Button, Look},
    state::{navigation, online},
    text::t,
};

/// The question before a round is given up. It goes if the round ends meanwhile.
#[component]
pub fn Resign() -> impl IntoView {
    let state = GameState::from_context();
    let applies = state.select(|now| now.company().can_resign);
    Effect::new(move || {
        if !applies.get() {
            navigation::close_sheet(state);
        }
    });
    let resign = move || {
        online::gesture(state, Gesture::Resign);
        navigation::close_sheet(state);
    };

    view! {
        <p>{t!(resign.consequence)}</p>
        <div class="row">
            <Button label=t!(button.cancel) on_press=move || navigation::close_sheet(state) />
            <Button label=t!(resign.confirm) look=Look::Primary on_press=resign />
        </div>
    }
}
