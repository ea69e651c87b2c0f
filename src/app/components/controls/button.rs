use leptos::prelude::*;

use super::flag;

#[component]
pub fn Button(
    label: &'static str,
    #[prop(into)] on_press: Callback<()>,
    /// Marks the one thing to do next.
    #[prop(optional)]
    primary: bool,
    /// While this fails the button does nothing. It stays focusable, so focus is not dropped.
    #[prop(into, default = true.into())]
    enabled: Signal<bool>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=if primary { "button primary" } else { "button" }
            aria-disabled=move || flag(!enabled.get())
            on:click=move |_| {
                if enabled.get() {
                    on_press.run(());
                }
            }
        >
            {label}
        </button>
    }
}
