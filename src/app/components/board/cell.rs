use leptos::prelude::*;
use ttt_game::{Choice, Player, Token};
use ttt_rules::{BySeat, Round, Seat, Square};

use crate::{Marks, components::token_icon::TokenIcon, live, words};

/// All that one square shows. A memo of it keeps unchanged squares out of an update.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Face {
    label: String,
    owner: Option<Seat>,
    /// The owner's token, or on an empty square the one that hover and focus preview.
    token: Token,
    value: Option<&'static str>,
    is_pointed_at: bool,
    is_last_move: bool,
    is_winning: bool,
    is_tab_stop: bool,
}

impl Face {
    pub fn of(
        square: Square,
        round: &Round,
        players: &BySeat<Player>,
        marks: Marks,
        is_tab_stop: bool,
    ) -> Self {
        let position = round.position();
        let owner = position.owner(square);
        let is_winning = position.winning_squares().contains(square);
        let value = marks.values.value_of(square).map(words::value_name);
        let pointer = marks.pointer.filter(|&(pointed, _)| pointed == square);
        let mut label = format!(
            "Row {}, column {}, {}",
            square.row() + 1,
            square.column() + 1,
            owner.map_or("empty", |seat| players[seat].name.as_str()),
        );
        let extras = [
            is_winning.then_some("winning line"),
            value,
            pointer.map(|(_, words)| words),
        ];
        for extra in extras.into_iter().flatten() {
            label += ", ";
            label += extra;
        }
        Self {
            label,
            owner,
            token: players[owner.unwrap_or(position.to_move())].token,
            value,
            is_pointed_at: pointer.is_some(),
            is_last_move: round.last_move() == Some(square),
            is_winning,
            is_tab_stop,
        }
    }
}

#[component]
pub fn Cell(
    square: Square,
    face: Memo<Face>,
    on_choose: Callback<Square>,
    on_focus: Callback<Square>,
) -> impl IntoView {
    view! {
        <div
            class="square"
            role="gridcell"
            tabindex=live::text(move || if face.read().is_tab_stop { "0" } else { "-1" })
            aria-label=live::text(move || face.read().label.clone())
            data-square=square.to_string()
            data-seat=live::optional(move || face.read().owner.map(Choice::key))
            data-value=live::optional(move || face.read().value)
            data-marked=live::flag(move || face.read().is_pointed_at)
            data-last=live::flag(move || face.read().is_last_move)
            data-winning=live::flag(move || face.read().is_winning)
            on:click=move |_| on_choose.run(square)
            on:focus=move |_| on_focus.run(square)
        >
            <TokenIcon token=move || face.read().token />
        </div>
    }
}
