//! The solver against two independent sources of truth: plain minimax and a file of solved positions.

mod known_results;
mod minimax;
