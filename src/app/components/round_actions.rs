use leptos::prelude::*;
use ttt_online::protocol::SeatAction;
use ttt_rules::Seat;

use super::{
    control_button::ControlButton,
    controls::{Button, Look},
};
use crate::{
    GameState,
    state::{computer, control::Control},
    text::t,
};

const PASSING: [Control; 14] = [
    Control::NextRound,
    Control::NewMatch,
    Control::CallDraw,
    Control::AllowTakeBack,
    Control::RefuseTakeBack,
    Control::Seat(SeatAction::Allow),
    Control::Seat(SeatAction::Refuse),
    Control::Seat(SeatAction::Ask(Seat::One)),
    Control::Seat(SeatAction::Ask(Seat::Two)),
    Control::Reconnect,
    Control::Hint,
    Control::Restart,
    Control::Invite,
    Control::Leave,
];

/// The buttons under the board. "Undo" and "Review" hold the ends of the row, so that they stay
/// under a finger while those between them come and go.
#[component]
pub fn RoundActions() -> impl IntoView {
    let state = GameState::from_context();

    view! {
        <div class="actions">
            <ControlButton control=Control::Undo />
            <div class="passing-actions">
                <Button
                    label=t!(button.wake_computer)
                    look=Look::Primary
                    when=move || computer::is_stalled(state)
                    on_press=move || computer::retry(state)
                />
                {PASSING.map(|control| view! { <ControlButton control /> })}
            </div>
            <ControlButton control=Control::Review />
        </div>
    }
}
