use std::mem::discriminant;

use leptos::{html, prelude::*};
use ttt_rules::Square;

use crate::{
    GameState,
    browser::{focus::rescue_dropped_focus, stray_presses::Guard},
    components::{announcer::Announcer, head::Head, navigation::Navigation, voice::Voice},
    deferred::deferred,
    screens,
    sheets::Sheets,
    state::{navigation, play, settings},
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
    let kind = state.select(|now| discriminant(now.mode.screen()));
    let is_finding = Memo::new(move |_| navigation::is_finding_screen(state));
    let screen = move || {
        if is_finding.get() {
            return screens::LoadingScreen().into_any();
        }
        kind.track();
        screens::view(&untrack(|| state.with(|now| now.mode.screen().clone())))
    };
    let sheets = || deferred!(fn() -> AnyView = || Sheets().into_any()).map(|sheets| sheets());

    view! {
        {screen}
        <Navigation />
        {sheets}
        <Announcer />
    }
}
