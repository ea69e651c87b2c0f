use leptos::prelude::*;

use crate::live;

#[component]
pub fn Button(
    label: &'static str,
    #[prop(into)] on_press: Callback<()>,
    /// Marks the one thing to do next.
    #[prop(optional)]
    primary: bool,
    /// The button shows only while this holds.
    #[prop(into, default = always())]
    shown: Callback<(), bool>,
    /// While this fails the button does nothing. It stays focusable, so focus is not dropped.
    #[prop(into, default = always())]
    enabled: Callback<(), bool>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=if primary { "button primary" } else { "button" }
            hidden=live::hidden_unless(move || shown.run(()))
            aria-disabled=live::flag(move || !enabled.run(()))
            on:click=move |_| {
                if enabled.run(()) {
                    on_press.run(());
                }
            }
        >
            {label}
        </button>
    }
}

pub(super) fn always() -> Callback<(), bool> {
    Callback::new(|()| true)
}
