//! The Web Worker: a message loop around one solver, whose proofs last from move to move.

use ttt_engine::{Solver, answer, worker};

fn main() {
    let mut solver = Solver::new();
    worker::serve(move |query| answer(&mut solver, &query));
}
