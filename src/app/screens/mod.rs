//! One module for each [`Screen`](crate::state::mode::Screen). No screen imports another.

pub mod play;
pub mod review;

pub use play::PlayScreen;
pub use review::ReviewScreen;
