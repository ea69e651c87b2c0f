//! Which screen and sheet are open.

use leptos::prelude::*;

use super::{
    GameState,
    mode::{Errand, OnlineRoundInPlay, Screen, Sheet},
    trouble::Trouble,
};
use crate::{browser::scroll::Spot, deferred};

/// Goes on to a screen. Back returns from it.
pub fn open(state: GameState, screen: Screen) {
    let spot = Spot::here();
    let opened = state.mode.write().open(screen, spot);
    settle(state, opened);
}

/// Puts a screen in place of the one that is up.
pub(super) fn replace(state: GameState, screen: Screen) {
    let shown = state.mode.write().show(screen);
    settle(state, shown);
}

/// Goes to the game, where every trail starts.
pub fn back_to_game(state: GameState) {
    if !state.mode.read().trail().is_empty() {
        state.mode.write().start_from(Vec::new());
        settle(state, Ok(()));
    }
}

/// Whether the screen that the address asks for is not known yet. If that fails, the game shows.
pub fn is_finding_screen(state: GameState) -> bool {
    state.awaits_routing.get() && deferred::download() != deferred::Download::Failed
}

/// Hands a press to the deferred code.
pub fn send(state: GameState, errand: Errand) {
    // Without that code, no screen but the game can have led here.
    if errand == Errand::GoBack && deferred::download() != deferred::Download::Arrived {
        return back_to_game(state);
    }
    deferred::fetch();
    state.errand.set(Some(errand));
}

/// Whether a press waits for code that is on its way.
pub fn is_waiting(state: GameState) -> bool {
    let is_asked = sheet(state).is_some() || state.errand.get().is_some();
    is_asked && deferred::download() == deferred::Download::Pending
}

/// Where the list that is opening was left, if Back has led to it.
pub fn spot(state: GameState) -> Option<Spot> {
    state.spot.get_value()
}

fn settle(state: GameState, opened: Result<(), OnlineRoundInPlay>) {
    state.notices.clear();
    state.spot.set_value(None);
    deferred::fetch();
    state.engine.retry();
    if opened.is_err() {
        state.troubles.raise(Trouble::ReviewInOnlineRound);
    }
}

pub fn sheet(state: GameState) -> Option<Sheet> {
    state.sheet.get()
}

pub fn open_sheet(state: GameState, sheet: Sheet) {
    state.notices.clear();
    deferred::fetch();
    state.sheet.set(Some(sheet));
}

pub fn close_sheet(state: GameState) {
    state.sheet.maybe_update(|sheet| sheet.take().is_some());
}
