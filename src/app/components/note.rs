use leptos::prelude::*;

use crate::{
    GameState,
    services::engine::EngineStatus,
    state::{
        computer,
        mode::Health,
        notice::{self, Notice},
        online,
    },
    text::{room, sentences, t},
};

/// The words under the board: a notice, or else the screen's own words, or else a room's state.
/// A second line has the goal where it is not a full line, and a room's state if that was displaced.
#[component]
pub fn Note(
    #[prop(into)] text: Signal<Option<String>>,
    /// The key of the seat whose colour the note takes.
    #[prop(into, default = None.into())]
    seat: Signal<Option<&'static str>>,
) -> impl IntoView {
    let state = GameState::from_context();
    let foremost = Memo::new(move |_| notice_text(state).or_else(|| text.get()));
    let room_state = Memo::new(move |_| room_text(state));
    let shape = Memo::new(move |_| state.round().read().shape());
    let footnote = move || {
        let length = shape.get().line_length();
        let goal = (length < shape.get().size()).then(|| t!(note.goal, length));
        let displaced = room_state.get().filter(|_| foremost.read().is_some());
        sentences(&[&goal.unwrap_or_default(), &displaced.unwrap_or_default()])
    };

    view! {
        <p class="note" aria-live="polite" data-seat=seat>
            {move || foremost.get().or_else(|| room_state.get()).unwrap_or_default()}
        </p>
        <p class="footnote tip" aria-live="polite">{footnote}</p>
    }
}

/// What to say until the engine replies. If it has failed, an alert says so instead.
pub fn waiting_for_engine(state: GameState) -> &'static str {
    match computer::status(state) {
        EngineStatus::Failed => "",
        EngineStatus::LoadingSlowly => t!(note.loading),
        EngineStatus::Off | EngineStatus::Loading | EngineStatus::Running => t!(note.thinking),
    }
}

pub fn notice_text(state: GameState) -> Option<String> {
    Some(match notice::current(state)? {
        Notice::LinkCopied => t!(note.link_copied).to_owned(),
        Notice::LinkNotCopied(link) => t!(note.link_not_copied, link),
        Notice::ScoresReset => t!(note.scores_reset).to_owned(),
    })
}

pub fn room_text(state: GameState) -> Option<String> {
    Some(match online::health(state)? {
        Health::Running { status, .. } => room::status(status, &state.players().read()),
        Health::Stopped => t!(room.stopped).to_owned(),
    })
}
