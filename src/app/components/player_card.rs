use leptos::prelude::*;
use ttt_game::Choice;
use ttt_rules::{Outcome, Seat};

use super::{controls::flag, player_form::PlayerForm, token_icon::TokenIcon};
use crate::{
    GameState,
    text::{names, t},
};

/// One player's token, name and wins, and the form that edits them.
#[component]
pub fn PlayerCard(
    /// Whose card it is.
    seat: Seat,
) -> impl IntoView {
    let state = GameState::from_context();
    let (round, players) = (state.round(), state.players());
    let token = move || players.read()[seat].token;
    let wins = Memo::new(move |_| state.score().wins[seat]);

    view! {
        <section
            class="card panel"
            aria-label=names::seat(seat)
            aria-current=move || flag(round.read().turn() == Some(seat))
            data-seat=seat.key()
            data-winner=move || round.read().outcome() == Some(Outcome::Win(seat))
        >
            <div class="card-summary">
                <span class="card-token" role="img" aria-label=move || names::token(token())>
                    <TokenIcon token=move || Some(token()) />
                </span>
                <h2>
                    <bdi>{move || players.read()[seat].name.to_string()}</bdi>
                </h2>
                <p>{move || t!(player.wins, wins = wins.get())}</p>
            </div>
            <Show when=move || state.current_match().is_some()>
                <MatchProgress seat />
            </Show>
            <Show when=move || state.with(|now| now.controls(seat))>
                <PlayerForm seat />
            </Show>
        </section>
    }
}

/// One pip for each win that the match takes.
#[component]
fn MatchProgress(seat: Seat) -> impl IntoView {
    let state = GameState::from_context();
    let progress = Memo::new(move |_| {
        let standing = state.current_match();
        standing.map_or((0, 0), |standing| {
            (standing.wins[seat], standing.wins_needed)
        })
    });
    let label = move || {
        let (won, count) = progress.get();
        t!(player.match_progress, won, count)
    };
    let pips = move || {
        let (won, needed) = progress.get();
        String::from_iter((0..needed).map(|pip| if pip < won { '●' } else { '○' }))
    };

    view! { <span class="pips" role="img" aria-label=label>{pips}</span> }
}
