//! The Leptos app: components that derive their views from one [`GameState`] store.

pub mod components;
mod focus;
mod state;
mod storage;
#[cfg(test)]
mod tests;
mod words;

pub use components::App;
pub use state::GameState;
