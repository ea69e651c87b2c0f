use std::collections::HashSet;

use ttt_engine::{
    Analysis, Solver, Value,
    coach::{hint, review},
    protocol::Answer,
};
use ttt_rules::{Round, Square};

use crate::boards::{
    after, all_rounds, can_win_within, classic_rounds, extended, larger_rounds, round, threats,
    wins_within,
};

/// The reason with its square's name replaced by `#`, which also checks that it names the square.
fn pattern(answer: &Answer, square: Square) -> String {
    let name = format!("row {}, column {}", square.row() + 1, square.column() + 1);
    answer.reason.to_lowercase().replace(&name, "#")
}

#[test]
fn every_hint_is_a_best_square_with_a_true_reason() {
    let (mut solver, mut patterns) = (Solver::new(), HashSet::new());
    for round in all_rounds() {
        let position = round.position();
        let answer = hint(&mut solver, position);
        let square = answer.square.unwrap();
        let value = solver.value(position);
        assert_eq!(solver.value(after(position, square)).reversed(), value);

        let mover = position.to_move();
        let blocks = threats(position, mover.other()).contains(square);
        let forks = threats(after(position, square), mover).len() >= 2 && value == Value::Win;
        let pattern = pattern(&answer, square);
        let is_true = match pattern.as_str() {
            "# wins." => wins_within(position, square, 1),
            "# makes two threats at once." => forks,
            "# blocks a line and makes two threats at once." => blocks && forks,
            "# blocks a line and forces a win." => blocks && value == Value::Win,
            "# forces a win." => value == Value::Win,
            "# blocks a line." => blocks && value == Value::Draw,
            "# holds the draw." => value == Value::Draw,
            "this is lost against best play, but # blocks a line." => {
                blocks && value == Value::Loss
            }
            "this is lost against best play, but try #." => value == Value::Loss,
            _ => false,
        };
        assert!(is_true, "{} in {round:?}", answer.reason);
        assert!(answer.reason.len() <= 85);
        patterns.insert(pattern);
    }
    assert_eq!(patterns.len(), 9, "every wording is met: {patterns:?}");
}

#[test]
fn review_flags_exactly_the_mistakes_with_a_true_reason() {
    let mut rounds = larger_rounds();
    for round in classic_rounds() {
        let squares = round.position().empty_squares().iter();
        rounds.extend(squares.map(|square| extended(&round, square)));
    }
    let mut solver = Solver::new();
    let patterns: HashSet<_> = rounds
        .iter()
        .filter_map(|round| checked_verdict(&mut solver, round))
        .collect();
    assert_eq!(patterns.len(), 11, "every wording is met: {patterns:?}");
}

/// Checks the review of the round's last move, and gives its wording if it was a mistake.
fn checked_verdict(solver: &mut Solver, round: &Round) -> Option<String> {
    let answer = review(solver, round);
    let now = round.position();
    let before = round.truncated(round.moves().len() - 1).position();
    let (had, kept) = (solver.value(before), solver.value(now).reversed());
    assert_eq!(answer.analysis, solver.analyse(now));
    assert_eq!(answer.square.is_some(), kept < had, "{round:?}");
    assert_eq!(answer.reason.is_empty(), kept == had, "{round:?}");

    let better = answer.square?;
    assert_eq!(solver.value(after(before, better)).reversed(), had);
    let allowed_fork = can_win_within(now, 2) && !can_win_within(now, 1);
    let missed_line = wins_within(before, better, 1);
    let missed_fork =
        had == Value::Win && threats(after(before, better), before.to_move()).len() >= 2;
    let pattern = pattern(&answer, better);
    let is_true = match pattern.as_str() {
        "missed a win: # makes a line." => missed_line && kept == Value::Draw,
        "missed a win: # makes two threats at once." => missed_fork && kept == Value::Draw,
        "missed a win and left a line open: # makes a line." => {
            missed_line && can_win_within(now, 1)
        }
        "missed a win and could then lose: # makes a line." => missed_line && kept == Value::Loss,
        "missed a win and could then lose: # makes two threats at once." => {
            missed_fork && kept == Value::Loss
        }
        "left a line open: # would have blocked it." => wins_within(now, better, 1),
        "allowed two threats at once: # would have held the draw." => {
            allowed_fork && had == Value::Draw
        }
        "allowed two threats at once: # would have forced a win." => {
            allowed_fork && had == Value::Win
        }
        "let a sure win slip: # would have forced a win." => {
            (had, kept) == (Value::Win, Value::Draw)
        }
        "gave the other side a sure way to win: # would have forced a win." => {
            (had, kept) == (Value::Win, Value::Loss)
        }
        "gave the other side a sure way to win: # would have held the draw." => had == Value::Draw,
        _ => false,
    };
    assert!(is_true, "{} in {round:?}", answer.reason);
    assert!(answer.reason.len() <= 95);
    Some(pattern)
}

#[test]
fn an_empty_board_has_values_and_no_verdict() {
    let answer = review(&mut Solver::new(), &round(3, 3, ""));
    assert_eq!(answer.analysis.squares(Value::Draw).len(), 9);
    assert_eq!((answer.square, answer.reason.as_str()), (None, ""));
}

#[test]
fn a_finished_round_has_no_hint_and_no_values() {
    let mut solver = Solver::new();
    let won = round(3, 3, "a1,a2,b1,b2,c1");
    assert_eq!(hint(&mut solver, won.position()), Answer::default());
    assert_eq!(review(&mut solver, &won), Answer::default());

    let mut called = round(3, 3, "a1,b1,c1,b2,a2,c2,b3,a3");
    assert!(called.call_draw());
    assert_eq!(review(&mut solver, &called).analysis, Analysis::default());
}
