use std::fmt::Display;

use leptos::prelude::*;
use ttt_game::{Choice, Name};
use ttt_rules::{Outcome, Seat};

use crate::{
    GameState,
    state::situation::GameId,
    text::{around, t},
};

/// Whose turn it is, or how the round ended.
#[component]
pub fn Status() -> impl IntoView {
    let state = GameState::from_context();
    let headline = Memo::new(move |_| Headline::of(state));
    // The name has an element of its own, which isolates its direction and can shorten it.
    let words = Memo::new(move |_| around(|name| headline.read().with_name(name)));
    let name = move || headline.read().player().map(|(_, name)| name.to_string());

    view! {
        <p class="status" data-seat=move || headline.read().player().map(|(seat, _)| seat.key())>
            <span class="status-text">
                {move || words.get().0}
                <bdi>{move || name().unwrap_or_default()}</bdi>
                {move || words.get().1}
            </span>
        </p>
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Headline {
    Joining,
    Turn(Seat, Name),
    Win(Seat, Name),
    Draw,
}

impl Headline {
    pub fn of(state: GameState) -> Self {
        let round = state.round().read();
        let name = |seat| state.players().read()[seat].name.clone();
        match (round.outcome(), round.position().to_move()) {
            _ if state.with(|now| now.game_id()) == GameId::Unknown => Self::Joining,
            (None, seat) => Self::Turn(seat, name(seat)),
            (Some(Outcome::Win(seat)), _) => Self::Win(seat, name(seat)),
            (Some(Outcome::Draw), _) => Self::Draw,
        }
    }

    pub fn text(&self) -> String {
        self.with_name(self.player().map_or("", |(_, name)| name.as_str()))
    }

    const fn player(&self) -> Option<(Seat, &Name)> {
        match self {
            Self::Turn(seat, name) | Self::Win(seat, name) => Some((*seat, name)),
            Self::Joining | Self::Draw => None,
        }
    }

    fn with_name(&self, name: impl Display) -> String {
        match self {
            Self::Joining => t!(status.joining).to_owned(),
            Self::Turn(..) => t!(status.turn, name),
            Self::Win(..) => t!(status.win, name),
            Self::Draw => t!(status.draw).to_owned(),
        }
    }
}
