use leptos::prelude::*;
use ttt_game::Choice;

use crate::live;

/// A labelled menu. Options are addressed by their place in the list.
#[component]
pub fn Select(
    id: &'static str,
    label: &'static str,
    #[prop(into)] options: Callback<(), Vec<String>>,
    #[prop(into)] selected: Callback<(), usize>,
    #[prop(into)] on_select: Callback<usize>,
) -> impl IntoView {
    let selected = Memo::new(move |_| selected.run(()));
    let option = move |(index, text): (usize, String)| {
        view! { <option prop:selected=index == selected.get()>{text}</option> }
    };
    let on_change = move |event: leptos::ev::Event| {
        let select = event_target::<web_sys::HtmlSelectElement>(&event);
        if let Ok(index) = usize::try_from(select.selected_index()) {
            on_select.run(index);
        }
    };

    view! {
        <div class="field">
            <label for=id>{label}</label>
            <select id=id on:change=on_change>
                {live::list(move || options.run(()).into_iter().enumerate().map(option))}
            </select>
        </div>
    }
}

/// A [`Select`] over every option of a [`Choice`].
pub fn choice_select<T: Choice>(
    id: &'static str,
    label: &'static str,
    describe: impl Fn(T) -> String + Send + Sync + 'static,
    current: impl Fn() -> T + Send + Sync + 'static,
    choose: impl Fn(T) + Send + Sync + 'static,
) -> impl IntoView {
    view! {
        <Select
            id
            label
            options=move || Vec::from_iter(T::ALL.iter().copied().map(&describe))
            selected=move || current().index()
            on_select=move |index: usize| T::ALL.get(index).copied().into_iter().for_each(&choose)
        />
    }
}
