use leptos::{ev::SubmitEvent, html, prelude::*};
use ttt_game::{Choice, Name, Player, PlayerError, Token};
use ttt_rules::Seat;

use super::token_icon::TokenIcon;
use crate::{GameState, focus::focus_within, live, words};

/// The "Edit player" disclosure. What is typed stays a draft until it is accepted.
#[component]
pub fn PlayerForm(seat: Seat) -> impl IntoView {
    let state = GameState::from_context();
    let saved = Memo::new(move |_| state.players().read()[seat].clone());
    let name = RwSignal::new(String::new());
    let token = RwSignal::new(saved.read_untracked().token);
    let refusal = RwSignal::new(None::<PlayerError>);
    let show_saved = move || {
        name.set(saved.read().name.to_string());
        token.set(saved.read().token);
        refusal.set(None);
    };
    live::effect(show_saved);

    let disclosure = NodeRef::<html::Details>::new();
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        let token = token.get();
        let result =
            Name::new(&name.read()).and_then(|name| state.set_player(seat, Player { name, token }));
        refusal.set(result.err());
        if let (Ok(()), Some(disclosure)) = (result, disclosure.get()) {
            show_saved();
            disclosure.set_open(false);
            focus_within(&disclosure, "summary");
        }
    };

    let id = move |part: &str| format!("{part}-{}", seat.key());
    let name_refused = move || refusal.get().is_some_and(|e| e != PlayerError::TokenTaken);
    let refusal_text = move || refusal.get().map(|why| why.to_string()).unwrap_or_default();
    let token_radio = move |&option: &Token| {
        view! {
            <label title=words::token_name(option)>
                <input
                    type="radio"
                    name="token"
                    aria-label=words::token_name(option)
                    prop:checked=move || token.get() == option
                    on:change=move |_| token.set(option)
                />
                <TokenIcon token=move || Some(option) />
            </label>
        }
    };

    view! {
        <details
            class="player-form"
            hidden=live::hidden_unless(move || state.controls(seat))
            node_ref=disclosure
        >
            <summary>"Edit player"</summary>
            <form on:submit=save>
                <label for=id("name")>"Display name"</label>
                <input
                    id=id("name")
                    type="text"
                    dir="auto"
                    autocomplete="off"
                    aria-describedby=id("refusal")
                    aria-invalid=live::flag(name_refused)
                    prop:value=live::text(move || name.get())
                    on:input=move |event| name.set(event_target_value(&event))
                />
                <fieldset>
                    <legend>"Token"</legend>
                    {Token::ALL.iter().map(token_radio).collect_view()}
                </fieldset>
                <button class="button primary">"Save player"</button>
                <div id=id("refusal") class="refusal">
                    <p role="alert" hidden=live::hidden_unless(move || refusal.get().is_some())>
                        {live::text(refusal_text)}
                    </p>
                </div>
            </form>
        </details>
    }
}
