//! The Leptos app: components that derive their views from one [`GameState`] store.

mod address;
pub mod components;
mod double_tap;
mod focus;
mod live;
mod opening;
mod sound;
mod state;
mod storage;
#[cfg(test)]
mod tests;
mod words;
mod worker;

pub use components::App;
pub use opening::take_over_page;
pub use state::{GameState, Marks};
