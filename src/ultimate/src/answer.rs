use ttt_engine::{
    Distances,
    protocol::{Query, Reply, Topic},
};
use ttt_rules::Square;

use crate::{
    advice::Advice,
    board::Board,
    net::Net,
    opponent::{self, PERFECT_POSITIONS},
    protocol::{Answer, Request},
    puzzle,
    search::Tree,
    survey::Survey,
};

const HINT_POSITIONS: usize = PERFECT_POSITIONS / 3;

/// Answers one request about an Ultimate round, as the worker does. The net is called for only if it
/// is needed, so puzzles work without one.
pub fn answer<'net>(net: impl FnOnce() -> &'net Net, request: &Request) -> Answer {
    match request {
        Request::Query(Query { topic, round }) => answer_topic(net, &round.into(), *topic),
        &Request::Trial {
            ref round,
            positions,
            seed,
        } => {
            let (best, used) = opponent::strongest(net(), &round.into(), positions, seed);
            Answer::Trial(best.map(Square::from), used)
        }
    }
}

fn answer_topic<'net>(net: impl FnOnce() -> &'net Net, board: &Board, topic: Topic) -> Answer {
    Answer::Reply(match topic {
        Topic::Hint => return Answer::Advice(advise(net(), board)),
        Topic::Review | Topic::Analyse => return Answer::Survey(Survey::of(net(), board)),
        Topic::Move(level, seed) => {
            Reply::Move(opponent::choose(net(), board, level, seed).map(Square::from))
        }
        Topic::Distances => Reply::Distances(Distances::default()),
        Topic::ShortestWin => Reply::ShortestWin(puzzle::shortest_win(board)),
        Topic::Defence(moves_left) => Reply::Defence(puzzle::defend(board, moves_left)),
    })
}

fn advise(net: &Net, board: &Board) -> Option<Advice> {
    let (best, worth) = Tree::grow(net, board, HINT_POSITIONS).best()?;
    Some(Advice::new(board, best, worth.into()))
}
