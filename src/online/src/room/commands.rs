//! What this device's player can do. A command that does not apply changes nothing.

use ttt_game::{Choice, Player};
use ttt_rules::{Seat, Square};

use super::{Room, Snapshot, Table, Wish};
use crate::protocol::Action;

impl Room {
    /// Claims the second seat if nobody is known to have it.
    pub fn claim_seat(&mut self, player: &Player) {
        if let (Some(host), Some(table)) = (self.occupant(Seat::One), self.table())
            && host.guest.is_none()
            && self.occupant(Seat::Two).is_none()
            && self.known(self.device).is_none()
        {
            self.sit(Seat::Two, player.clone(), table);
            // Settled once, so that the guest's token stays put if the host changes theirs.
            if let Some(players) = self.players() {
                self.set_player(players[Seat::Two].clone());
            }
        }
    }

    /// Takes a square, on this device's turn.
    pub fn play(&mut self, square: Square) {
        self.step_to(self.own_turn().and_then(|table| table.after_move(square)));
    }

    /// The actions that apply now, besides leaving and reconnecting.
    pub fn actions(&self) -> Vec<Action> {
        let applies = |&action: &Action| self.allows(action).unwrap_or(false);
        Action::ALL.iter().copied().filter(applies).collect()
    }

    /// Carries out an action, if it applies.
    pub fn act(&mut self, action: Action) {
        if action != Action::Leave && self.allows(action) != Some(true) {
            return;
        }
        let table = self.table();
        match action {
            Action::CallDraw => self.step_to(table.and_then(|t| t.after_called_draw())),
            Action::AllowTakeBack => self.step_to(table.and_then(|t| t.after_take_back())),
            Action::AskRematch => self.revise(|own| own.wish = Some(Wish::Rematch)),
            Action::AskTakeBack => self.revise(|own| own.wish = Some(Wish::TakeBack)),
            Action::RefuseTakeBack => self.revise(|own| own.wish = Some(Wish::NoTakeBack)),
            Action::Leave => self.revise(|own| own.left = true),
            Action::Reconnect => {}
        }
    }

    /// Takes the seat again after leaving.
    pub fn come_back(&mut self) {
        self.revise(|own| own.left = false);
    }

    /// Changes this device's name or token.
    pub fn set_player(&mut self, player: Player) {
        self.revise(|own| own.player = player);
    }

    /// Sets the time under which the snapshot is published.
    pub fn restamp(&mut self, stamp: u64) {
        self.revise(|own| own.stamp = stamp);
    }

    fn allows(&self, action: Action) -> Option<bool> {
        let (seat, table) = (self.seat()?, self.table()?);
        let is_my_turn = table.round.turn() == Some(seat);
        let has_not_spoken = self.wish(seat).is_none();
        Some(match action {
            Action::CallDraw => is_my_turn && table.round.can_call_draw(),
            Action::AskRematch => has_not_spoken && table.round.outcome().is_some(),
            // Only one's own last move, so the answer comes from the one seat that can step.
            Action::AskTakeBack => {
                self.occupant(seat.other())?;
                has_not_spoken && !is_my_turn && table.after_take_back().is_some()
            }
            Action::AllowTakeBack | Action::RefuseTakeBack => {
                has_not_spoken && is_my_turn && self.wish(seat.other()) == Some(Wish::TakeBack)
            }
            Action::Leave | Action::Reconnect => false,
        })
    }

    fn own_turn(&self) -> Option<Table> {
        let seat = self.seat()?;
        self.table()
            .filter(|table| table.round.turn() == Some(seat))
    }

    fn step_to(&mut self, next: Option<Table>) {
        if let Some(next) = next {
            self.revise(|own| (own.table, own.wish) = (next, None));
        }
    }

    /// Brings this device's snapshot up to the table as it stands, then changes it.
    pub(super) fn revise(&mut self, change: impl FnOnce(&mut Snapshot)) {
        let (Some(seat), Some(table)) = (self.seat(), self.table()) else {
            return;
        };
        let wish = self.wish(seat);
        if let Some(own) = self.known(self.device) {
            (own.table, own.wish) = (table, wish);
            own.revision = own.revision.saturating_add(1);
            change(own);
        }
    }
}
