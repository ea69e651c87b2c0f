mod panels;
mod room_words;
pub mod words;

use leptos::prelude::*;
use ttt_rules::Seat;

use crate::{
    GameState, Marks,
    components::{
        PlayerCard, RoundActions, arena::Arena, board::Drawing, caption::Caption, controls::Button,
        masthead::Masthead,
    },
    deferred::deferred,
    state::{hint, mode::Sheet, navigation, play},
    text::{names, t},
};
use panels::Panels;

/// The game in progress, local or online.
#[component]
pub fn PlayScreen() -> impl IntoView {
    let state = GameState::from_context();
    let draws = state.select(|now| now.score().draws);
    let shape = state.select(|now| now.live_round().shape());
    let hint = hint::follow(state);
    let can_choose_board = state.select(|now| now.can_choose_board());
    // A panel does this on a wide screen, but not for a rematch.
    let has_board_panel = state.select(|now| now.local_game().is_some() || now.awaits_guest());
    let offers_boards =
        move || can_choose_board.get() && !(state.is_wide() && has_board_panel.get());
    let panels = move || {
        state.is_wide().then_some(())?;
        deferred!(fn() -> AnyView = || Panels().into_any()).map(|panels| panels())
    };

    view! {
        <div class="screen play">
            <Masthead>
                <Button
                    label=move || names::board_in_short(shape.get())
                    name=t!(size.choose)
                    icon="down"
                    when=offers_boards
                    on_press=move || navigation::open_sheet(state, Sheet::Boards)
                />
            </Masthead>
            <main>
                <PlayerCard seat=Seat::One />
                <div class="draws">
                    <b aria-hidden="true" prop:textContent=move || draws.get().to_string() />
                    <span aria-hidden="true">{t!(scores.draws_title)}</span>
                    <p
                        class="visually-hidden"
                        prop:textContent=move || t!(scores.draws, draws = draws.get())
                    />
                </div>
                <PlayerCard seat=Seat::Two />
                <Caption words=move || words::over_play(state) />
                <Arena
                    marks=move || Marks::for_hint(hint.read().as_ref())
                    drawing=move || Drawing::for_hint(hint.get())
                    cheers=true
                    on_play=move |square| play::take(state, square)
                />
                <RoundActions />
                {panels}
            </main>
        </div>
    }
}
