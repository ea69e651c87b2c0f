//! Keeps the store and `localStorage` in step.

use leptos::{ev::Event, prelude::*};
use ttt_game::{
    Game,
    save::{Fault, Loaded},
};

use super::{GameState, Trouble};
use crate::{
    live,
    storage::{StorageError, slot::SaveSlot},
};

#[derive(Default)]
pub(super) struct Saving {
    slot: SaveSlot,
    /// The error last reported, so that a dismissed alert does not return with every move.
    error: Option<StorageError>,
}

impl GameState {
    /// Removes all that this app has stored, and starts afresh.
    pub fn forget_everything(self) {
        self.leave_room();
        if self.is_reviewing() {
            self.close_review();
        }
        let result = self.saving.write_value().slot.forget_everything();
        self.game.set(Game::default());
        self.troubles.set(Vec::new());
        self.report_storage(result);
    }

    pub(super) fn start_saving(self) {
        if let Some(Loaded { game, fault }) = self.read_news() {
            self.game.set(game);
            self.report_fault(fault);
        }
        // A page restored by the Back button has missed the storage events in between.
        for event in ["storage", "pageshow"] {
            live::on_window(event, move |_: Event| self.follow_other_tabs());
        }
    }

    pub(super) fn latest_game(self) -> Game {
        self.follow_other_tabs();
        self.game.get_untracked()
    }

    pub(super) fn commit(self, game: Game) {
        if *self.game.read_untracked() != game {
            self.game.set(game);
            self.hint_asked.maybe_update(|hint| hint.take().is_some());
            self.clear_notice();
            self.save();
        }
    }

    fn follow_other_tabs(self) {
        match self.read_news() {
            Some(Loaded { game, fault: None }) => self.game.set(game),
            // The game in memory is whole, so it beats whatever could be salvaged.
            Some(Loaded { fault, .. }) => self.report_fault(fault),
            None => {}
        }
    }

    fn read_news(self) -> Option<Loaded> {
        let news = self.saving.write_value().slot.read_news();
        news.inspect_err(|&error| self.report_storage(Err(error)))
            .ok()?
    }

    fn save(self) {
        let game = self.game.read_untracked();
        let result = self.saving.write_value().slot.write(&game);
        self.report_storage(result);
    }

    fn report_fault(self, fault: Option<Fault>) {
        match fault {
            Some(Fault::Damaged(part)) => {
                self.raise(Trouble::DamagedSave(part));
                self.save();
            }
            Some(Fault::Newer) => self.report_storage(Err(StorageError::Newer)),
            None => {}
        }
    }

    fn report_storage(self, result: Result<(), StorageError>) {
        let error = result.err();
        let previous = std::mem::replace(&mut self.saving.write_value().error, error);
        if previous == error {
            return;
        }
        if let Some(previous) = previous {
            self.dismiss(&Trouble::Storage(previous));
        }
        if let Some(error) = error {
            self.raise(Trouble::Storage(error));
        }
    }
}
