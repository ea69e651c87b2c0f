use leptos::prelude::*;
use ttt_engine::Value;
use ttt_game::{Choice, Player};
use ttt_rules::{BySeat, Square};

use super::face::Face;
use crate::components::controls::Token;

#[component]
pub fn Cell(
    square: Square,
    face: ReadSignal<Face>,
    players: Signal<BySeat<Player>>,
) -> impl IntoView {
    let value = move || {
        face.read().value.map(|value| match value {
            Value::Win => "wins",
            Value::Draw => "draws",
            Value::Loss => "loses",
        })
    };
    let label = move || face.read().label(square, &players.read());

    view! {
        <div
            class="square"
            role="gridcell"
            tabindex=move || if face.read().is_tab_stop { "0" } else { "-1" }
            aria-label=label
            translate=move || face.read().owner.map(|_| "no")
            data-square=square.to_string()
            data-seat=move || face.read().token.map(Choice::key)
            data-taken=move || face.read().owner.is_some()
            data-value=value
            data-caption=move || face.read().shown_caption()
            data-mistake=move || face.read().is_mistake
            data-marked=move || face.read().pointer.is_some()
            data-last=move || face.read().is_last_move
            data-vanishing=move || face.read().vanishes_next
            data-winning=move || face.read().is_winning
        >
            <Token key=move || {
                face.read().token.map_or("none", |seat| players.read()[seat].token.key())
            } />
            // Some screen readers skip a cell that has a label and no content.
            <span class="visually-hidden" prop:textContent=label />
        </div>
    }
}
