pub mod words;

use leptos::prelude::*;
use ttt_rules::Seat;

use crate::{
    GameState, Marks,
    components::{
        BoardSizeControl, PlayerCard, RoundActions, arena::Arena, board::Drawing, caption::Caption,
        controls::Button, invite::InviteControl, level_choices::LevelChoices, masthead::Masthead,
        opponent_control::OpponentControl,
    },
    state::{hint, mode::Sheet, navigation, play},
    text::{names, t},
};

/// The game in progress, local or online.
#[component]
pub fn PlayScreen() -> impl IntoView {
    let state = GameState::from_context();
    let draws = Memo::new(move |_| state.score().draws);
    let shape = Memo::new(move |_| state.round().read().shape());
    let hint = Memo::new(move |_| hint::current(state));
    // A panel does this on a wide screen, but not for a rematch.
    let offers_boards = move || {
        let has_panel =
            state.is_wide() && (play::is_local(state) || state.with(|now| now.awaits_guest()));
        state.with(|now| now.can_choose_board()) && !has_panel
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
                <Show when=move || state.is_wide()>
                    <Panels />
                </Show>
            </main>
        </div>
    }
}

/// The choices that a phone keeps in sheets.
#[component]
fn Panels() -> impl IntoView {
    let state = GameState::from_context();
    let shows_levels = move || {
        state.with(|now| now.computer().is_some())
            && navigation::sheet(state) != Some(Sheet::Computer)
    };

    view! {
        <Show
            when=move || play::is_local(state)
            fallback=|| {
                view! {
                    <div class="panel start">
                        <InviteControl />
                    </div>
                }
            }
        >
            <div class="panel start">
                <BoardSizeControl />
            </div>
            <div class="panel end stack">
                <div hidden=move || !shows_levels()>
                    <LevelChoices />
                </div>
                <OpponentControl />
            </div>
        </Show>
    }
}
