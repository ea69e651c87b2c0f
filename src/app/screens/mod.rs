//! One module for each [`Screen`]. No screen imports another.

mod games;
mod loading;
mod past_puzzles;
pub mod play;
mod puzzle;
mod puzzles;
mod records;
pub mod review;
mod worksheets;

use leptos::prelude::*;

use crate::{deferred::deferred, state::mode::Screen};
pub use loading::LoadingScreen;

/// The map of the product. Only the game in progress is in the first download.
pub fn view(screen: &Screen) -> AnyView {
    type Build = fn() -> AnyView;
    let build: Option<Build> = match screen {
        Screen::Play => Some(|| play::PlayScreen().into_any()),
        Screen::Review(_) => deferred!(Build = || review::ReviewScreen().into_any()),
        Screen::Games => deferred!(Build = || games::GamesScreen().into_any()),
        Screen::Puzzles => deferred!(Build = || puzzles::PuzzlesScreen().into_any()),
        Screen::Records => deferred!(Build = || records::RecordsScreen().into_any()),
        Screen::PastPuzzles => deferred!(Build = || past_puzzles::PastPuzzlesScreen().into_any()),
        Screen::Worksheets => deferred!(Build = || worksheets::WorksheetsScreen().into_any()),
        Screen::Puzzle(_) => deferred!(Build = || puzzle::PuzzleScreen().into_any()),
    };
    build.map_or_else(|| LoadingScreen().into_any(), |build| build())
}
