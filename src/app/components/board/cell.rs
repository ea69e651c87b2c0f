use leptos::prelude::*;
use ttt_game::Choice;
use ttt_rules::Square;

use super::face::Face;
use crate::{components::token_icon::TokenIcon, live};

/// What a player can do to a square.
#[derive(Clone, Copy)]
pub enum Touch {
    Choose,
    Focus,
    Hover,
}

#[component]
pub fn Cell(
    square: Square,
    face: ReadSignal<Face>,
    on_touch: Callback<(Square, Touch)>,
) -> impl IntoView {
    view! {
        <div
            class="square"
            role="gridcell"
            tabindex=live::optional(move || Some(if face.read().is_tab_stop { "0" } else { "-1" }))
            aria-label=live::text(move || face.read().label(square))
            data-square=square.to_string()
            data-seat=live::optional(move || face.read().token.map(|(seat, _)| seat.key()))
            data-taken=live::flag(move || face.read().is_taken())
            data-value=live::optional(move || face.read().value)
            data-marked=live::flag(move || face.read().pointer.is_some())
            data-last=live::flag(move || face.read().is_last_move)
            data-winning=live::flag(move || face.read().is_winning)
            on:click=move |_| on_touch.run((square, Touch::Choose))
            on:focus=move |_| on_touch.run((square, Touch::Focus))
            on:mouseenter=move |_| on_touch.run((square, Touch::Hover))
        >
            <TokenIcon token=move || face.read().token.map(|(_, token)| token) />
        </div>
    }
}
