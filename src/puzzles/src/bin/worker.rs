//! The Web Worker that makes endless puzzles, and works out a worksheet's answers.

use ttt_engine::{Solver, worker};
use ttt_puzzles::protocol::deliver;

fn main() {
    let mut solver = Solver::new();
    worker::serve(move |order| deliver(&mut solver, &order));
}
