use leptos::prelude::*;
use ttt_rules::Outcome;

use crate::{
    GameState,
    components::{
        caption::waiting_for_engine,
        controls::{Button, Look, prose},
        voice::Voice,
    },
    state::{
        mode::is_decided,
        puzzle,
        review::{self, Lesson},
    },
    text::{advice, sentences, status, t},
};

/// What there is to learn from the position: a title, and the reason under it.
#[component]
pub fn LessonCard() -> impl IntoView {
    let (state, voice) = (GameState::from_context(), Voice::from_context());
    let words = Memo::new(move |_| words(state));
    let is_news = move || match review::lesson(state) {
        Lesson::Pending => false,
        Lesson::Mistake(..) => !review::is_seeking(state),
        Lesson::NoMistake => !review::is_seeking(state) && is_decided(&state.round().read()),
    };
    let news = Memo::new(move |_| {
        let (title, reason) = words.get();
        is_news().then(|| sentences(&[&t!(spoken.sentence, words = title), &reason]))
    });
    Effect::new(move || {
        if let Some(news) = news.get() {
            voice.note(news);
        }
    });
    let try_as_puzzle = move || {
        if let Some(round) = review::missed_win(state) {
            puzzle::open(state, round);
        }
    };

    view! {
        <section class="lesson">
            <h2 use:prose=move || words.read().0.clone() />
            <p use:prose=move || words.read().1.clone() />
            <Button
                label=t!(review.try_as_puzzle)
                icon="puzzles"
                look=Look::Tool
                when=move || review::missed_win(state).is_some()
                on_press=try_as_puzzle
            />
        </section>
    }
}

pub fn words(state: GameState) -> (String, String) {
    let (round, players) = (state.round().get(), state.players().get());
    let name = &players[round.position().to_move()].name;
    let no_mistake = t!(review.no_mistake).to_owned();
    match (review::lesson(state), round.outcome()) {
        (Lesson::Pending, _) => (
            status::headline(&round, &players),
            waiting_for_engine(state).to_owned(),
        ),
        (Lesson::Mistake(step, mistake), _) => {
            let mover = round.truncated(step - 1).position().to_move();
            let (title, reason) =
                advice::mistake(&mistake, &players[mover].name, &players[mover.other()].name);
            if step == round.moves().len() {
                (title, reason)
            } else {
                (
                    title,
                    t!(
                        review.settled_earlier,
                        step,
                        square = round.moves()[step - 1],
                        better = mistake.better
                    ),
                )
            }
        }
        (Lesson::NoMistake, Some(Outcome::Win(_))) => {
            (no_mistake, t!(review.lost_without_mistake, name))
        }
        _ if is_decided(&round) => (no_mistake, t!(review.drawn_without_mistake).to_owned()),
        _ => (
            status::headline(&round, &players),
            t!(review.explore).to_owned(),
        ),
    }
}
