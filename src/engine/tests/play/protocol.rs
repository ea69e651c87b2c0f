use ttt_engine::{
    Solver, coach,
    protocol::{Answer, Question, Request},
};
use ttt_game::{Choice, Level};

use crate::boards::{classic_rounds, larger_rounds, round};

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
