use leptos::prelude::*;
use ttt_game::{Change, Player, Review};
use ttt_rules::{BySeat, Round, Seat};

use super::status::Headline;
use crate::{
    GameState,
    state::situation::{GameId, Situation},
    text::{names::row_and_column, sentences, t},
};

/// The live region that tells a screen reader what has just happened, and how the round stands.
/// It outlasts every screen, because a region that has only just appeared is not read out.
#[component]
pub fn Announcer() -> impl IntoView {
    let state = GameState::from_context();
    let event = RwSignal::new(String::new());
    Effect::new(move |before: Option<Moment>| {
        let now = state.with(Moment::of);
        let players = state.players().read_untracked();
        if let Some(sentence) = before.and_then(|before| describe(&before, &now, &players)) {
            event.set(sentence);
        }
        now
    });

    view! {
        <p class="visually-hidden" role="status">
            {move || sentences(&[&event.read(), &Headline::of(state).text()])}
        </p>
    }
}

/// As much of the state as is worth announcing.
struct Moment {
    game: GameId,
    round: Round,
    review: Option<Review>,
    awaits_guest: bool,
}

impl Moment {
    fn of(now: Situation) -> Self {
        Self {
            game: now.game_id(),
            round: now.live_round().clone(),
            review: now.mode.review().cloned(),
            awaits_guest: now.awaits_guest(),
        }
    }
}

fn describe(before: &Moment, now: &Moment, players: &BySeat<Player>) -> Option<String> {
    let is_same_game = before.game == now.game;
    Some(match &now.review {
        _ if is_same_game && before.awaits_guest && !now.awaits_guest => {
            t!(spoken.joined, name = players[Seat::Two].name)
        }
        Some(review) => describe_review(review, players),
        None if is_same_game && before.review.is_none() => {
            describe_round(&before.round, &now.round, players)?
        }
        None if now.game == GameId::Local => t!(spoken.local_game).to_owned(),
        None => t!(spoken.online_game).to_owned(),
    })
}

fn describe_round(before: &Round, after: &Round, players: &BySeat<Player>) -> Option<String> {
    let change = describe_change(Change::between(before, after)?, players);
    // The button that appears for this makes no sound of its own.
    let has_died = after.can_call_draw() && !before.position().is_dead();
    Some(sentences(&[
        &change,
        if has_died {
            t!(spoken.can_call_draw)
        } else {
            ""
        },
    ]))
}

fn describe_review(review: &Review, players: &BySeat<Player>) -> String {
    let round = review.shown();
    let Some(square) = round.last_move() else {
        return t!(spoken.review_start).to_owned();
    };
    let (step, total) = (review.step(), review.line().moves().len());
    let played = Change::Played(round.position().to_move().other(), square);
    sentences(&[
        &t!(spoken.review_step, step, total),
        &describe_change(played, players),
    ])
}

fn describe_change(change: Change, players: &BySeat<Player>) -> String {
    match change {
        Change::Played(seat, square) => {
            let (row, column) = row_and_column(square);
            t!(spoken.played, name = players[seat].name, row, column)
        }
        Change::TookBack(Some(square)) => {
            let (row, column) = row_and_column(square);
            t!(spoken.took_back, row, column)
        }
        Change::TookBack(None) => t!(spoken.took_back_draw).to_owned(),
        Change::CalledDraw => t!(spoken.called_draw).to_owned(),
        Change::Cleared => t!(spoken.cleared).to_owned(),
        Change::NewRound => t!(spoken.new_round).to_owned(),
    }
}
