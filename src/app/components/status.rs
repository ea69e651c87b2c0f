use std::mem;

use leptos::prelude::*;
use leptos_meta::Title;
use ttt_game::Choice;
use ttt_rules::Seat;

use crate::{GameState, live, state::Venue, words};

/// Whose turn it is or how the round ended: on screen, in the tab title and as a live region.
#[component]
pub fn Status() -> impl IntoView {
    let state = GameState::from_context();
    let (round, players) = (state.round(), state.players());
    let headline = move || {
        if state.is_joining() {
            words::Headline::JOINING
        } else {
            words::headline(&round.read(), &players.read())
        }
    };

    let announcement = RwSignal::new(String::new());
    // The live round as last described, or `None` during a review.
    let mut announced = untrack(|| Some((state.venue(), round.get())));
    let mut awaited_guest = false;
    live::effect(move || {
        let (venue, round, players) = (state.venue(), round.get(), players.read_untracked());
        let review = state.review();
        let guest_has_come = mem::replace(&mut awaited_guest, state.awaits_guest())
            && !awaited_guest
            && venue == Venue::Room;
        let sentence = match (&review, &announced) {
            _ if guest_has_come => Some(format!("{} has joined.", players[Seat::Two].name)),
            (Some(review), _) => Some(words::review_announcement(review, &players)),
            (None, Some((earlier_venue, before))) if *earlier_venue == venue => {
                words::round_announcement(before, &round, &players)
            }
            _ if venue == Venue::Local => Some("Back to the game.".to_owned()),
            _ => Some("Online game.".to_owned()),
        };
        announced = review.is_none().then_some((venue, round));
        if let Some(sentence) = sentence {
            announcement.set(sentence);
        }
    });

    view! {
        <Title text=move || format!("{}{} · Tic-tac-toe", headline().name, headline().rest) />
        <p
            class="status"
            role="status"
            data-seat=live::optional(move || headline().seat.map(Choice::key))
        >
            <span class="visually-hidden">{live::text(move || announcement.get())} " "</span>
            <span class="status-text">
                <bdi>{live::text(move || headline().name)}</bdi>
                {live::text(move || headline().rest)}
            </span>
        </p>
    }
}
