//! A passing message, which lasts until the next thing happens.

use leptos::{prelude::*, task::spawn_local};

use ttt_game::Player;

use super::GameState;
use crate::{
    browser::{address, sharing},
    route::Route,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    LinkCopied,
    /// The browser refused, so the link is shown instead.
    LinkNotCopied(String),
    ScoresReset,
    Restored,
    PlayerSaved(Player),
    /// The board that was chosen is the one in play.
    SameBoard,
}

pub fn current(state: GameState) -> Option<Notice> {
    state.notice.get()
}

pub fn copy_link(state: GameState, route: &Route) {
    copy(state, address::with_fragment(&route.fragment()));
}

/// Hands a line and a link to the share sheet, or else copies them.
pub fn share(state: GameState, line: &str, route: &Route) {
    let link = address::with_fragment(&route.fragment());
    if sharing::can_share() {
        sharing::share(&link, Some(line));
    } else {
        copy(state, format!("{line} {link}"));
    }
}

fn copy(state: GameState, link: String) {
    spawn_local(async move {
        let is_copied = sharing::copy(&link).await;
        show(
            state,
            if is_copied {
                Notice::LinkCopied
            } else {
                Notice::LinkNotCopied(link)
            },
        );
    });
}

pub(super) fn show(state: GameState, notice: Notice) {
    state.notice.try_set(Some(notice));
    state.asked_again.notify();
}

/// Reruns the calling effect whenever the player asks for words, even the same ones.
pub fn track_requests(state: GameState) {
    state.asked_again.track();
}

/// Runs on every move, so it wakes readers only if there is a notice to clear.
pub(super) fn clear(state: GameState) {
    state.notice.maybe_update(|notice| notice.take().is_some());
}
