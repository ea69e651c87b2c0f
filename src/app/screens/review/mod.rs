mod graph;
pub mod lesson_card;
mod move_list;
mod stepper;

use leptos::prelude::*;
use ttt_game::Review;
use ttt_rules::{Seat, Shape};
use ttt_ultimate::Survey;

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
        chances, findings, lesson,
        mode::{Fault, Health, Sides},
        online, review, review_puzzle,
    },
    text::{coach, names, room, sentences, status, t},
};
use graph::Graph;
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
    let is_nested = Memo::new(move |_| state.round().read().shape().is_nested());

    view! {
        <div class="screen review">
            <Masthead title=t!(button.review)>
                <Button
                    label=values_label
                    icon="eye"
                    look=Look::Icon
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
                    drawing=move || drawing(state, shows_values.get())
                    on_play=move |square| review::try_move(state, square)
                />
                {move || is_nested.get().then(Graph)}
                <MoveList />
                <Stepper />
            </main>
        </div>
    }
}

pub fn marks(state: GameState) -> Marks {
    let step = review::read(state, Review::step);
    let exact = findings::verdict(state, step).map(|verdict| verdict.values);
    let proven = || Some(chances::survey(state, step)?.proven());
    Marks {
        values: exact.or_else(proven).unwrap_or_default(),
        pointer: lesson::fault(state, step).map(|fault| (fault.better(), t!(board.better))),
    }
}

fn drawing(state: GameState, shows_values: bool) -> Drawing {
    let step = review::read(state, Review::step);
    let fault = lesson::fault(state, step);
    Drawing {
        flags_last_move: fault.is_some(),
        threats: match fault {
            Some(Fault::Exact(mistake)) => mistake.threats,
            Some(Fault::Estimated(_)) | None => Vec::new(),
        },
        distances: findings::distances(state, step),
        estimates: Vec::from_iter(
            chances::survey(state, step)
                .iter()
                .flat_map(Survey::estimates),
        ),
        shows_values,
        names_squares: true,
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
    let resigned_by = state.with(|now| now.mode.reviewing()?.resigned_by);
    let ending = status::resignation(resigned_by, &state.players().read())
        .map(|words| t!(spoken.sentence, words))
        .unwrap_or_default();
    if round.shape().is_nested() {
        let chances = chances::at(state, step).map(|chance| {
            t!(
                spoken.sentence,
                words = coach::chances(chance, &state.players().read())
            )
        });
        let parts = [chances, nested_note(state)].map(Option::unwrap_or_default);
        return words.with_note(sentences(&[&ending, &parts[0], &parts[1]]));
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
    words.with_note(sentences(&[&ending, shared, &goal, &about]))
}
