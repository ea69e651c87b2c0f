use leptos::prelude::*;

use super::controls::Button;
use crate::{
    GameState,
    state::control::{Availability, Control},
    text::t,
};

/// The button for a [`Control`], on screen while the control applies.
#[component]
pub fn ControlButton(control: Control, #[prop(optional)] primary: bool) -> impl IntoView {
    let state = GameState::from_context();
    let availability = Memo::new(move |_| state.availability(control));

    view! {
        <Show when=move || availability.get() != Availability::Hidden>
            <Button
                label=label(control)
                primary
                enabled=move || availability.get() == Availability::Enabled
                on_press=move || control.press(state)
            />
        </Show>
    }
}

fn label(control: Control) -> &'static str {
    match control {
        Control::Undo => t!(button.undo),
        Control::NextRound => t!(button.next_round),
        Control::NewMatch => t!(button.new_match),
        Control::CallDraw => t!(button.call_draw),
        Control::Hint => t!(button.hint),
        Control::Restart => t!(button.restart),
        Control::Review => t!(button.review),
        Control::PlayOnline => t!(button.play_online),
        Control::Leave => t!(button.leave),
        Control::Reconnect => t!(button.retry),
        Control::AllowTakeBack => t!(button.allow_take_back),
        Control::RefuseTakeBack => t!(button.refuse_take_back),
    }
}
