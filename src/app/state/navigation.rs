//! Keeps the screen and the address in step. Every other screen lies over the game in the
//! browser's history, so Back returns to the game.

use leptos::{ev, prelude::*};
use ttt_game::Review;

use super::{
    GameState,
    mode::Screen,
    notice, online,
    trouble::{self, Trouble},
};
use crate::{
    browser::{address, on_window},
    route::Route,
    services::rooms::RoomClient,
};

pub(super) fn start(state: GameState) {
    follow_address(state);
    // Someone who has not left a room is still in it, whichever address they come back by.
    if online::invite(state).is_none()
        && let Some(invite) = RoomClient::remembered()
    {
        online::join(state, invite);
    }
    // A link opened in a new tab has nothing behind it, so put the game there.
    if !is_playing(state) && !address::is_pushed() {
        let fragment = address::fragment();
        address::replace("");
        address::push(&fragment);
    }
    on_window(ev::hashchange, move |_| follow_address(state));
}

/// Opens a screen over the game.
pub(super) fn go_to(state: GameState, route: Route) {
    let fragment = route.fragment();
    match show(state, route) {
        Ok(()) => address::push(&fragment),
        Err(trouble) => trouble::raise(state, trouble),
    }
}

pub fn back_to_game(state: GameState) {
    if !is_playing(state) {
        address::pop();
        show_game(state);
    }
}

fn show_game(state: GameState) {
    notice::clear(state);
    // Only a review can be refused.
    let _ = state.mode.write().show(Screen::Play);
}

fn follow_address(state: GameState) {
    let route = Route::parse(&address::fragment()).map_err(Trouble::Link);
    if route != Ok(Route::Home) {
        trouble::dismiss_if(state, |trouble| matches!(trouble, Trouble::Link(_)));
    }
    if let Err(trouble) = route.and_then(|route| show(state, route)) {
        show_game(state);
        address::replace(
            &online::invite(state)
                .map_or(Route::Home, Route::Join)
                .fragment(),
        );
        trouble::raise(state, trouble);
    }
}

fn show(state: GameState, route: Route) -> Result<(), Trouble> {
    let screen = match route {
        Route::Home => Screen::Play,
        Route::Join(invite) => {
            online::join(state, invite);
            Screen::Play
        }
        Route::Review(round) => {
            state.engine.retry();
            Screen::Review(Review::of(&round))
        }
    };
    notice::clear(state);
    state
        .mode
        .write()
        .show(screen)
        .map_err(|_| Trouble::ReviewInOnlineRound)
}

fn is_playing(state: GameState) -> bool {
    state.with(|now| now.is_playing())
}
