use leptos::prelude::*;
use ttt_game::Choice;
use ttt_rules::{Outcome, Seat};

use super::{player_form::PlayerForm, token_icon::TokenIcon};
use crate::{GameState, live, words};

/// One player's token, name and wins, and the form that edits them.
#[component]
pub fn PlayerCard(
    /// Whose card it is.
    seat: Seat,
) -> impl IntoView {
    let state = GameState::from_context();
    let (round, players) = (state.round(), state.players());

    view! {
        <section
            class="card panel"
            aria-label=words::seat_name(seat)
            aria-current=live::flag(move || round.read().turn() == Some(seat))
            data-seat=seat.key()
            data-winner=live::flag(move || round.read().outcome() == Some(Outcome::Win(seat)))
        >
            <div class="card-summary">
                <span
                    class="card-token"
                    role="img"
                    aria-label=live::text(move || words::token_name(players.read()[seat].token))
                >
                    <TokenIcon token=move || players.read()[seat].token />
                </span>
                <h2>
                    <bdi>{live::text(move || players.read()[seat].name.to_string())}</bdi>
                </h2>
                <p>{live::text(move || format!("Wins: {}", state.score().wins[seat]))}</p>
            </div>
            <PlayerForm seat />
        </section>
    }
}
