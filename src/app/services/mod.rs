//! What the app asks of workers and of storage. Each service owns its state, and knows no store.

pub mod backup;
pub mod engine;
pub mod history;
pub mod language;
pub mod puzzles;
pub mod rooms;
pub mod saved_game;
pub mod storage;
mod worker;
