//! The sharpest of the squares that keep the position's value.
//!
//! The solver alone decides which squares those are, so running out of budget here costs only style.

use ttt_rules::{Position, Square, SquareSet};

use crate::{
    Solver, Value,
    tactics::{Lookahead, View},
};

/// Solver nodes that one move may spend on comparing draws.
const TRAP_BUDGET: u64 = 300_000;

/// Where the search cannot tell squares apart, those this close to the best promise are equals.
const PROMISE_PERCENT: u32 = 90;

/// Draws are most of the play on most boards, so they get more room to vary.
const DRAW_PROMISE_PERCENT: u32 = 70;

/// The equally good best squares of an unfinished position that has no win in one.
pub fn squares(solver: &mut Solver, position: Position) -> SquareSet {
    let view = View::of(position);
    // Whatever the value, anything but a block loses at once and a fork wins soonest.
    for obvious in [view.blocks(), view.forks()] {
        if !obvious.is_empty() {
            return obvious;
        }
    }
    let analysis = solver.analyse(position);
    let value = analysis.best().unwrap_or(Value::Draw);
    let best = analysis.squares(value);
    if best.len() == 1 {
        return best;
    }
    let most_moves = position.empty_squares().len().div_ceil(2);
    match value {
        Value::Win => quickest_wins(view, best, most_moves),
        Value::Draw => trickiest_draws(solver, position, best),
        Value::Loss => slowest_losses(view, best, most_moves),
    }
}

fn quickest_wins(view: View, wins: SquareSet, most_moves: usize) -> SquareSet {
    let mut lookahead = Lookahead::new();
    let ranked = view.by_promise(wins);
    for moves in 3..=most_moves {
        let quickest: SquareSet = ranked
            .iter()
            .map(|&(square, _)| square)
            .filter(|&square| lookahead.wins_within(view, square, moves) == Some(true))
            .collect();
        if !quickest.is_empty() {
            return quickest;
        }
    }
    view.promising(wins, PROMISE_PERCENT)
}

fn slowest_losses(view: View, mut survivors: SquareSet, most_moves: usize) -> SquareSet {
    let mut lookahead = Lookahead::new();
    for moves in 2..=most_moves {
        let lasting: SquareSet = survivors
            .iter()
            .filter(|&square| lookahead.loses_within(view, square, moves) != Some(true))
            .collect();
        if lasting.is_empty() {
            break;
        }
        survivors = lasting;
    }
    // Among equally slow losses, one that gets in the way still looks like a defence.
    view.promising(survivors, PROMISE_PERCENT)
}

/// The draws that leave the fewest safe replies, and so the most losing ones.
fn trickiest_draws(solver: &mut Solver, position: Position, draws: SquareSet) -> SquareSet {
    let view = View::of(position);
    // A threat leaves one safe reply, and no drawing move can leave fewer.
    let (threats, quiet): (Vec<Square>, Vec<Square>) = view
        .by_promise(draws)
        .into_iter()
        .map(|(square, _)| square)
        .partition(|&square| makes_threat(position, square));
    let mut fewest = if threats.is_empty() { usize::MAX } else { 1 };
    let mut trickiest = SquareSet::from_iter(threats);

    let node_limit = solver.nodes() + TRAP_BUDGET;
    for square in quiet {
        let Some(safe) = safe_replies(solver, position, square, fewest, node_limit) else {
            break;
        };
        if safe < fewest {
            (fewest, trickiest) = (safe, SquareSet::EMPTY);
        }
        if safe == fewest {
            trickiest = trickiest.with(square);
        }
    }
    if trickiest.is_empty() {
        trickiest = draws;
    }
    // Early on a long-line board no reply loses, and only building lines makes later traps.
    view.promising(trickiest, DRAW_PROMISE_PERCENT)
}

fn makes_threat(position: Position, square: Square) -> bool {
    let next = position.after(square);
    next.is_ok_and(|next| !View::of(next).blocks().is_empty())
}

/// Counts the replies to `square` that do not lose, stopping once there are more than `enough`.
/// Gives up when the solver's node count passes `node_limit`.
fn safe_replies(
    solver: &mut Solver,
    position: Position,
    square: Square,
    enough: usize,
    node_limit: u64,
) -> Option<usize> {
    let next = position.after(square).ok()?;
    let mut safe = 0;
    for (reply, _) in View::of(next).by_promise(next.empty_squares()) {
        if solver.nodes() > node_limit {
            return None;
        }
        safe += usize::from(solver.value(next.after(reply).ok()?) != Value::Win);
        if safe > enough {
            break;
        }
    }
    Some(safe)
}
