use leptos::prelude::*;

use super::{control_button::ControlButton, controls::Button};
use crate::{
    GameState,
    state::{computer, control::Control},
    text::t,
};

/// The buttons under the board. "Undo" and "Review" hold the ends of the row, so that they stay
/// under a finger while those between them come and go.
#[component]
pub fn RoundActions() -> impl IntoView {
    let state = GameState::from_context();

    view! {
        <div class="actions">
            <ControlButton control=Control::Undo />
            <div class="passing-actions">
                <ControlButton control=Control::NextRound primary=true />
                <ControlButton control=Control::NewMatch primary=true />
                <ControlButton control=Control::CallDraw primary=true />
                <Show when=move || computer::is_stalled(state)>
                    <Button
                        label=t!(button.wake_computer)
                        primary=true
                        on_press=move || computer::retry(state)
                    />
                </Show>
                <ControlButton control=Control::Reconnect primary=true />
                <ControlButton control=Control::AllowTakeBack primary=true />
                <ControlButton control=Control::RefuseTakeBack />
                <ControlButton control=Control::Hint />
                <ControlButton control=Control::Restart />
            </div>
            <ControlButton control=Control::Review />
        </div>
    }
}
