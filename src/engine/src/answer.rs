use crate::{
    Analysis, Distances, NoWin, Solver, Verdict, coach, opponent,
    protocol::{Query, Reply, Topic},
    puzzle,
};

/// Answers one query, as the worker does. The exact solver is never asked about a nested board, on
/// which every reply is empty.
pub fn answer(solver: &mut Solver, Query { topic, round }: &Query) -> Reply {
    let position = round.position();
    if round.shape().is_nested() {
        return empty_reply(*topic);
    }
    match *topic {
        Topic::Move(level, seed) => Reply::Move(opponent::choose(solver, position, level, seed)),
        Topic::Hint => Reply::Hint(coach::suggest(solver, position)),
        Topic::Review => Reply::Review(coach::judge(solver, round)),
        Topic::Analyse => Reply::Analyse(solver.analyse(position)),
        Topic::Distances => Reply::Distances(coach::distances(solver, position)),
        Topic::ShortestWin => Reply::ShortestWin(puzzle::shortest_win(solver, position)),
        Topic::Defence(moves_left) => Reply::Defence(puzzle::defend(solver, position, moves_left)),
    }
}

fn empty_reply(topic: Topic) -> Reply {
    match topic {
        Topic::Move(..) => Reply::Move(None),
        Topic::Hint => Reply::Hint(None),
        Topic::Review => Reply::Review(Verdict::default()),
        Topic::Analyse => Reply::Analyse(Analysis::default()),
        Topic::Distances => Reply::Distances(Distances::default()),
        Topic::ShortestWin => Reply::ShortestWin(Err(NoWin::TooLong)),
        Topic::Defence(_) => Reply::Defence(None),
    }
}
