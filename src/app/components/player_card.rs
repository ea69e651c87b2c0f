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

    let progress = move || {
        state
            .current_match()
            .map_or((0, 0), |m| (m.wins[seat], m.wins_needed))
    };
    let progress_in_words = move || format!("Match: {} of {} wins", progress().0, progress().1);
    let pips = move || {
        let (won, needed) = progress();
        String::from_iter((0..needed).map(|pip| if pip < won { '●' } else { '○' }))
    };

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
                    <TokenIcon token=move || Some(players.read()[seat].token) />
                </span>
                <h2>
                    <bdi>{live::text(move || players.read()[seat].name.to_string())}</bdi>
                </h2>
                <p>{live::text(move || format!("Wins: {}", state.score().wins[seat]))}</p>
            </div>
            <span
                class="pips"
                role="img"
                hidden=live::hidden_unless(move || state.current_match().is_some())
                aria-label=live::text(progress_in_words)
            >
                {live::text(pips)}
            </span>
            <PlayerForm seat />
        </section>
    }
}
