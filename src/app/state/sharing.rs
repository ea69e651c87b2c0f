//! Passing a link on, and saying how that went.

use leptos::task::spawn_local;

use super::{GameState, notice::Notice};
use crate::{
    browser::{address, sharing},
    route::Route,
};

pub fn link_to(route: &Route) -> String {
    address::with_fragment(&route.fragment())
}

pub fn copy_link(state: GameState, route: &Route) {
    copy(state, link_to(route));
}

/// Hands a line and a link to the share sheet, or else copies them.
pub fn share(state: GameState, line: &str, route: &Route) {
    let link = link_to(route);
    if sharing::can_share() {
        sharing::share(&link, line);
    } else {
        copy(state, format!("{line} {link}"));
    }
}

fn copy(state: GameState, link: String) {
    spawn_local(async move {
        state.notices.show(if sharing::copy(&link).await {
            Notice::LinkCopied
        } else {
            Notice::LinkNotCopied(link)
        });
    });
}
