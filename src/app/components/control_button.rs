use leptos::prelude::*;
use ttt_online::protocol::SeatAction;

use super::controls::{Button, Look};
use crate::{
    GameState,
    state::control::{Availability, Control},
    text::t,
};

/// The button for a [`Control`], on screen while the control applies.
#[component]
pub fn ControlButton(control: Control) -> impl IntoView {
    let state = GameState::from_context();
    let availability = Memo::new(move |_| state.availability(control));
    let (label, icon, look) = match control {
        Control::Undo => (t!(button.undo), "undo", Look::Tool),
        Control::NextRound => (t!(button.next_round), "again", Look::Primary),
        Control::NewMatch => (t!(button.new_match), "again", Look::Primary),
        Control::CallDraw => (t!(button.call_draw), "check", Look::Primary),
        Control::Hint => (t!(button.hint), "hint", Look::Tool),
        Control::Restart => (t!(button.restart), "again", Look::Tool),
        Control::Review => (t!(button.review), "review", Look::Tool),
        Control::Invite => (t!(button.invite), "share", Look::Tool),
        Control::Leave => (t!(button.leave), "close", Look::Tool),
        Control::Reconnect => (t!(button.retry), "online", Look::Tool),
        Control::AllowTakeBack => (t!(button.allow_take_back), "check", Look::Primary),
        Control::RefuseTakeBack => (t!(button.refuse_take_back), "close", Look::Plain),
        Control::TryAgain => (t!(puzzle.try_again), "again", Look::Primary),
        Control::ShowAnswer => (t!(puzzle.show_answer), "eye", Look::Tool),
        Control::NextPuzzle => (t!(puzzle.next), "puzzles", Look::Primary),
        Control::SharePuzzle => (t!(invite.share), "share", Look::Tool),
        Control::Seat(SeatAction::Ask(_)) => ("", "friend", Look::Plain),
        Control::Seat(SeatAction::Allow) => (t!(button.allow), "check", Look::Primary),
        Control::Seat(SeatAction::Refuse) => (t!(button.refuse), "close", Look::Plain),
    };
    let label = move || match control {
        Control::Seat(SeatAction::Ask(seat)) => t!(
            button.ask_for_seat,
            name = state.players().read()[seat].name
        ),
        _ => label.to_owned(),
    };

    view! {
        <Button
            label
            icon
            look
            when=move || availability.get() != Availability::Hidden
            enabled=move || availability.get() == Availability::Enabled
            on_press=move || control.press(state)
        />
    }
}
