use leptos::prelude::*;
use ttt_game::Opponent;

use super::controls::{Button, Look};
use crate::{
    GameState,
    state::{
        games,
        mode::{Errand, Screen, Sheet},
        navigation, play,
        situation::Situation,
    },
    text::t,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Friend,
    Computer,
    Online,
    Puzzles,
    Games,
}

/// The ways to play.
#[component]
pub fn Navigation() -> impl IntoView {
    let state = GameState::from_context();
    let current = state.select(Place::of);
    let button = move |place: Place| {
        let (label, name, icon) = match place {
            Place::Friend => (t!(navigation.friend), t!(navigation.play_friend), "friend"),
            Place::Computer => (
                t!(navigation.computer),
                t!(navigation.play_computer),
                "computer",
            ),
            Place::Online => (t!(navigation.online), t!(navigation.play_online), "online"),
            Place::Puzzles => (t!(puzzle.title), t!(puzzle.title), "puzzles"),
            Place::Games => (t!(games.title), t!(games.title), "games"),
        };
        let call = move || {
            let is_calling = place == Place::Games && !games::waiting_elsewhere(state).is_empty();
            is_calling.then(|| t!(games.waiting).to_owned())
        };
        view! {
            <Button
                label
                name
                icon
                description=call
                look=Look::Tool
                current=move || current.get() == place
                on_press=move || place.visit(state)
            />
        }
    };

    view! {
        <nav>
            {[Place::Friend, Place::Computer, Place::Online, Place::Puzzles, Place::Games]
                .map(button)}
        </nav>
    }
}

impl Place {
    fn of(now: Situation) -> Self {
        let trail = now.mode.trail().iter().map(|stop| &stop.screen);
        let game = match (now.local_game(), now.computer()) {
            (None, _) => Self::Online,
            (Some(_), Some(_)) => Self::Computer,
            (Some(_), None) => Self::Friend,
        };
        // A review belongs to wherever it was opened from.
        let place = |screen: &Screen| match screen {
            Screen::Play => Some(game),
            Screen::Games | Screen::Records => Some(Self::Games),
            Screen::Puzzles | Screen::PastPuzzles | Screen::Worksheets | Screen::Puzzle(_) => {
                Some(Self::Puzzles)
            }
            Screen::Review(_) => None,
        };
        trail
            .chain([now.mode.screen()])
            .rev()
            .find_map(place)
            .unwrap_or(game)
    }

    fn visit(self, state: GameState) {
        match self {
            Self::Friend => play::start_against(state, Opponent::Friend),
            Self::Computer => navigation::open_sheet(state, Sheet::Computer),
            Self::Online => navigation::send(state, Errand::ShowInvite),
            Self::Puzzles => navigation::open(state, Screen::Puzzles),
            Self::Games => navigation::open(state, Screen::Games),
        }
    }
}
