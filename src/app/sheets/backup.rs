use gloo_file::{File, futures::read_as_text};
use leptos::{prelude::*, task::spawn_local};
use ttt_backup::{
    MAX_BYTES,
    protocol::{BackupError, Request, Response, Restoration},
};
use ttt_rules::Seat;
use web_sys::HtmlInputElement;

use crate::{
    GameState,
    browser::files,
    components::controls::{Button, Dialog, Look, prose},
    services::backup::BackupClient,
    state::backup,
    text::t,
};

const FILE_NAME: &str = "tic-tac-toe-backup.json";

/// Saves all that this device holds as a file, and restores one after asking.
#[component]
pub fn Backup() -> impl IntoView {
    let (state, client) = (GameState::from_context(), BackupClient::new());
    let (refusal, offer) = (
        RwSignal::new(String::new()),
        RwSignal::new(None::<Restoration>),
    );
    let download = StoredValue::new_local(None);
    let hear = Callback::new(move |response| match response {
        Some(Response::File(text)) => download.set_value(files::download(FILE_NAME, &text)),
        Some(Response::Restoration(restoration)) => offer.set(Some(*restoration)),
        Some(Response::Refusal(error)) => refusal.set(explain(error)),
        None => refusal.set(t!(backup.failed).to_owned()),
    });
    let read = move |input: HtmlInputElement| {
        let Some(file) = input.files().and_then(|files| files.get(0)).map(File::from) else {
            return;
        };
        // So that choosing the same file again is a change too.
        input.set_value("");
        refusal.set(String::new());
        if file.size() > MAX_BYTES.into() {
            return refusal.set(explain(BackupError::TooLarge));
        }
        spawn_local(async move {
            match read_as_text(&file).await {
                _ if refusal.is_disposed() => {}
                Ok(text) => client.ask(&Request::Read(text, backup::stored(state)), hear),
                Err(_) => refusal.set(t!(backup.unreadable).to_owned()),
            }
        });
    };

    view! {
        <div class="row">
            <Button
                label=t!(backup.save)
                on_press=move || client.ask(&Request::Write(backup::stored(state)), hear)
            />
            <label class="button file">
                {t!(backup.choose)}
                <input type="file" on:change:target=move |event| read(event.target()) />
            </label>
        </div>
        <p class="tip">{t!(backup.about)}</p>
        <p
            class="refusal"
            role=move || (!refusal.read().is_empty()).then_some("alert")
            prop:textContent=move || refusal.get()
        />
        {move || {
            offer
                .get()
                .map(|restoration| {
                    view! { <Confirmation restoration on_close=move || offer.set(None) /> }
                })
        }}
    }
}

#[component]
fn Confirmation(restoration: Restoration, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let state = GameState::from_context();
    let Restoration {
        rounds,
        puzzles,
        rooms,
        additions,
    } = restoration;
    let players = additions.save.game().players();
    let lines = [
        t!(
            backup.replaces,
            name = players[Seat::One].name,
            other = players[Seat::Two].name
        ),
        t!(backup.rounds, held = rounds[0], added = rounds[1]),
        t!(backup.puzzles, held = puzzles[0], added = puzzles[1]),
        t!(backup.rooms, held = rooms[0], added = rooms[1]),
        t!(backup.merges).to_owned(),
    ];
    let additions = StoredValue::new(additions);

    view! {
        <Dialog title=t!(backup.question) on_close>
            {lines.map(|line| view! { <p use:prose=line /> })}
            <div class="row">
                <Button label=t!(button.cancel) on_press=on_close />
                <Button
                    label=t!(backup.restore)
                    look=Look::Primary
                    on_press=move || backup::restore(state, additions.get_value())
                />
            </div>
        </Dialog>
    }
}

fn explain(error: BackupError) -> String {
    match error {
        BackupError::TooLarge => t!(backup.too_large, limit = MAX_BYTES / 1_000_000),
        BackupError::CutShort => t!(backup.cut_short).to_owned(),
        BackupError::NotOurs => t!(backup.not_ours).to_owned(),
        BackupError::Newer => t!(backup.newer).to_owned(),
        BackupError::Encoding => t!(backup.encoding).to_owned(),
        BackupError::Damaged(line) => t!(backup.damaged, line),
    }
}
