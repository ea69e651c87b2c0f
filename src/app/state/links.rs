//! Follows the address: a review link, an invite, or neither.

use leptos::ev::Event;
use ttt_game::link;
use ttt_online::Invite;

use super::{GameState, Trouble};
use crate::{address, live, storage::rooms};

impl GameState {
    pub(super) fn start_following_links(self) {
        self.follow_address();
        // Someone who has not left a room is still in it, whichever address they come back by.
        if !self.is_online()
            && let Some(invite) = rooms::current()
        {
            self.enter_room(invite, false);
        }
        // A link opened in a new tab has nothing behind it, so put the game there for Back.
        if self.is_reviewing() && !address::is_pushed() {
            let fragment = address::fragment();
            address::replace("");
            address::push(&fragment);
        }
        live::on_window("hashchange", move |_: Event| self.follow_address());
    }

    fn follow_address(self) {
        self.show_review(None);
        if let Err(trouble) = self.open_link(&address::fragment()) {
            let invite = self.current_invite();
            address::replace(&invite.map(|invite| invite.fragment()).unwrap_or_default());
            self.dismiss_link_troubles();
            self.raise(trouble);
        }
    }

    fn open_link(self, fragment: &str) -> Result<(), Trouble> {
        if let Some(round) = link::read_review(fragment) {
            if !self.allows_review() {
                return Err(Trouble::ReviewInOnlineRound);
            }
            self.show_review(Some(&round.map_err(Trouble::Link)?));
        } else if let Some(invite) = Invite::read(fragment) {
            self.enter_room(invite.map_err(Trouble::Invite)?, false);
        } else {
            return Ok(());
        }
        self.dismiss_link_troubles();
        Ok(())
    }

    fn dismiss_link_troubles(self) {
        self.dismiss_all(|trouble| matches!(trouble, Trouble::Link(_) | Trouble::Invite(_)));
    }
}
