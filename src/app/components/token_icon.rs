use leptos::prelude::*;
use ttt_game::{Choice, Token};

use crate::live;

/// A token from the page's sprite, in the current text colour. Its parent names it.
#[component]
pub fn TokenIcon(#[prop(into)] token: Callback<(), Option<Token>>) -> impl IntoView {
    let href = move || format!("#{}", token.run(()).map_or("none", Choice::key));

    view! {
        <svg class="token" aria-hidden="true">
            <use href=live::text(href) />
        </svg>
    }
}
