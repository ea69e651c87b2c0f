use leptos::prelude::*;
use ttt_game::Starter;

use super::controls::{Button, ChoiceSelect, ConfirmButton, Dialog};
use crate::{
    GameState,
    state::{play, settings},
    text::{names, t},
};

/// The "Settings" button and its dialog. Each choice applies at once.
#[component]
pub fn SettingsButton() -> impl IntoView {
    let state = GameState::from_context();
    let open = RwSignal::new(false);

    let describe_starter = move |starter| match starter {
        Starter::Alternate => t!(settings.alternate).to_owned(),
        Starter::Always(seat) => state.players().read()[seat].name.to_string(),
    };
    let forget = move || {
        settings::forget_everything(state);
        open.set(false);
    };

    view! {
        <Button label=t!(settings.title) on_press=move || open.set(true) />
        <Dialog title=t!(settings.title) open>
            <Show when=move || play::is_local(state)>
                <ChoiceSelect
                    id="starter"
                    label=t!(settings.starter)
                    describe=describe_starter
                    chosen=move || state.settings().starter
                    on_choose=move |starter| settings::set_starter(state, starter)
                />
                <ChoiceSelect
                    id="match-length"
                    label=t!(settings.match_length)
                    describe=names::match_length
                    chosen=move || state.settings().match_length
                    on_choose=move |length| settings::set_match_length(state, length)
                />
            </Show>
            <ChoiceSelect
                id="theme"
                label=t!(settings.theme)
                describe=|theme| names::theme(theme).to_owned()
                chosen=move || state.settings().theme
                on_choose=move |theme| settings::set_theme(state, theme)
            />
            <label class="field">
                {t!(settings.sound)}
                <input
                    type="checkbox"
                    prop:checked=move || state.settings().sound
                    on:change:target=move |event| settings::set_sound(state, event.target().checked())
                />
            </label>
            <div class="dialog-actions">
                <ConfirmButton
                    label=t!(settings.forget)
                    question=t!(settings.forget_question)
                    consequence=t!(settings.forget_consequence)
                    confirm_label=t!(settings.forget_confirm)
                    on_confirm=forget
                />
                <Button label=t!(button.done) primary=true on_press=move || open.set(false) />
            </div>
        </Dialog>
    }
}
