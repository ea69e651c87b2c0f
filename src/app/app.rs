use std::mem::discriminant;

use leptos::{html, prelude::*};
use ttt_rules::Square;

use crate::{
    GameState,
    browser::{focus::rescue_dropped_focus, stray_presses::Guard},
    components::{
        announcer::Announcer, head::Head, navigation::Navigation, troubles::Troubles, voice::Voice,
    },
    screens::{GamesScreen, PlayScreen, PuzzleScreen, PuzzlesScreen, ReviewScreen},
    sheets::Sheets,
    state::{mode::Screen, play, settings},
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
    let voice = Voice::new();
    provide_context(voice);
    if let Some(square) = first_move {
        untrack(|| play::adopt_first_move(state, square));
    }

    let (root, guard) = (NodeRef::<html::Div>::new(), Guard::new());
    root.on_load(move |root| {
        rescue_dropped_focus(&root, move |place| voice.locate(place));
        guard.watch(&root);
    });

    view! {
        <Head />
        <div
            class="app"
            node_ref=root
            on:pointerdown:capture=move |event| guard.pointer_down(&event)
            on:keydown:capture=move |event| guard.key_down(&event)
            on:click:capture=move |event| guard.click(&event)
        >
            // A view asks for most of its words once, so another language builds it again.
            <For
                each=move || [settings::language(state).shown()]
                key=|language| language.tag
                children=|_| Page()
            />
        </div>
    }
}

#[component]
fn Page() -> impl IntoView {
    let state = GameState::from_context();
    // A screen is built once, and follows its own data from then on.
    let screen = Memo::new_with_compare(
        move |_| state.with(|now| now.mode.screen().clone()),
        |before, after| before.map(discriminant) != after.map(discriminant),
    );

    view! {
        {move || match screen.get() {
            Screen::Play => PlayScreen().into_any(),
            Screen::Review(_) => ReviewScreen().into_any(),
            Screen::Games => GamesScreen().into_any(),
            Screen::Puzzles => PuzzlesScreen().into_any(),
            Screen::Puzzle(_) => PuzzleScreen().into_any(),
        }}
        <Navigation />
        <Sheets />
        <Announcer />
        <Troubles />
    }
}
