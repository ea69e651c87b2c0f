use leptos::prelude::*;

use super::{control_button::ControlButton, settings::SettingsButton};
use crate::{state::control::Control, text::t};

#[component]
pub fn Masthead() -> impl IntoView {
    view! {
        <header class="masthead">
            <h1>{t!(app.name)}</h1>
            <ControlButton control=Control::PlayOnline />
            <ControlButton control=Control::Leave />
            <SettingsButton />
        </header>
    }
}
