use leptos::prelude::*;
use ttt_game::{Choice, Player, Token};
use ttt_rules::{BySeat, Round, Seat, Square};

use crate::components::{live, token_icon::TokenIcon};

/// All that one square shows. A memo of it keeps unchanged squares out of an update.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Face {
    label: String,
    owner: Option<Seat>,
    /// The owner's token, or on an empty square the one that hover and focus preview.
    token: Token,
    is_last_move: bool,
    is_winning: bool,
    is_tab_stop: bool,
}

impl Face {
    pub fn of(square: Square, round: &Round, players: &BySeat<Player>, is_tab_stop: bool) -> Self {
        let position = round.position();
        let owner = position.owner(square);
        let is_winning = position.winning_squares().contains(square);
        let label = format!(
            "Row {}, column {}, {}{}",
            square.row() + 1,
            square.column() + 1,
            owner.map_or("empty", |seat| players[seat].name.as_str()),
            if is_winning { ", winning line" } else { "" },
        );
        Self {
            label,
            owner,
            token: players[owner.unwrap_or(position.to_move())].token,
            is_last_move: round.last_move() == Some(square),
            is_winning,
            is_tab_stop,
        }
    }
}

#[component]
pub fn Cell(square: Square, face: Memo<Face>) -> impl IntoView {
    view! {
        <div
            class="square"
            role="gridcell"
            tabindex=live::text(move || if face.read().is_tab_stop { "0" } else { "-1" })
            aria-label=live::text(move || face.read().label.clone())
            data-square=square.to_string()
            data-seat=live::optional(move || face.read().owner.map(Choice::key))
            data-last=live::flag(move || face.read().is_last_move)
            data-winning=live::flag(move || face.read().is_winning)
        >
            <TokenIcon
                token=Signal::derive(move || face.read().token)
                class:preview=move || face.read().owner.is_none()
            />
        </div>
    }
}
