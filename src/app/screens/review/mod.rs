mod move_list;
mod stepper;

use leptos::prelude::*;
use ttt_game::Review;
use ttt_rules::{Outcome, Seat};

use crate::{
    GameState, Marks,
    browser::focus,
    components::{
        Board, PlayerCard,
        controls::Button,
        note::{self, Note},
        status::Status,
    },
    state::review::{self, Lesson},
    text::{advice, t},
};
use move_list::MoveList;
use stepper::Stepper;

/// A round to step through, with the value of every square and the mistakes flagged.
#[component]
pub fn ReviewScreen() -> impl IntoView {
    let state = GameState::from_context();
    let try_better_move = move || {
        review::try_better_move(state);
        focus::show_board();
    };

    view! {
        <main class="table">
            <PlayerCard seat=Seat::One />
            <PlayerCard seat=Seat::Two />
            <div class="stage" data-review>
                <Status />
                <Board
                    round=state.round()
                    players=state.players()
                    playable=move || state.can_play()
                    marks=move || marks_in_review(state)
                    on_play=move |square| review::try_move(state, square)
                />
                <Stepper />
                <Note text=move || Some(note_in_review(state)) />
            </div>
            <div class="panel score-panel">
                <Button
                    label=t!(review.try_better)
                    enabled=move || matches!(review::lesson(state), Lesson::Mistake(..))
                    on_press=try_better_move
                />
                <MoveList />
                <Show when=move || review::read(state, Review::is_variation)>
                    <Button
                        label=t!(review.leave_variation)
                        on_press=move || review::leave_variation(state)
                    />
                </Show>
                <Button label=t!(review.copy_link) on_press=move || review::copy_link(state) />
            </div>
        </main>
    }
}

pub fn marks_in_review(state: GameState) -> Marks {
    let verdict = review::verdict(state, review::read(state, Review::step)).unwrap_or_default();
    Marks {
        values: verdict.values,
        pointer: verdict
            .mistake
            .map(|mistake| (mistake.better, t!(board.better))),
    }
}

pub fn note_in_review(state: GameState) -> String {
    let (round, players) = (state.round().get(), state.players().get());
    let name = &players[round.position().to_move()].name;
    match (review::lesson(state), round.outcome()) {
        (Lesson::Pending, _) => note::waiting_for_engine(state).to_owned(),
        (Lesson::Mistake(step, mistake), _) => {
            let mover = round.truncated(step - 1).position().to_move();
            let mistake = advice::mistake(mistake, &players[mover].name);
            if step == round.moves().len() {
                mistake
            } else {
                t!(review.earlier_mistake, step, mistake)
            }
        }
        (Lesson::NoMistake, Some(Outcome::Win(_))) => t!(review.lost_without_mistake, name),
        _ if review::is_decided(&round) => t!(review.drawn_without_mistake).to_owned(),
        _ => t!(review.values, name),
    }
}
