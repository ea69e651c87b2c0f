//! Teaches the Ultimate net by self-play, from nothing. `scripts/train` runs it.

mod gradient;
mod learner;
mod self_play;
mod training;

use std::{env, error::Error, fs, time::Instant};

const SEED: u64 = 1;
const CYCLES_A_REPORT: usize = 50;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(env::args().skip(1));
    let [cycles, path] = arguments.as_slice() else {
        return Err("Usage: ttt-trainer CYCLES FILE".into());
    };
    let (cycles, start) = (cycles.parse()?, Instant::now());
    for progress in training::run(cycles, SEED) {
        if progress.cycle % CYCLES_A_REPORT == 0 || progress.cycle == cycles {
            fs::write(path, &progress.file)?;
            println!(
                "cycle {} of {cycles}: {} positions, mean squared error {:.5}, {} s",
                progress.cycle,
                progress.examples,
                progress.mean_squared_error,
                start.elapsed().as_secs(),
            );
        }
    }
    Ok(())
}
