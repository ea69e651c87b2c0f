use fastrand::Rng;
use ttt_engine::{HintReason, Solver, Value, coach, opponent};
use ttt_game::{Choice, Level};
use ttt_rules::{Outcome, Position, Round, Seat, Shape, Square};

/// The value of a square as the fixture writes it, counting the moves of both sides.
fn written(solver: &mut Solver, position: Position, square: Square) -> String {
    match (
        solver.analyse(position).value_of(square).expect("a move"),
        coach::distances(solver, position).of(square),
    ) {
        (Value::Win, Some(moves)) => format!("{square}=W{}", 2 * moves - 1),
        (Value::Loss, Some(moves)) => format!("{square}=L{}", 2 * moves),
        (value, distance) => {
            assert_eq!((value, distance), (Value::Draw, None));
            format!("{square}=D")
        }
    }
}

/// Each position of the fixture, with its values.
fn fixture() -> Vec<(Position, &'static str)> {
    let lines = include_str!("../fixtures/vanishing-positions.txt").lines();
    let read = |line: &'static str| {
        let (moves, values) = line.split_once(" : ").expect("a move");
        let round = Round::replay(Shape::VANISHING, Seat::One, moves.trim_matches('-'))
            .expect("a legal move");
        (round.position(), values)
    };
    lines
        .filter(|line| !line.starts_with('#'))
        .map(read)
        .collect()
}

#[test]
fn values_and_distances_agree_with_an_independent_solver() {
    let (mut solver, fixture) = (Solver::new(), fixture());
    assert_eq!(fixture.len(), 119);
    for (position, expected) in fixture {
        let values = position
            .empty_squares()
            .iter()
            .map(|square| written(&mut solver, position, square));
        assert_eq!(Vec::from_iter(values).join(" "), expected);
    }
}

#[test]
fn perfect_takes_the_shortest_win_and_the_longest_loss() {
    let mut solver = Solver::new();
    for (position, _) in fixture() {
        let (values, distances) = (
            solver.analyse(position),
            coach::distances(&mut solver, position),
        );
        let worth = |square| {
            let (value, moves) = (
                values.value_of(square),
                i16::from(distances.of(square).unwrap_or(0)),
            );
            (
                value,
                if value == Some(Value::Win) {
                    -moves
                } else {
                    moves
                },
            )
        };
        let best = position.empty_squares().iter().map(worth).max();
        for seed in 0..5 {
            assert_eq!(
                opponent::choose(&mut solver, position, Level::Perfect, seed).map(worth),
                best
            );
        }
    }
}

#[test]
fn every_level_plays_to_the_end_and_every_reason_is_true() {
    let (mut solver, mut rng) = (Solver::new(), Rng::with_seed(3));
    let can_win_at_once = |position: Position| {
        let mut next = position
            .empty_squares()
            .iter()
            .flat_map(|square| position.after(square));
        next.any(|next| matches!(next.outcome(), Some(Outcome::Win(_))))
    };
    for level in Level::ALL.iter().cycle().take(400) {
        let mut position = Position::new(Shape::VANISHING, Seat::One);
        while let Some(hint) = coach::suggest(&mut solver, position) {
            let others = position
                .empty_squares()
                .iter()
                .filter(|&square| square != hint.square);
            let mut after_others = others.flat_map(|square| position.after(square));
            assert_eq!(hint.reason == HintReason::Wins, can_win_at_once(position));
            match hint.reason {
                HintReason::Blocks | HintReason::LostButBlocks | HintReason::BlocksAndForcesWin => {
                    assert!(after_others.all(can_win_at_once), "{position:?}");
                    assert!(!can_win_at_once(position.after(hint.square).unwrap()));
                }
                // Two tokens stay, and they share one line at most.
                HintReason::Forks | HintReason::BlocksAndForks => panic!("a fork in {position:?}"),
                _ => {}
            }
            let square = opponent::choose(&mut solver, position, *level, rng.u32(..));
            position = position.after(square.unwrap()).unwrap();
        }
    }
}
