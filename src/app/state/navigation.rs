//! Which screen and sheet are open, kept in step with the address and the browser's history.

use leptos::prelude::*;
use ttt_game::Review;

use super::{
    GameState,
    mode::{Reviewing, Screen, Sheet, Sides},
    notice, online, puzzle,
    trouble::{self, Trouble},
};
use crate::{
    browser::address::{self, Journey, Layer},
    route::Route,
    services::rooms::RoomClient,
};

pub(super) fn start(state: GameState) {
    follow_address(state);
    // Someone who has not left a room is still in it, whichever address they come back by.
    if online::invite(state).is_none()
        && let Some(invite) = RoomClient::remembered()
    {
        online::resume(state, invite);
    }
    address::keep_in_step(Memo::new(move |_| layers(state)), move |journey| {
        close_sheet(state);
        match journey {
            Journey::Back(1) => back_to_game(state),
            Journey::Back(2) if state.list_below.read().is_some() => follow_address(state),
            Journey::Back(_) => {}
            Journey::Elsewhere => follow_address(state),
        }
    });
}

/// Opens a screen over the game.
pub fn open(state: GameState, screen: Screen) {
    notice::clear(state);
    state.engine.retry();
    let list_below = match (state.mode.read().screen(), &screen) {
        (_, Screen::Play | Screen::Games | Screen::Puzzles) => None,
        (Screen::Games, _) => Some(Route::Games),
        (Screen::Puzzles, _) => Some(Route::Puzzles),
        _ => state.list_below.get_untracked(),
    };
    state.list_below.set(list_below);
    if state.mode.write().show(screen).is_err() {
        trouble::raise(state, Trouble::ReviewInOnlineRound);
    }
}

pub fn back_to_game(state: GameState) {
    if !state.with(|now| now.is_playing()) {
        open(state, Screen::Play);
    }
}

pub fn sheet(state: GameState) -> Option<Sheet> {
    state.sheet.get()
}

pub fn open_sheet(state: GameState, sheet: Sheet) {
    state.sheet.set(Some(sheet));
}

pub fn close_sheet(state: GameState) {
    state.sheet.maybe_update(|sheet| sheet.take().is_some());
}

/// The game, then any list that led on, any other screen and any sheet.
fn layers(state: GameState) -> Vec<Layer> {
    let layer = |route: Route, memo| Layer {
        fragment: route.fragment(),
        memo,
    };
    let game = online::invite(state).map_or(Route::Home, Route::Join);
    let mut layers = vec![layer(game, String::new())];
    layers.extend(
        state
            .list_below
            .get()
            .map(|list| layer(list, String::new())),
    );
    layers.extend(match state.mode.read().screen() {
        Screen::Play => None,
        Screen::Puzzles => Some(layer(Route::Puzzles, String::new())),
        Screen::Puzzle(puzzling) => Some(layer(
            Route::Puzzle(puzzling.start().clone()),
            String::new(),
        )),
        Screen::Games => Some(layer(Route::Games, String::new())),
        Screen::Review(Reviewing { review, sides, .. }) => Some(layer(
            Route::Review(review.line().clone()),
            serde_json::to_string(sides).unwrap_or_default(),
        )),
    });
    if sheet(state).is_some() {
        layers.extend(layers.last().cloned());
    }
    layers
}

fn follow_address(state: GameState) {
    let Layer { fragment, memo } = address::current();
    let route = Route::parse(&fragment);
    if route != Ok(Route::Home) {
        trouble::dismiss_if(state, |trouble| matches!(trouble, Trouble::Link(_)));
    }
    back_to_game(state);
    match route {
        Err(error) => trouble::raise(state, Trouble::Link(error)),
        Ok(Route::Home) => {}
        Ok(Route::Puzzles) => puzzle::open_list(state),
        Ok(Route::Puzzle(round)) => puzzle::open(state, round),
        Ok(Route::Games) => open(state, Screen::Games),
        Ok(Route::Join(invite)) => online::join(state, invite),
        Ok(Route::Review(round)) => {
            // A reload knows whose round it was. A link is ours only if it is the round in play.
            let is_ours =
                round.last_move().is_some() && state.with(|now| *now.live_round() == round);
            let sides = serde_json::from_str(&memo).unwrap_or(if is_ours {
                Sides::Ours
            } else {
                Sides::Shared
            });
            let review = Review::of(&round);
            open(
                state,
                Screen::Review(Reviewing {
                    review,
                    sides,
                    is_seeking: false,
                }),
            );
        }
    }
}
