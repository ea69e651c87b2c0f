//! One module for each [`Screen`](crate::state::mode::Screen). No screen imports another.

mod games;
pub mod play;
mod puzzle;
mod puzzles;
pub mod review;

pub use games::GamesScreen;
pub use play::PlayScreen;
pub use puzzle::PuzzleScreen;
pub use puzzles::PuzzlesScreen;
pub use review::ReviewScreen;
