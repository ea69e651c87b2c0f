mod invite_panel;
mod score_panel;

use leptos::prelude::*;
use ttt_game::Choice;
use ttt_rules::Seat;

use crate::{
    GameState, Marks,
    components::{
        Board, BoardSizeControl, PlayerCard, RoundActions,
        note::{self, Note},
        status::Status,
    },
    state::{computer, hint, play},
    text::{advice, t},
};
use invite_panel::InvitePanel;
use score_panel::ScorePanel;

/// The game in progress, local or online.
#[component]
pub fn PlayScreen() -> impl IntoView {
    let state = GameState::from_context();
    let is_in_room = move || state.with(|now| now.table().room().is_some());

    view! {
        <main class="table">
            <PlayerCard seat=Seat::One />
            <PlayerCard seat=Seat::Two />
            <div class="stage">
                <Status />
                <Board
                    round=state.round()
                    players=state.players()
                    playable=Memo::new(move |_| state.can_play())
                    marks=Memo::new(move |_| marks_in_play(state))
                    on_play=move |square| play::take(state, square)
                />
                <RoundActions />
                <Note
                    text=move || note_on_play(state)
                    seat=move || state.match_winner().map(Choice::key)
                />
            </div>
            <Show when=move || play::is_local(state)>
                <BoardSizeControl />
            </Show>
            <Show when=is_in_room>
                <InvitePanel />
            </Show>
            <ScorePanel />
        </main>
    }
}

pub fn marks_in_play(state: GameState) -> Marks {
    Marks {
        pointer: hint::current(state).map(|hint| (hint.square, t!(board.hint))),
        ..Marks::default()
    }
}

/// A won match, a hint or a slow engine. With none of those, the note is free for a room's state.
pub fn note_on_play(state: GameState) -> Option<String> {
    if let (Some(winner), Some(standing)) = (state.match_winner(), state.current_match()) {
        let name = &state.players().read()[winner].name;
        let (won, lost) = (standing.wins[winner], standing.wins[winner.other()]);
        return Some(t!(note.match_won, name, won, lost));
    }
    if hint::request(state).is_some() {
        let hint = hint::current(state).map(advice::hint);
        return Some(hint.unwrap_or_else(|| note::waiting_for_engine(state).to_owned()));
    }
    computer::is_slow_to_load(state).then(|| t!(note.loading).to_owned())
}
