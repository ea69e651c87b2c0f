//! Keeps what is open in step with the address and the browser's history.

use leptos::prelude::*;

use super::{
    GameState,
    mode::{Reviewing, Screen, Sides},
    navigation::{back_to_game, close_sheet, open, sheet},
    online, puzzle,
    trouble::Trouble,
};
use crate::{
    browser::address::{self, Arrival, Layer},
    route::Route,
    services::rooms::RoomClient,
};

/// Places in [`layers`].
const GAME_LAYER: usize = 0;
const LIST_LAYER: usize = 1;

pub(super) fn start(state: GameState) {
    follow_address(state);
    // Someone who has not left a room is still in it, whichever address they come back by.
    if online::invite(state).is_none()
        && let Some(invite) = RoomClient::remembered()
    {
        online::resume(state, invite);
    }
    address::keep_in_step(Memo::new(move |_| layers(state)), move |arrival| {
        close_sheet(state);
        let has_list_below = state.list_below.read().is_some();
        match arrival {
            Arrival::AtLayer(GAME_LAYER) => back_to_game(state),
            Arrival::AtLayer(LIST_LAYER) if has_list_below => follow_address(state),
            // Only a sheet has closed.
            Arrival::AtLayer(_) => {}
            Arrival::AtAddress => follow_address(state),
        }
    });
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
        state
            .troubles
            .dismiss_if(|trouble| matches!(trouble, Trouble::Link(_)));
    }
    back_to_game(state);
    match route {
        Err(error) => state.troubles.raise(Trouble::Link(error)),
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
            open(
                state,
                Screen::Review(Reviewing::at(&round, usize::MAX, sides)),
            );
        }
    }
}
