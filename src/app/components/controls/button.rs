use leptos::prelude::*;

use crate::components::live;

#[component]
pub fn Button(
    label: &'static str,
    #[prop(into)] on_press: Callback<()>,
    /// Marks the one thing to do next.
    #[prop(optional)]
    primary: bool,
    /// The button is on the page only while this holds.
    #[prop(into, default = always())]
    shown: Callback<(), bool>,
    /// While this fails the button does nothing. It stays focusable, so focus is not dropped.
    #[prop(into, default = always())]
    enabled: Callback<(), bool>,
) -> impl IntoView {
    let is_shown = Memo::new(move |_| shown.run(()));
    let button = move || {
        view! {
            <button
                type="button"
                class=if primary { "button primary" } else { "button" }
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
    };
    move || is_shown.get().then(button)
}

fn always() -> Callback<(), bool> {
    Callback::new(|()| true)
}
