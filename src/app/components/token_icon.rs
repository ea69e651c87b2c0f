use leptos::prelude::*;
use ttt_game::{Choice, Token};

/// A token from the page's sprite, in the current text colour. Its parent names it.
#[component]
pub fn TokenIcon(#[prop(into)] token: Signal<Option<Token>>) -> impl IntoView {
    view! {
        <svg class="token" aria-hidden="true">
            <use href=move || format!("#{}", token.get().map_or("none", Choice::key)) />
        </svg>
    }
}
