//! Code written against the first release still compiles, and does the same.

#![expect(
    deprecated,
    reason = "this holds the deprecated items to their promise"
)]

use leptos::prelude::*;
use ttt_game::{Level, MatchLength, Opponent, Player, Starter, Theme};
use ttt_online::protocol::Action;
use ttt_rules::{Seat, Shape, Square};
use wasm_bindgen_test::wasm_bindgen_test;

use super::page::Page;
use crate::{GameState, Marks, components::Board};

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

#[wasm_bindgen_test]
async fn a_board_takes_callbacks_and_memos() {
    let page = Page::mount(|| {
        let state = GameState::provide();
        let pointer = Some((Square::TOP_LEFT, "look here"));
        view! {
            <Board
                round=state.round()
                players=state.players()
                playable=Callback::new(move |()| state.can_play())
                marks=Callback::new(move |()| Marks { pointer, ..state.marks() })
                on_play=move |square| state.play(square)
            />
        }
    })
    .await;
    page.play("b2").await;
    assert_eq!(page.label("[data-last]"), "Row 2, column 2, Player 1");
    assert_eq!(
        page.label("[data-marked]"),
        "Row 1, column 1, empty, look here"
    );
}

#[wasm_bindgen_test]
async fn the_store_keeps_its_methods() {
    Page::mount(|| {
        let state = GameState::provide();
        untrack(|| {
            play_a_round(state);
            choose_settings(state);
            stay_offline(state);
        });
    })
    .await;
}

fn play_a_round(state: GameState) {
    state.adopt_first_move(square("b2"));
    state.play(square("a1"));
    state.undo();
    state.call_draw();
    assert_eq!(state.round().read().notation(), "b2");
    assert!(state.can_undo() && state.allows_review() && !state.can_call_draw());
    state.reset_scores();
    assert_eq!(state.note(), "Scores reset.");
    state.new_round();
    assert!(
        state.round().read().moves().is_empty()
            && !state.is_reviewing()
            && !state.has_better_move()
    );
    assert_eq!((state.review(), state.verdict(0)), (None, None));
}

fn choose_settings(state: GameState) {
    state.set_shape(Shape::new(4, 3).unwrap());
    state.set_starter(Starter::Always(Seat::One));
    state.set_match_length(MatchLength::BestOf3);
    state.set_theme(Theme::Dark);
    state.set_sound(false);
    state.set_opponent(Opponent::Computer(Level::Easy));
    assert!(state.plays_computer() && !state.controls(Seat::Two) && !state.computer_is_stalled());
    assert!(
        state
            .set_player(Seat::One, Player::default_for(Seat::Two))
            .is_err()
    );
    assert_eq!(state.current_match().unwrap().wins_needed, 2);
    state.forget_everything();
    assert_eq!(state.settings(), ttt_game::Settings::default());
}

fn stay_offline(state: GameState) {
    assert!(!state.is_online() && !state.is_joining() && !state.awaits_guest());
    assert!(!state.offers(Action::AskRematch));
    assert_eq!(
        state.invite_link() + &state.invite_qr_code() + &state.covered_room_state(),
        ""
    );
}

/// These need a worker, the clipboard or the page's history, so only their signatures are held.
const _: [fn(GameState); 10] = [
    GameState::ask_for_hint,
    GameState::retry_engine,
    GameState::open_review,
    GameState::close_review,
    GameState::try_better_move,
    GameState::leave_variation,
    GameState::copy_review_link,
    GameState::copy_invite,
    GameState::play_online,
    GameState::leave_room,
];
const _: fn(GameState, usize) = GameState::review_step;
const _: fn(GameState, Action) = GameState::act;
