use leptos::prelude::*;

use super::controls::{Button, Icon, Look};
use crate::{
    GameState,
    state::{mode::Sheet, navigation, settings},
    text::t,
};

/// The top of every screen: its title, its own buttons, then sound and settings.
#[component]
pub fn Masthead(
    #[prop(default = t!(app.name))] title: &'static str,
    #[prop(optional)] has_back_button: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let state = GameState::from_context();
    let is_on = move || state.settings().sound;
    let sound_label = move || {
        String::from(if is_on() {
            t!(settings.sound_off)
        } else {
            t!(settings.sound_on)
        })
    };

    view! {
        <header class="masthead">
            <h1>
                <Icon name="logo" />
                <span>{title}</span>
            </h1>
            <Button
                label=t!(review.close)
                icon="left"
                look=Look::Icon
                when=has_back_button
                on_press=move || navigation::back_to_game(state)
            />
            {children.map(|children| children())}
            <Button
                label=sound_label
                icon="sound"
                look=Look::Icon
                current=is_on
                on_press=move || settings::set_sound(state, !is_on())
            />
            <Button
                label=t!(settings.title)
                icon="settings"
                look=Look::Icon
                on_press=move || navigation::open_sheet(state, Sheet::Settings)
            />
        </header>
    }
}
