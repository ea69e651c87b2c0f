use leptos::prelude::*;

use crate::{
    GameState,
    state::settings,
    text::{catalogue::Language, t},
};

/// Every language, each under its own name.
#[component]
pub fn LanguageSelect() -> impl IntoView {
    let choice = settings::language(GameState::from_context());
    let choose = move |event| {
        if let Some(language) = Language::with_tag(&event_target_value(&event)) {
            choice.choose(language);
        }
    };
    let option = move |&language: &Language| {
        view! {
            <option
                value=language.tag
                lang=language.tag
                prop:selected=move || choice.wanted() == language
            >
                {language.name}
            </option>
        }
    };

    view! {
        <div class="field">
            <label for="language">{t!(settings.language)}</label>
            <select
                id="language"
                translate="no"
                autofocus=choice.take_newly_chosen()
                on:change=choose
            >
                {Language::ALL.iter().map(option).collect_view()}
            </select>
        </div>
        <Show when=move || choice.has_failed()>
            <p class="refusal" role="alert">
                {t!(settings.language_not_loaded)}
            </p>
        </Show>
    }
}
