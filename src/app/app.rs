use std::mem::discriminant;

use leptos::{html, prelude::*};
use ttt_rules::Square;

use crate::{
    GameState,
    browser::{double_tap::drop_stray_second_taps, focus::rescue_dropped_focus},
    components::{announcer::Announcer, head::Head, masthead::Masthead, troubles::Troubles},
    screens::{PlayScreen, ReviewScreen},
    state::{mode::Screen, play},
};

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
        untrack(|| play::adopt_first_move(state, square));
    }

    // A screen is built once, and follows its own data from then on.
    let screen = Memo::new_with_compare(
        move |_| state.with(|now| now.mode.screen().clone()),
        |before, after| before.map(discriminant) != after.map(discriminant),
    );
    let root = NodeRef::<html::Div>::new();
    root.on_load(|root| rescue_dropped_focus(&root));

    view! {
        <Head />
        <div class="app" node_ref=root on:click:capture=drop_stray_second_taps()>
            <Masthead />
            {move || match screen.get() {
                Screen::Play => PlayScreen().into_any(),
                Screen::Review(_) => ReviewScreen().into_any(),
            }}
            <Announcer />
            <Troubles />
        </div>
    }
}
