//! Hints and review. Each reason rests on the solver's exact values or on the lines on the board.

use ttt_game::Level;
use ttt_rules::{Position, Round, Seat, Square};

#[expect(deprecated, reason = "these keep their released paths")]
pub use crate::deprecated::{hint, review};
use crate::{
    Analysis, Distances, Hint, HintReason, Mistake, MistakeKind, Solver, Threat, Value, Verdict,
    opponent,
    tactics::{self, blocks, forks, wins},
};

/// A best square and why. A finished position has none.
pub fn suggest(solver: &mut Solver, position: Position) -> Option<Hint> {
    let square = best_square(solver, position)?;
    Some(explain(position, square, solver.value(position)))
}

/// Why a square that keeps the position's value does so.
pub(crate) fn explain(position: Position, square: Square, value: Value) -> Hint {
    let reason = hint_reason(position, square, value);
    let threats = match reason {
        HintReason::Wins => completed_by(position, square),
        HintReason::Forks | HintReason::ForcesWin => made_by(position, square),
        HintReason::BlocksAndForks | HintReason::BlocksAndForcesWin => {
            [blocked_by(position, square), made_by(position, square)].concat()
        }
        HintReason::Blocks | HintReason::LostButBlocks => blocked_by(position, square),
        HintReason::HoldsDraw | HintReason::Lost => Vec::new(),
    };
    Hint {
        square,
        reason,
        threats,
    }
}

/// How soon each won or lost square ends the round. None of three moves or fewer is left out.
pub fn distances(solver: &mut Solver, position: Position) -> Distances {
    tactics::distances(position, solver.analyse(position))
}

/// The value of every empty square, and whether the last move threw away a win or a draw, or ignored
/// a block.
pub fn judge(solver: &mut Solver, round: &Round) -> Verdict {
    let values = match round.outcome() {
        None => solver.analyse(round.position()),
        Some(_) => Analysis::default(),
    };
    let mistake = last_mistake(solver, round);
    Verdict { values, mistake }
}

fn last_mistake(solver: &mut Solver, round: &Round) -> Option<Mistake> {
    let earlier_moves = round.moves().len().checked_sub(1)?;
    let (before, after) = (round.truncated(earlier_moves).position(), round.position());
    let kept = solver.value(after).reversed();
    if kept == Value::Win {
        return None;
    }
    let had = solver.value(before);
    let better = if kept < had {
        best_square(solver, before)?
    } else {
        // People err, so a round that is lost in theory is still worth a block.
        let is_ignored = |&block: &Square| round.last_move() != Some(block);
        tactics::lone_block(before).filter(is_ignored)?
    };
    let kind = mistake_kind(before, after, better, had, kept);
    let reply = obvious_reply(after);
    let threats = mistake_threats(kind, before, better, reply.map(|reply| (after, reply)));
    Some(Mistake {
        kind,
        better,
        reply,
        threats,
    })
}

/// A line to complete, or else a fork to make.
fn obvious_reply(position: Position) -> Option<Square> {
    let open = wins(position).iter().chain(forks(position).iter()).next();
    open.filter(|_| position.outcome().is_none())
}

fn mistake_threats(
    kind: MistakeKind,
    before: Position,
    better: Square,
    reply: Option<(Position, Square)>,
) -> Vec<Threat> {
    use MistakeKind::*;
    match (kind, reply) {
        (MissedLine | MissedLineAndLeftOneOpen | MissedLineAndLost, _) => {
            completed_by(before, better)
        }
        (MissedFork | MissedForkAndLost, _) => made_by(before, better),
        (LeftLineOpen, _) => blocked_by(before, better),
        (AllowedForkFromDraw | AllowedForkFromWin, Some((after, reply))) => made_by(after, reply),
        _ => Vec::new(),
    }
}

/// The mover's lines that `square` completes.
fn completed_by(position: Position, square: Square) -> Vec<Threat> {
    threats_through(position, position.to_move(), square)
}

/// The other side's lines that `square` blocks.
fn blocked_by(position: Position, square: Square) -> Vec<Threat> {
    threats_through(position, position.to_move().other(), square)
}

/// The mover's lines that `square` leaves one short.
fn made_by(position: Position, square: Square) -> Vec<Threat> {
    let after = position.after(square);
    after.map_or(Vec::new(), |after| {
        threats_through(after, position.to_move(), square)
    })
}

fn threats_through(position: Position, seat: Seat, square: Square) -> Vec<Threat> {
    let lines = position.threats(seat).filter(|line| line.contains(square));
    lines.map(|line| Threat { seat, line }).collect()
}

/// The seed is fixed, so that asking twice does not seem to change the coach's mind.
fn best_square(solver: &mut Solver, position: Position) -> Option<Square> {
    opponent::choose(solver, position, Level::Perfect, 0)
}

fn hint_reason(position: Position, square: Square, value: Value) -> HintReason {
    let blocks = blocks(position).contains(square);
    let forks = forks(position).contains(square);
    match value {
        Value::Loss if blocks => HintReason::LostButBlocks,
        Value::Loss => HintReason::Lost,
        Value::Draw if blocks => HintReason::Blocks,
        Value::Draw => HintReason::HoldsDraw,
        Value::Win if wins(position).contains(square) => HintReason::Wins,
        Value::Win if blocks && forks => HintReason::BlocksAndForks,
        Value::Win if forks => HintReason::Forks,
        Value::Win if blocks => HintReason::BlocksAndForcesWin,
        Value::Win => HintReason::ForcesWin,
    }
}

fn mistake_kind(
    before: Position,
    after: Position,
    better: Square,
    had: Value,
    kept: Value,
) -> MistakeKind {
    let missed_line = wins(before).contains(better);
    let missed_fork = forks(before).contains(better);
    let allowed_fork = !forks(after).is_empty();
    match (had, kept) {
        (_, Value::Draw) if missed_line => MistakeKind::MissedLine,
        _ if missed_line && wins(after).is_empty() => MistakeKind::MissedLineAndLost,
        _ if missed_line => MistakeKind::MissedLineAndLeftOneOpen,
        _ if blocks(before).contains(better) => MistakeKind::LeftLineOpen,
        (_, Value::Draw) if missed_fork => MistakeKind::MissedFork,
        _ if missed_fork => MistakeKind::MissedForkAndLost,
        (Value::Win, _) if allowed_fork => MistakeKind::AllowedForkFromWin,
        _ if allowed_fork => MistakeKind::AllowedForkFromDraw,
        (_, Value::Draw) => MistakeKind::LetWinSlip,
        (Value::Win, _) => MistakeKind::LostFromWin,
        _ => MistakeKind::LostFromDraw,
    }
}
