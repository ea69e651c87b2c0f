use std::collections::HashSet;

use ttt_engine::{
    Analysis, Hint, HintReason, Mistake, MistakeKind, Solver, Value, Verdict,
    coach::{distances, judge, suggest},
    is_fair,
};
use ttt_rules::{Position, Round, Seat, Shape};

use crate::boards::{
    after, all_rounds, can_win_within, classic_rounds, extended, larger_rounds, round, threats,
    wins_within,
};

#[test]
fn every_hint_is_a_best_square_with_a_true_reason() {
    let (mut solver, mut reasons) = (Solver::new(), HashSet::new());
    for round in all_rounds() {
        let position = round.position();
        let Hint { square, reason, .. } = suggest(&mut solver, position).unwrap();
        let value = solver.value(position);
        assert_eq!(solver.value(after(position, square)).reversed(), value);

        let mover = position.to_move();
        let blocks = threats(position, mover.other()).contains(square);
        let forks = threats(after(position, square), mover).len() >= 2 && value == Value::Win;
        let is_true = match reason {
            HintReason::Wins => wins_within(position, square, 1),
            HintReason::Forks => forks,
            HintReason::BlocksAndForks => blocks && forks,
            HintReason::BlocksAndForcesWin => blocks && value == Value::Win,
            HintReason::ForcesWin => value == Value::Win,
            HintReason::Blocks => blocks && value == Value::Draw,
            HintReason::HoldsDraw => value == Value::Draw,
            HintReason::LostButBlocks => blocks && value == Value::Loss,
            HintReason::Lost => value == Value::Loss,
        };
        assert!(is_true, "{reason:?} in {round:?}");
        reasons.insert(reason);
    }
    assert_eq!(reasons.len(), 9, "every reason is met: {reasons:?}");
}

#[test]
fn review_flags_exactly_the_mistakes_with_a_true_reason() {
    let mut rounds = larger_rounds();
    for round in classic_rounds() {
        let squares = round.position().empty_squares().iter();
        rounds.extend(squares.map(|square| extended(&round, square)));
    }
    let mut solver = Solver::new();
    let reasons: HashSet<_> = rounds
        .iter()
        .filter_map(|round| checked_verdict(&mut solver, round))
        .collect();
    assert_eq!(reasons.len(), 11, "every reason is met: {reasons:?}");
}

/// Checks the review of the round's last move, and gives its kind if it was a mistake.
fn checked_verdict(solver: &mut Solver, round: &Round) -> Option<MistakeKind> {
    let verdict = judge(solver, round);
    let now = round.position();
    let before = round.truncated(round.moves().len() - 1).position();
    let (had, kept) = (solver.value(before), solver.value(now).reversed());
    assert_eq!(verdict.values, solver.analyse(now));
    let could_block = threats(before, before.to_move().other()).len() == 1;
    let ignored_block = could_block && now.outcome().is_none() && can_win_within(now, 1);
    assert_eq!(
        verdict.mistake.is_some(),
        kept < had || ignored_block,
        "{round:?}"
    );

    let Mistake { kind, better, .. } = verdict.mistake?;
    assert_eq!(solver.value(after(before, better)).reversed(), had);
    let allowed_fork = can_win_within(now, 2) && !can_win_within(now, 1);
    let missed_line = wins_within(before, better, 1);
    let missed_fork =
        had == Value::Win && threats(after(before, better), before.to_move()).len() >= 2;
    let is_true = match kind {
        MistakeKind::MissedLine => missed_line && kept == Value::Draw,
        MistakeKind::MissedFork => missed_fork && kept == Value::Draw,
        MistakeKind::MissedLineAndLeftOneOpen => missed_line && can_win_within(now, 1),
        MistakeKind::MissedLineAndLost => missed_line && kept == Value::Loss,
        MistakeKind::MissedForkAndLost => missed_fork && kept == Value::Loss,
        MistakeKind::LeftLineOpen => wins_within(now, better, 1),
        MistakeKind::AllowedForkFromDraw => allowed_fork && had == Value::Draw,
        MistakeKind::AllowedForkFromWin => allowed_fork && had == Value::Win,
        MistakeKind::LetWinSlip => (had, kept) == (Value::Win, Value::Draw),
        MistakeKind::LostFromWin => (had, kept) == (Value::Win, Value::Loss),
        MistakeKind::LostFromDraw => had == Value::Draw,
    };
    assert!(is_true, "{kind:?} in {round:?}");
    Some(kind)
}

