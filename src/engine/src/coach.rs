//! Hints and review. Each sentence rests on the solver's exact values or on the lines on the board.

use ttt_game::Level;
use ttt_rules::{Position, Round, Square};

use crate::{Solver, Value, opponent, protocol::Answer, tactics::View};

/// A best square and one sentence on why. A finished position has neither.
pub fn hint(solver: &mut Solver, position: Position) -> Answer {
    let Some(square) = best_square(solver, position) else {
        return Answer::default();
    };
    Answer {
        square: Some(square),
        reason: hint_reason(View::of(position), square, solver.value(position)),
        ..Answer::default()
    }
}

/// The value of every empty square and, if the last move threw away a win or a draw, a better
/// square and a sentence that follows the name of whoever moved.
pub fn review(solver: &mut Solver, round: &Round) -> Answer {
    let mut answer = Answer::default();
    if round.outcome().is_none() {
        answer.analysis = solver.analyse(round.position());
    }
    let Some(earlier_moves) = round.moves().len().checked_sub(1) else {
        return answer;
    };
    let (before, after) = (round.truncated(earlier_moves).position(), round.position());
    let kept = solver.value(after).reversed();
    if kept == Value::Win {
        return answer;
    }
    let had = solver.value(before);
    if kept < had
        && let Some(better) = best_square(solver, before)
    {
        answer.square = Some(better);
        answer.reason = mistake_reason(View::of(before), View::of(after), better, had, kept);
    }
    answer
}

/// The seed is fixed, so that asking twice does not seem to change the coach's mind.
fn best_square(solver: &mut Solver, position: Position) -> Option<Square> {
    opponent::choose(solver, position, Level::Perfect, 0)
}

fn hint_reason(view: View, square: Square, value: Value) -> String {
    let place = place(square);
    let blocks = view.blocks().contains(square);
    let forks = view.forks().contains(square);
    let effect = match value {
        Value::Loss if blocks => {
            return format!("This is lost against best play, but row {place} blocks a line.");
        }
        Value::Loss => return format!("This is lost against best play, but try row {place}."),
        Value::Draw if blocks => "blocks a line",
        Value::Draw => "holds the draw",
        Value::Win if view.wins().contains(square) => "wins",
        Value::Win if blocks && forks => "blocks a line and makes two threats at once",
        Value::Win if forks => "makes two threats at once",
        Value::Win if blocks => "blocks a line and forces a win",
        Value::Win => "forces a win",
    };
    format!("Row {place} {effect}.")
}

/// Names the plainest thing that went wrong. `before` is the mover's view, `after` the other's.
fn mistake_reason(before: View, after: View, better: Square, had: Value, kept: Value) -> String {
    let saved = match had {
        Value::Win => "would have forced a win",
        _ => "would have held the draw",
    };
    let missed = match kept {
        Value::Loss if !after.wins().is_empty() => "missed a win and left a line open",
        Value::Loss => "missed a win and could then lose",
        _ => "missed a win",
    };
    let (fault, remedy) = if before.wins().contains(better) {
        (missed, "makes a line")
    } else if before.blocks().contains(better) {
        ("left a line open", "would have blocked it")
    } else if before.forks().contains(better) {
        (missed, "makes two threats at once")
    } else if !after.forks().is_empty() {
        ("allowed two threats at once", saved)
    } else if kept == Value::Draw {
        ("let a sure win slip", saved)
    } else {
        ("gave the other side a sure way to win", saved)
    };
    format!("{fault}: row {} {remedy}.", place(better))
}

/// What follows the word "row", which the caller writes with or without a capital.
fn place(square: Square) -> String {
    format!("{}, column {}", square.row() + 1, square.column() + 1)
}
