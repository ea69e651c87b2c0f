use crate::{
    Solver, coach, opponent,
    protocol::{Query, Reply, Topic},
    puzzle,
};

/// Answers one query, as the worker does.
pub fn answer(solver: &mut Solver, Query { topic, round }: &Query) -> Reply {
    let position = round.position();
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
