//! The Leptos app: components that derive their views from one [`GameState`] store.
//!
//! Imports point one way: `screens` and `sheets`, `components`, `state`, `services`, `browser`.

mod app;
mod browser;
pub mod components;
mod deprecated;
mod opening;
mod route;
mod screens;
mod services;
mod sheets;
mod state;
#[cfg(test)]
#[cfg(target_family = "wasm")]
mod tests;
mod text;

pub use app::App;
pub use components::Marks;
pub use opening::take_over_page;
pub use state::GameState;
