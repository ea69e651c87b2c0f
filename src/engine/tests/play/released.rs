//! What was released keeps working.

#![expect(deprecated, reason = "these are the items under test")]

use std::collections::BTreeSet;

use ttt_engine::{
    Solver, coach,
    protocol::{Answer, Question, Request},
};
use ttt_game::{Choice, Level};

use crate::boards::{all_rounds, classic_rounds, extended, larger_rounds, round};

#[test]
fn requests_survive_the_trip() {
    let moves = Level::ALL
        .iter()
        .map(|&level| Question::Move(level, u32::MAX));
    let rounds = [larger_rounds(), vec![round(6, 4, "")]].concat();
    for question in moves.chain([Question::Hint, Question::Review]) {
        for round in rounds.iter().cloned() {
            let request = Request { question, round };
            assert_eq!(Request::decode(&request.encode()), Some(request));
        }
    }
}

#[test]
fn answers_survive_the_trip() {
    let mut solver = Solver::new();
    for round in classic_rounds() {
        let hint = coach::hint(&mut solver, round.position());
        for answer in [hint, coach::review(&mut solver, &round)] {
            assert_eq!(Answer::decode(&answer.encode()), Some(answer));
        }
    }
}

#[test]
fn broken_messages_are_refused() {
    for text in ["", "hint 7 3 one ", "hint 3 3 one a1,a1", "hard:x 3 3 one "] {
        assert_eq!(Request::decode(text), None, "{text}");
    }
    for text in ["", "a1|||", "|z9|||"] {
        assert_eq!(Answer::decode(text), None, "{text}");
    }
}

/// The reason with its square's name replaced by `#`.
fn pattern(answer: &Answer) -> Option<String> {
    let square = answer.square?;
    let name = format!("row {}, column {}", square.row() + 1, square.column() + 1);
    Some(answer.reason.to_lowercase().replace(&name, "#"))
}

#[test]
fn the_coach_still_speaks_in_its_released_sentences() {
    let mut solver = Solver::new();
    let hint = coach::hint(&mut solver, round(3, 3, "a1,b2,b1").position());
    assert_eq!(hint.reason, "Row 1, column 3 blocks a line.");
    let review = coach::review(&mut solver, &round(3, 3, "a1,b2,b1,a2"));
    assert_eq!(
        review.reason,
        "left a line open: row 1, column 3 would have blocked it."
    );

    let mut patterns = BTreeSet::new();
    for round in all_rounds() {
        patterns.extend(pattern(&coach::hint(&mut solver, round.position())));
        patterns.extend(pattern(&coach::review(&mut solver, &round)));
    }
    for round in classic_rounds() {
        for square in round.position().empty_squares().iter() {
            let next = extended(&round, square);
            patterns.extend(pattern(&coach::review(&mut solver, &next)));
        }
    }
    assert_eq!(patterns.len(), 20, "{patterns:?}");
    assert!(patterns.iter().all(|pattern| pattern.contains('#')));
}
