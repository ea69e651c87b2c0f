use leptos::prelude::*;
use ttt_game::{Choice, Token};

use super::live;

/// A token from the page's sprite, in the current text colour. Its parent names it.
#[component]
pub fn TokenIcon(token: Signal<Token>) -> impl IntoView {
    view! {
        <svg class="token" aria-hidden="true">
            <use href=live::text(move || format!("#{}", token.get().key())) />
        </svg>
    }
}
