use leptos::prelude::*;
use ttt_online::protocol::Action;
use ttt_rules::Seat;

use super::controls::Button;
use crate::{GameState, live};

/// The buttons under the board. "Undo" and "Review" hold the ends of the row, so that they stay
/// under a finger while those between them come and go.
#[component]
pub fn RoundActions() -> impl IntoView {
    let state = GameState::from_context();
    let round = state.round();
    let is_over = move || round.read().outcome().is_some();
    let has_moves = move || !round.read().moves().is_empty();
    let is_local_play = move || !state.is_online() && !is_over();
    let is_player = move || Seat::ALL.into_iter().any(|seat| state.controls(seat));
    let is_asked = move || state.offers(Action::AllowTakeBack);

    let room_button = move |label: &'static str, action: Action| {
        view! {
            <Button
                label
                primary={action != Action::RefuseTakeBack}
                shown=move || state.offers(action)
                on_press=move || state.act(action)
            />
        }
    };

    view! {
        <div class="actions" hidden=live::hidden_unless(move || !state.is_reviewing())>
            <Button
                label="Undo"
                shown=move || is_player() && !is_asked()
                enabled=move || state.can_undo()
                on_press=move || state.undo()
            />
            <div class="passing-actions">
                <Button
                    label="Play another round"
                    primary=true
                    shown=move || is_over() && is_player() && state.match_winner().is_none()
                    enabled=move || !state.is_online() || state.offers(Action::AskRematch)
                    on_press=move || state.new_round()
                />
                <Button
                    label="New match"
                    primary=true
                    shown=move || state.match_winner().is_some()
                    on_press=move || state.new_round()
                />
                <Button
                    label="Call it a draw"
                    primary=true
                    shown=move || state.can_call_draw()
                    on_press=move || state.call_draw()
                />
                <Button
                    label="Wake the computer"
                    primary=true
                    shown=move || state.computer_is_stalled()
                    on_press=move || state.retry_engine()
                />
                {room_button("Retry", Action::Reconnect)}
                {room_button("Allow take-back", Action::AllowTakeBack)}
                {room_button("Refuse take-back", Action::RefuseTakeBack)}
                <Button
                    label="Hint"
                    shown=is_local_play
                    enabled=move || state.can_play()
                    on_press=move || state.ask_for_hint()
                />
                <Button
                    label="Restart round"
                    shown=is_local_play
                    enabled=has_moves
                    on_press=move || state.new_round()
                />
            </div>
            <Button
                label="Review"
                shown=move || state.allows_review()
                on_press=move || state.open_review()
            />
        </div>
    }
}
