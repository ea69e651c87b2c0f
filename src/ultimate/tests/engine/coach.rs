use std::{collections::HashSet, mem::discriminant};

use ttt_engine::{Value, protocol::Topic};
use ttt_rules::{Outcome, Round, SmallBoard};
use ttt_ultimate::{Board, Chance, Harm, Reason, Slip, Survey, protocol::Answer};

use crate::{common::*, levels::wins_board, search::endgames};

fn slips_of(round: &Round) -> Vec<Slip> {
    let surveys = Vec::from_iter(stages(round).map(|stage| Survey::of(&NET, &Board::from(&stage))));
    let judged = stages(round).skip(1).zip(surveys.windows(2));
    judged
        .filter_map(|(stage, pair)| Slip::find(&stage, &pair[0], &pair[1]))
        .collect()
}

fn sent_to(round: &Round) -> Option<SmallBoard> {
    round.position().nest()?.sent_to()
}

fn is_won(round: &Round) -> bool {
    matches!(round.outcome(), Some(Outcome::Win(_)))
}

#[test]
fn a_hint_in_an_endgame_keeps_the_result_and_claims_no_other() {
    for (round, results) in endgames() {
        let Answer::Advice(Some(advice)) = ask(Topic::Hint, &round) else {
            panic!("no hint for {}", round.notation());
        };
        let best = results.iter().map(|&(_, value)| value).max().unwrap();
        assert!(
            results.contains(&(advice.square, best)),
            "{}",
            round.notation()
        );
        match advice.reason {
            Reason::WinsRound | Reason::ForcesWin => assert_eq!(best, Value::Win),
            Reason::HoldsDraw => assert_eq!(best, Value::Draw),
            Reason::Lost => assert_eq!(best, Value::Loss),
            _ => assert_ne!(best, Value::Win),
        }
    }
    assert_eq!(ask(Topic::Hint, &random_round(1)), Answer::Advice(None));
}

#[test]
fn what_a_review_says_of_each_slip_is_so_on_the_referees_board() {
    let (mut harms, mut reasons) = (HashSet::new(), HashSet::new());
    for round in (0..3).map(random_round) {
        for slip in slips_of(&round) {
            let (before, now) = (round.truncated(slip.step - 1), round.truncated(slip.step));
            let (better, improved) = (slip.better.square, after(&before, slip.better.square));
            assert!(
                slip.had > slip.kept && better != slip.square && before.turn() == Some(slip.seat)
            );
            assert!(
                match slip.harm {
                    Harm::WinsRound(reply) => is_won(&after(&now, reply)),
                    Harm::SentToWin(reply) => wins_board(&now, reply) && sent_to(&now).is_some(),
                    Harm::FreedToWin(reply) => wins_board(&now, reply) && sent_to(&now).is_none(),
                    Harm::ForcesWin => {
                        Survey::of(&NET, &Board::from(&now)).best().unwrap().1
                            == Chance::Proven(Value::Win)
                    }
                    Harm::Freed => sent_to(&now).is_none(),
                    Harm::Hidden => true,
                },
                "{slip:?}"
            );
            let theirs = before.position().tokens(slip.seat.other());
            assert!(
                match slip.better.reason {
                    Reason::WinsRound => is_won(&improved),
                    Reason::WinsBoard => wins_board(&before, better),
                    Reason::BlocksBoard =>
                        (theirs & SmallBoard::holding(better).squares()).len() >= 2,
                    Reason::SendsSafely => {
                        sent_to(&improved).is_some()
                            && !improved
                                .legal_squares()
                                .iter()
                                .any(|reply| wins_board(&improved, reply))
                    }
                    Reason::ForcesWin => slip.had == 100,
                    Reason::HoldsDraw => slip.had == 50,
                    Reason::BestChance(percent) => slip.had == percent,
                    Reason::Lost => false,
                },
                "{slip:?}"
            );
            harms.insert(discriminant(&slip.harm));
            reasons.insert(discriminant(&slip.better.reason));
        }
    }
    assert!(
        harms.len() >= 4 && reasons.len() >= 4,
        "{harms:?} {reasons:?}"
    );
}

#[test]
fn the_key_moves_are_the_losers_worst_and_then_the_two_costliest() {
    let round = (0..).map(random_round).find(is_won).unwrap();
    let (slips, loser) = (slips_of(&round), round.position().to_move());
    let key_moves = Slip::key_moves(slips.clone(), round.outcome());
    let cost = |slip: &Slip| slip.had - slip.kept;

    let losers_worst = slips
        .iter()
        .filter(|slip| slip.seat == loser)
        .map(cost)
        .max();
    assert_eq!(
        (
            key_moves.len(),
            key_moves[0].seat,
            Some(cost(&key_moves[0]))
        ),
        (3, loser, losers_worst)
    );
    let mut others = slips.iter().filter(|slip| !key_moves.contains(slip));
    assert!(others.all(|slip| cost(slip) <= cost(&key_moves[2])));
}
