//! The settings' commands, and the effects that carry out theme and sound.

use leptos::prelude::*;
use ttt_game::{Change, Choice, MatchLength, Settings, Starter, Theme};
use ttt_rules::{Outcome, Round, Seat};

use super::GameState;
use crate::{live, sound::Cue};

impl GameState {
    /// The current settings.
    pub fn settings(self) -> Settings {
        self.game.read().settings()
    }

    /// Chooses who starts.
    pub fn set_starter(self, starter: Starter) {
        self.change(|game| game.set_starter(starter));
    }

    /// Lengthens the match to this, or else starts another.
    pub fn set_match_length(self, length: MatchLength) {
        self.change(|game| game.set_match_length(length));
    }

    /// Chooses light, dark or the system's theme.
    pub fn set_theme(self, theme: Theme) {
        self.change(|game| game.set_theme(theme));
    }

    /// Switches sound on, with a sample, or off.
    pub fn set_sound(self, on: bool) {
        self.change(|game| game.set_sound(on));
        if on {
            Cue::Move(Seat::One).play();
        }
    }

    pub(super) fn start_applying_settings(self) {
        // Setting the theme restyles the whole page, so it must not happen on every move.
        let mut applied = None;
        live::effect(move || {
            let theme = self.settings().theme;
            if applied.replace(theme) != Some(theme) {
                apply_theme(theme);
            }
        });

        let mut heard = (self.venue(), self.live_round());
        live::effect(move || {
            let (venue, round) = (self.venue(), self.live_round());
            if self.settings().sound
                && venue == heard.0
                && !document().hidden()
                && let Some(cue) = self.cue(&heard.1, &round)
            {
                cue.play();
            }
            heard = (venue, round);
        });
    }

    fn cue(self, before: &Round, after: &Round) -> Option<Cue> {
        Some(match (Change::between(before, after)?, after.outcome()) {
            (Change::TookBack(_) | Change::Cleared | Change::NewRound, _) => return None,
            (Change::Played(seat, _), None) => Cue::Move(seat),
            (_, Some(Outcome::Win(_))) if self.match_winner().is_some() => Cue::MatchWin,
            (_, Some(Outcome::Win(_))) => Cue::Win,
            _ => Cue::Draw,
        })
    }
}

fn apply_theme(theme: Theme) {
    let set = |selector: &str, attribute: &str, value: &str| {
        if let Ok(Some(element)) = document().query_selector(selector) {
            let _ = element.set_attribute(attribute, value);
        }
    };
    set("html", "data-theme", theme.key());
    // The browser's own bars take the first theme colour whose media query matches.
    let dark_when = match theme {
        Theme::System => "(prefers-color-scheme: dark)",
        Theme::Light => "not all",
        Theme::Dark => "all",
    };
    set("meta[name=theme-color]", "media", dark_when);
}
