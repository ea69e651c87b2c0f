//! A hint, which lasts as long as the position that it was asked for.

use leptos::prelude::*;
use ttt_engine::{
    Hint,
    protocol::{Query, Reply, Topic},
};

use super::{GameState, notice::Notice, situation::Situation};

pub fn ask(state: GameState) {
    let round = state.round().get_untracked();
    if round.shape().is_nested() {
        return state.notices.show(Notice::NoHelp);
    }
    state.engine.retry();
    state.notices.clear();
    state.mode.write().set_hinted(Some(round));
    state.notices.say_again();
}

/// The hint for the position on the board, once the engine has given it. It lasts as long as the
/// calling component.
pub fn follow(state: GameState) -> Memo<Option<Hint>> {
    let query = state.select(query);
    Memo::new(move |_| answer(state, query.read().as_ref()?))
}

/// The same, at this moment.
pub fn current(state: GameState) -> Option<Hint> {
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

fn answer(state: GameState, query: &Query) -> Option<Hint> {
    match state.engine.reply(query)? {
        Reply::Hint(hint) => hint,
        _ => None,
    }
}
