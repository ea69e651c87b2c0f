//! A hint, which lasts as long as the position that it was asked for.

use leptos::prelude::*;
use ttt_engine::protocol::{Query, Reply, Topic};
use ttt_game::Game;
use ttt_ultimate::protocol::Answer;

use super::{GameState, situation::Situation};
use crate::{
    deferred::deferred,
    text::{advice::Tip, coach},
};

pub fn ask(state: GameState) {
    state.engine.retry();
    state.change(Game::note_help);
    let round = state.round().get_untracked();
    state.mode.write().set_hinted(Some(round));
    state.notices.say_again();
}

/// The hint for the position on the board, once the engine has given it. It lasts as long as the
/// calling component.
pub fn follow(state: GameState) -> Memo<Option<Tip>> {
    let query = state.select(query);
    Memo::new(move |_| answer(state, query.read().as_ref()?))
}

/// The same, at this moment.
pub fn current(state: GameState) -> Option<Tip> {
    answer(state, &state.with(query)?)
}

/// What the engine is asked while a hint is wanted.
pub fn query(now: Situation) -> Option<Query> {
    let round = now.venue().hinted()?;
    (now.is_playing() && round == now.live_round()).then(|| Query {
        topic: Topic::Hint,
        round: round.clone(),
    })
}

fn answer(state: GameState, query: &Query) -> Option<Tip> {
    deferred!(fn(GameState, &Query) -> Option<Tip> = in_words)?(state, query)
}

fn in_words(state: GameState, query: &Query) -> Option<Tip> {
    match state.engine.answer(query)? {
        Answer::Reply(Reply::Hint(hint)) => hint.map(Tip::from),
        Answer::Advice(Some(advice)) => Some(Tip {
            square: advice.square,
            threats: Vec::new(),
            words: coach::advice(advice, query.round.turn()?, &state.players().read()),
        }),
        _ => None,
    }
}
