use leptos::prelude::*;
use leptos_meta::Title;
use ttt_game::{Change, Choice};
use ttt_rules::Round;

use super::live;
use crate::{GameState, words};

/// Whose turn it is or how the round ended: on screen, in the tab title and as a live region.
#[component]
pub fn Status() -> impl IntoView {
    let state = GameState::from_context();
    let (round, players) = (state.round(), state.players());
    let headline = Memo::new(move |_| words::headline(&round.read(), &players.read()));

    let announcement = RwSignal::new(String::new());
    Effect::new(move |before: Option<Round>| {
        let after = round.get();
        if let Some(change) = before.and_then(|before| Change::between(&before, &after)) {
            announcement.set(words::announcement(change, &players.read_untracked()));
        }
        after
    });

    view! {
        <Title text=move || {
            headline.with(|line| format!("{}{} · Tic-tac-toe", line.name, line.rest))
        } />
        <p class="status" role="status" data-seat=live::optional(move || headline.read().seat.map(Choice::key))>
            <span class="visually-hidden">{live::text(move || announcement.get())} " "</span>
            <span class="status-text">
                <bdi>{live::text(move || headline.read().name.clone())}</bdi>
                {live::text(move || headline.read().rest)}
            </span>
        </p>
    }
}