#[test]
fn a_block_is_missed_even_in_a_round_that_was_lost_in_theory() {
    let mut solver = Solver::new();
    let lost = round(4, 3, "a1,d4,b1");
    assert_eq!(solver.value(lost.position()), Value::Loss);
    let mistake = judge(&mut solver, &round(4, 3, "a1,d4,b1,a4"))
        .mistake
        .unwrap();
    assert_eq!(
        (mistake.kind, &*mistake.better.to_string()),
        (MistakeKind::LeftLineOpen, "c1")
    );
}

#[test]
fn an_empty_board_has_values_and_no_verdict() {
    let verdict = judge(&mut Solver::new(), &round(3, 3, ""));
    assert_eq!(verdict.values.squares(Value::Draw).len(), 9);
    assert_eq!(verdict.mistake, None);
}

#[test]
fn a_finished_round_has_no_hint_and_no_values() {
    let mut solver = Solver::new();
    let won = round(3, 3, "a1,a2,b1,b2,c1");
    assert_eq!(suggest(&mut solver, won.position()), None);
    assert_eq!(judge(&mut solver, &won), Verdict::default());

    let mut called = round(3, 3, "a1,b1,c1,b2,a2,c2,b3,a3");
    assert!(called.call_draw());
    assert_eq!(judge(&mut solver, &called).values, Analysis::default());
}

#[test]
fn a_distance_is_exact_and_no_short_one_is_missing() {
    let mut solver = Solver::new();
    let open_boards = [round(6, 4, "c3,a1,d3"), round(6, 3, "c3"), round(5, 3, "")];
    let larger = larger_rounds().into_iter().step_by(5).chain(open_boards);
    let depths = (classic_rounds().into_iter().map(|round| (round, 5)))
        .chain(larger.map(|round| (round, 3)));
    for (round, depth) in depths {
        let position = round.position();
        let (values, found) = (solver.analyse(position), distances(&mut solver, position));
        for square in position.empty_squares().iter() {
            let plain = (1..=depth).find(|&moves| match values.value_of(square) {
                Some(Value::Win) => wins_within(position, square, moves),
                Some(Value::Loss) => can_win_within(after(position, square), moves),
                _ => false,
            });
            let short = found
                .of(square)
                .map(usize::from)
                .filter(|&moves| moves <= depth);
            assert_eq!(short, plain, "{square} in {round:?}");
        }
    }
}

#[test]
fn the_lines_of_a_reason_are_given() {
    let mut solver = Solver::new();
    let describe = |threats: &[ttt_engine::Threat]| {
        Vec::from_iter(threats.iter().map(|threat| {
            (
                threat.seat,
                String::from_iter(threat.line.iter().map(String::from)),
            )
        }))
    };
    let hint = suggest(&mut solver, round(3, 3, "a1,b2,b1").position()).unwrap();
    assert_eq!(describe(&hint.threats), [(Seat::One, "a1b1c1".into())]);

    let mistake = judge(&mut solver, &round(3, 3, "a1,b2,c3,c1"))
        .mistake
        .unwrap();
    assert_eq!(mistake.reply, "a3".parse().ok());
    let fork = [(Seat::One, "a1a2a3".into()), (Seat::One, "a3b3c3".into())];
    assert_eq!(describe(&mistake.threats), fork);
}

#[test]
fn a_board_is_called_fair_exactly_if_it_is_a_draw() {
    let mut solver = Solver::new();
    for shape in Shape::all() {
        let value = solver.value(Position::new(shape, Seat::One));
        assert_eq!(is_fair(shape), value == Value::Draw, "{shape:?}");
    }
}
