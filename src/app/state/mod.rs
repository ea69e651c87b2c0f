//! The one store. Components read it through [`GameState`], and change it through the functions of
//! the module that has the job.

pub mod backup;
pub mod computer;
pub mod control;
pub mod games;
pub mod hint;
pub mod mode;
pub mod navigation;
pub mod notice;
pub mod online;
pub mod play;
pub mod puzzle;
pub mod review;
pub mod settings;
pub mod situation;
mod sounds;
#[cfg(test)]
mod tests;
pub mod trouble;

use leptos::prelude::*;
use ttt_game::{Game, Match, Player, Settings};
use ttt_rules::{BySeat, Round, Score, Seat};

use crate::{
    browser,
    route::Route,
    services::{
        engine::EngineClient, history::History, language::LanguageChoice, puzzles::PuzzleShelf,
        rooms::RoomClient, saved_game::SavedGame, storage,
    },
};
use control::{Availability, Control};
use mode::{Mode, Sheet};
use notice::Notice;
use situation::Situation;
use trouble::Trouble;

/// A `Copy` handle on the whole game, found in context.
#[derive(Clone, Copy)]
pub struct GameState {
    mode: RwSignal<Mode>,
    /// The list that the screen was opened from, which Back returns to.
    list_below: RwSignal<Option<Route>>,
    sheet: RwSignal<Option<Sheet>>,
    notice: RwSignal<Option<Notice>>,
    /// Fires when the player asks for words that may already be on screen.
    asked_again: Trigger,
    /// Fires when everything is forgotten, so that drafts go too.
    forgotten: Trigger,
    is_wide: Signal<bool>,
    troubles: RwSignal<Vec<Trouble>>,
    saved: SavedGame,
    engine: EngineClient,
    rooms: RoomClient,
    history: History,
    puzzles: PuzzleShelf,
    language: LanguageChoice,
    round: Memo<Round>,
    players: Memo<BySeat<Player>>,
}

impl GameState {
    /// Opens the saved game and puts the store in context.
    pub fn provide() -> Self {
        let (history, language) = (History::new(), LanguageChoice::new());
        let (mode, saved) = (RwSignal::default(), SavedGame::open(history));
        let state = Self {
            mode,
            list_below: RwSignal::new(None),
            sheet: RwSignal::new(None),
            notice: RwSignal::new(None),
            asked_again: Trigger::new(),
            forgotten: Trigger::new(),
            is_wide: browser::is_wide(),
            troubles: RwSignal::default(),
            saved,
            engine: EngineClient::new(),
            rooms: RoomClient::new(history),
            history,
            puzzles: PuzzleShelf::new(),
            language,
            round: Memo::new(move |_| read(mode, saved, |now| now.shown_round())),
            players: Memo::new(move |_| {
                // Unknown players go by the names of their tokens.
                language.shown();
                read(mode, saved, |now| now.shown_players())
            }),
        };
        provide_context(state);
        // Starting up reads the state once, and subscribes to nothing.
        untrack(|| {
            navigation::start(state);
            trouble::start(state);
            computer::start(state);
            review::start(state);
            puzzle::start(state);
            sounds::start(state);
            storage::ask_to_persist();
        });
        state
    }

    /// The store that an ancestor provided.
    pub fn from_context() -> Self {
        expect_context()
    }

    /// The round on the board.
    pub fn round(self) -> Memo<Round> {
        self.round
    }

    /// Who sits in each seat.
    pub fn players(self) -> Memo<BySeat<Player>> {
        self.players
    }

    /// The running score.
    pub fn score(self) -> Score {
        self.with(|now| now.score())
    }

    /// How the match stands, unless play is endless.
    pub fn current_match(self) -> Option<Match> {
        self.with(|now| now.current_match())
    }

    /// Who has just taken the match, if anyone.
    pub fn match_winner(self) -> Option<Seat> {
        self.with(|now| now.match_winner())
    }

    /// Whether a tap on an empty square is a move.
    pub fn can_play(self) -> bool {
        self.with(|now| now.can_play())
    }

    /// The current settings.
    pub fn settings(self) -> Settings {
        self.saved.game().read().settings()
    }

    /// Whether choices stand beside the board, rather than in sheets.
    pub(crate) fn is_wide(self) -> bool {
        self.is_wide.get()
    }

    /// What a control may do now.
    pub(crate) fn availability(self, control: Control) -> Availability {
        self.with(|now| control.availability(now))
    }

    /// Reads the mode and the local game together.
    pub(crate) fn with<T>(self, reader: impl FnOnce(Situation) -> T) -> T {
        read(self.mode, self.saved, reader)
    }

    /// Runs a command on the local game. Whatever was said about the old one lapses.
    fn change<T>(self, command: impl FnOnce(&mut Game) -> T) -> T {
        notice::clear(self);
        let result = self.saved.change(command);
        hint::drop_if_outdated(self);
        result
    }
}

fn read<T>(mode: RwSignal<Mode>, saved: SavedGame, reader: impl FnOnce(Situation) -> T) -> T {
    reader(Situation {
        mode: &mode.read(),
        local: &saved.game().read(),
    })
}
