//! One module for each [`Screen`](crate::state::mode::Screen). No screen imports another.

mod games;
pub mod play;
pub mod review;

pub use games::GamesScreen;
pub use play::PlayScreen;
pub use review::ReviewScreen;
