use leptos::{ev::SubmitEvent, html, prelude::*};
use ttt_game::{Choice, Name, Player, PlayerError, Token};
use ttt_rules::Seat;

use super::{controls::flag, token_icon::TokenIcon};
use crate::{
    GameState,
    browser::focus::focus_within,
    state::play,
    text::{names, t},
};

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
    Effect::new(show_saved);

    let disclosure = NodeRef::<html::Details>::new();
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        let token = token.get();
        let result = Name::new(&name.read())
            .and_then(|name| play::set_player(state, seat, Player { name, token }));
        refusal.set(result.err());
        if let (Ok(()), Some(disclosure)) = (result, disclosure.get()) {
            show_saved();
            disclosure.set_open(false);
            focus_within(&disclosure, "summary");
        }
    };

    let id = move |part: &str| format!("{part}-{}", seat.key());
    let name_refused = move || refusal.get().is_some_and(|e| e != PlayerError::TokenTaken);
    let refusal_text = move || {
        let is_against_computer = state.with(|now| now.computer().is_some());
        let typed = Name::new(&name.read_untracked());
        let is_on_screen =
            typed.is_ok_and(|typed| typed.matches(&state.players().read()[seat.other()].name));
        refusal.get().map(|why| match why {
            PlayerError::EmptyName => t!(refusal.empty_name),
            PlayerError::LongName => t!(refusal.long_name),
            PlayerError::NameTaken if is_against_computer && !is_on_screen => {
                t!(refusal.name_of_friend)
            }
            PlayerError::NameTaken => t!(refusal.name_taken),
            PlayerError::TokenTaken => t!(refusal.token_taken),
        })
    };
    let token_radio = move |&option: &Token| {
        view! {
            <label title=names::token(option)>
                <input
                    type="radio"
                    name="token"
                    aria-label=names::token(option)
                    prop:checked=move || token.get() == option
                    on:change=move |_| token.set(option)
                />
                <TokenIcon token=Some(option) />
            </label>
        }
    };

    view! {
        <details class="player-form" node_ref=disclosure>
            <summary>{t!(player.edit)}</summary>
            <form on:submit=save>
                <label for=id("name")>{t!(player.name)}</label>
                <input
                    id=id("name")
                    type="text"
                    dir="auto"
                    autocomplete="off"
                    aria-describedby=id("refusal")
                    aria-invalid=move || flag(name_refused())
                    bind:value=name
                />
                <fieldset>
                    <legend>{t!(player.token)}</legend>
                    {Token::ALL.iter().map(token_radio).collect_view()}
                </fieldset>
                <button class="button primary">{t!(player.save)}</button>
                <div id=id("refusal") class="refusal">
                    <Show when=move || refusal.get().is_some()>
                        <p role="alert">{refusal_text}</p>
                    </Show>
                </div>
            </form>
        </details>
    }
}
