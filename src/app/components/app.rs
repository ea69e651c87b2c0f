use leptos::{html, prelude::*};
use ttt_rules::{Seat, Square};

use super::{
    Board, BoardSizeControl, PlayerCard, RoundActions, invite_panel::InvitePanel,
    masthead::Masthead, note::Note, review_actions::ReviewActions, review_panel::ReviewPanel,
    score_panel::ScorePanel, status::Status, troubles::Troubles,
};
use crate::{GameState, double_tap::drop_stray_second_taps, focus::rescue_dropped_focus, live};

/// The whole page.
#[component]
pub fn App(
    /// A move made on the opening board before the app arrived.
    #[prop(optional_no_strip)]
    first_move: Option<Square>,
) -> impl IntoView {
    leptos_meta::provide_meta_context();
    let state = GameState::provide();
    if let Some(square) = first_move {
        untrack(|| state.adopt_first_move(square));
    }

    let root = NodeRef::<html::Div>::new();
    root.on_load(|root| {
        rescue_dropped_focus(&root);
        drop_stray_second_taps(&root);
    });

    view! {
        <div class="app" node_ref=root>
            <Masthead />
            <main class="table">
                <PlayerCard seat=Seat::One />
                <PlayerCard seat=Seat::Two />
                <div class="stage" data-review=live::flag(move || state.is_reviewing())>
                    <Status />
                    <Board
                        round=state.round()
                        players=state.players()
                        playable=move || state.can_play()
                        marks=move || state.marks()
                        on_play=move |square| state.play(square)
                    />
                    <RoundActions />
                    <ReviewActions />
                    <Note />
                </div>
                <BoardSizeControl />
                <InvitePanel />
                <ScorePanel />
                <ReviewPanel />
            </main>
            <Troubles />
        </div>
    }
}
