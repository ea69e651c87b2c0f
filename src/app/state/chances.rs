//! How each side's chances went through an Ultimate round in review, and the moves that changed them.

use ttt_engine::protocol::Topic;
use ttt_rules::{Outcome, Round, Seat};
use ttt_ultimate::{Slip, Survey, protocol::Answer};

use super::{GameState, findings};

/// What each move is worth after `step` moves, once that has arrived.
pub fn survey(state: GameState, step: usize) -> Option<Survey> {
    match findings::answer(state, Topic::Review, step)? {
        Answer::Survey(survey) => Some(survey),
        _ => None,
    }
}

/// Player 1's chance after `step` moves, in percent.
pub fn at(state: GameState, step: usize) -> Option<u8> {
    let round = findings::round_at(state, step)?;
    let (seat, chance) = match round.outcome() {
        Some(Outcome::Win(seat)) => (seat, 100),
        Some(Outcome::Draw) => (Seat::One, 50),
        None => (round.turn()?, survey(state, step)?.best()?.1.percent()),
    };
    Some(if seat == Seat::One {
        chance
    } else {
        100 - chance
    })
}

/// Whether a move, counted from 1, was a slip. It is `None` until that is known.
pub fn slip(state: GameState, step: usize) -> Option<Option<Slip>> {
    let Some(previous) = step.checked_sub(1) else {
        return Some(None);
    };
    let (before, after) = (survey(state, previous)?, survey(state, step)?);
    Some(Slip::find(
        &findings::round_at(state, step)?,
        &before,
        &after,
    ))
}

/// The slips that mattered most from move `first` of a line on, with the turning point first. They
/// are known only once every move has been judged.
pub fn key_moves(state: GameState, line: &Round, first: usize) -> Option<Vec<Slip>> {
    let judged = (first..=line.moves().len()).map(|step| slip(state, step));
    let slips = judged.collect::<Option<Vec<_>>>()?.into_iter().flatten();
    let resigned_by = state.with(|now| {
        let reviewing = now.mode.reviewing()?;
        reviewing
            .resigned_by
            .filter(|_| line == reviewing.review.played())
    });
    let by_resignation = resigned_by.map(|seat| Outcome::Win(seat.other()));
    Some(Slip::key_moves(
        slips.collect(),
        line.outcome().or(by_resignation),
    ))
}
