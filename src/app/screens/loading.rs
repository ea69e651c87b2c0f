use leptos::prelude::*;

use crate::{
    components::masthead::Masthead,
    deferred::{self, Download},
    text::t,
};

/// Stands in for a screen whose code has yet to arrive. If it fails to, an alert says so.
#[component]
pub fn LoadingScreen() -> impl IntoView {
    view! {
        <div class="screen">
            <Masthead has_back_button=true />
            <main>
                <p class="waiting" hidden=|| deferred::download() == Download::Failed>
                    {t!(note.loading)}
                </p>
            </main>
        </div>
    }
}
