use leptos::{ev::SubmitEvent, prelude::*};
use ttt_game::Player;
use ttt_rules::{BySeat, Round, Seat, Square};

use super::{controls::prose, voice::Voice};
use crate::text::{list, sentences, t};

/// The position in words, and a field to type a move in. Both show only on focus.
#[component]
pub fn PositionAid(
    #[prop(into)] summary: Signal<String>,
    /// Plays a square, or says why not.
    #[prop(into)]
    try_move: Callback<(Square,), Option<String>>,
) -> impl IntoView {
    let voice = Voice::from_context();
    let (typed, refusal) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let square = read_square(&typed.read());
        let why = square.map_or(Some(t!(refusal.not_a_square).to_owned()), |square| {
            try_move.run((square,))
        });
        refusal.set(why.clone().unwrap_or_default());
        typed.set(String::new());
        if let Some(why) = why {
            voice.note(why);
        }
    };

    view! {
        <div class="position-aid">
            <section aria-label=t!(position.title) aria-describedby="position" tabindex="0">
                <p id="position" use:prose=summary />
            </section>
            <form on:submit=submit>
                <label for="typed-move">{t!(position.type_move)}</label>
                <input
                    id="typed-move"
                    type="text"
                    autocomplete="off"
                    autocapitalize="off"
                    enterkeyhint="go"
                    prop:value=move || typed.get()
                    on:input=move |event| typed.set(event_target_value(&event))
                />
                <p class="refusal" use:prose=move || refusal.get() />
            </form>
        </div>
    }
}

/// "Ada: a1, b2. Grace: c3."
pub fn summary(round: &Round, players: &BySeat<Player>) -> String {
    let [one, two] = Seat::ALL.map(|seat| {
        let (name, tokens) = (&players[seat].name, round.position().tokens(seat));
        let squares = list(tokens.iter().map(String::from));
        match round.position().next_to_vanish(seat) {
            _ if tokens.is_empty() => t!(position.no_tokens, name),
            Some(square) => t!(position.tokens_and_next, name, squares, square),
            None => t!(position.tokens, name, squares),
        }
    });
    sentences(&[&one, &two])
}

/// A square as people type it: in any case or width, either way round, among spaces and stops.
fn read_square(typed: &str) -> Option<Square> {
    let narrow = |c: char| match c {
        '０'..='ｚ' => char::from_u32(c as u32 - '０' as u32 + '0' as u32).unwrap_or(c),
        _ => c,
    };
    let kept = String::from_iter(typed.chars().map(narrow).filter(|c| c.is_alphanumeric()));
    kept.parse()
        .or_else(|_| String::from_iter(kept.chars().rev()).parse())
        .ok()
}

#[test]
fn a_typed_square_is_forgiven_all_but_doubt() {
    for typed in ["b2", " B2 ", "b 2", "b-2.", "2b", "Ｂ２", "\u{a0}b\t2"] {
        assert_eq!(read_square(typed), "b2".parse().ok(), "{typed}");
    }
    for typed in ["", "b", "22", "b22", "b2 c3", "z9", "б2"] {
        assert_eq!(read_square(typed), None, "{typed}");
    }
}
