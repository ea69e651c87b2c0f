use leptos::prelude::*;
use ttt_game::Starter;

use super::controls::{Button, ConfirmButton, Dialog, choice_select};
use crate::{GameState, live, words};

/// The "Settings" button and its dialog. Each choice applies at once.
#[component]
pub fn SettingsButton() -> impl IntoView {
    let state = GameState::from_context();
    let open = RwSignal::new(false);

    let describe_starter = move |starter| match starter {
        Starter::Alternate => "Take turns".to_owned(),
        Starter::Always(seat) => state.players().read()[seat].name.to_string(),
    };
    let forget = move || {
        state.forget_everything();
        open.set(false);
    };

    view! {
        <Button label="Settings" on_press=move || open.set(true) />
        <Dialog title="Settings" open>
            <div class="dialog-group" hidden=live::hidden_unless(move || !state.is_online())>
                {choice_select(
                    "starter",
                    "Who starts",
                    describe_starter,
                    move || state.settings().starter,
                    move |starter| state.set_starter(starter),
                )}
                {choice_select(
                    "match-length",
                    "Match length",
                    |length| words::match_length_name(length).to_owned(),
                    move || state.settings().match_length,
                    move |length| state.set_match_length(length),
                )}
            </div>
            {choice_select(
                "theme",
                "Theme",
                |theme| words::theme_name(theme).to_owned(),
                move || state.settings().theme,
                move |theme| state.set_theme(theme),
            )}
            <label class="field">
                "Sound"
                <input
                    type="checkbox"
                    prop:checked=move || state.settings().sound
                    on:change=move |event| state.set_sound(event_target_checked(&event))
                />
            </label>
            <div class="dialog-actions">
                <ConfirmButton
                    label="Forget everything"
                    question="Start afresh?"
                    consequence="Names, scores, settings, the round and your seats in online games are removed from this browser."
                    confirm_label="Forget"
                    on_confirm=forget
                />
                <Button label="Done" primary=true on_press=move || open.set(false) />
            </div>
        </Dialog>
    }
}
