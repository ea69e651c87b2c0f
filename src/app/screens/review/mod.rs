pub mod lesson_card;
mod move_list;
mod stepper;

use leptos::prelude::*;
use ttt_game::Review;
use ttt_rules::{Seat, Shape};

use crate::{
    GameState, Marks,
    components::{
        PlayerCard,
        arena::Arena,
        board::Drawing,
        caption::{Caption, Words, nested_note},
        controls::{Button, Look},
        masthead::Masthead,
    },
    state::{
        lesson,
        mode::{Health, Sides},
        online, review, review_puzzle,
    },
    text::{names, room, sentences, status, t},
};
use lesson_card::LessonCard;
use move_list::MoveList;
use stepper::Stepper;

/// A round to step through, with its mistakes drawn and the value of every square.
#[component]
pub fn ReviewScreen() -> impl IntoView {
    let state = GameState::from_context();
    let shows_values = RwSignal::new(untrack(|| state.is_wide()));
    let values_label = move || {
        if shows_values.get() {
            t!(review.hide_values)
        } else {
            t!(review.show_values)
        }
        .to_owned()
    };
    let drawing = move || {
        let mistake = shown_verdict(state).mistake;
        Drawing {
            flags_last_move: mistake.is_some(),
            threats: mistake.map(|mistake| mistake.threats).unwrap_or_default(),
            distances: lesson::distances(state),
            shows_values: shows_values.get(),
            names_squares: true,
        }
    };

    view! {
        <div class="screen review">
            <Masthead title=t!(button.review)>
                <Button
                    label=values_label
                    icon="eye"
                    look=Look::Icon
                    when=move || !state.round().read().shape().is_nested()
                    current=shows_values
                    on_press=move || shows_values.update(|shows| *shows = !*shows)
                />
                <Button
                    label=t!(review.copy_link)
                    icon="link"
                    look=Look::Icon
                    on_press=move || review::copy_link(state)
                />
                <Button
                    label=t!(review.copy_puzzle_link)
                    icon="puzzles"
                    look=Look::Icon
                    on_press=move || review_puzzle::copy_link(state)
                />
            </Masthead>
            <main>
                <PlayerCard seat=Seat::One />
                <PlayerCard seat=Seat::Two />
                <LessonCard />
                <Caption words=move || words(state, shows_values.get()) />
                <Arena
                    marks=move || marks(state)
                    drawing
                    on_play=move |square| review::try_move(state, square)
                />
                <MoveList />
                <Stepper />
            </main>
        </div>
    }
}

fn shown_verdict(state: GameState) -> ttt_engine::Verdict {
    lesson::verdict(state, review::read(state, Review::step)).unwrap_or_default()
}

pub fn marks(state: GameState) -> Marks {
    let verdict = shown_verdict(state);
    Marks {
        values: verdict.values,
        pointer: verdict
            .mistake
            .map(|mistake| (mistake.better, t!(board.better))),
    }
}

fn words(state: GameState, shows_values: bool) -> Words {
    let (step, total) = review::read(state, |review| (review.step(), review.line().moves().len()));
    let words = Words::headed(t!(review.headline, step, total));
    if let Some(health @ Health::Running { status, .. }) = online::health(state)
        && !health.is_calm()
        && let Some(news) = state.with(|now| room::note(status, now.venue().room()))
    {
        return words.with_news(news);
    }
    let round = state.round().read();
    if round.shape().is_nested() {
        return words.with_note(nested_note(state).unwrap_or_default());
    }
    let is_shared = state.with(|now| {
        now.mode
            .reviewing()
            .is_some_and(|open| open.sides == Sides::Shared)
    });
    let shared = if is_shared { t!(review.shared) } else { "" };
    let about = match round.turn().filter(|_| shows_values) {
        Some(seat) => t!(review.values, name = state.players().read()[seat].name),
        None => String::new(),
    };
    let goal = status::countdown(&round).unwrap_or_else(|| match round.shape() {
        Shape::CLASSIC => String::new(),
        shape => names::goal(shape),
    });
    words.with_note(sentences(&[shared, &goal, &about]))
}
