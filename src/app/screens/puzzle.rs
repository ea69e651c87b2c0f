use leptos::prelude::*;
use ttt_puzzles::{Attempt, Source, Stage};
use ttt_rules::Outcome;

use crate::{
    GameState, Marks,
    components::{
        arena::Arena,
        board::Drawing,
        caption::{Caption, Mood, Words, waiting_for_engine},
        controls::{Button, Look},
        dots::Dots,
        masthead::Masthead,
    },
    state::{control::Availability, mode::Puzzling, puzzle, puzzle_control::PuzzleControl},
    text::{self, names, sentences, t},
};

/// One puzzle. It shows no values, which would give it away.
#[component]
pub fn PuzzleScreen() -> impl IntoView {
    let state = GameState::from_context();
    let hint = Memo::new(move |_| puzzle::hint(state));
    let drawing = move || Drawing {
        names_squares: true,
        ..Drawing::for_hint(hint.get())
    };
    let is_solved = move || {
        state.with(|now| now.mode.puzzling()?.attempt().map(Attempt::stage)) == Some(Stage::Solved)
    };

    view! {
        <div class="screen puzzle">
            <Masthead title=t!(puzzle.title) />
            <main>
                <Dots current=move || puzzle::source(state) />
                <Caption words=move || words(state) />
                <Arena
                    marks=move || Marks::for_hint(hint.read().as_ref())
                    drawing
                    cheers=is_solved
                    on_play=move |square| puzzle::play(state, square)
                />
                <div class="actions">
                    <div class="passing-actions">
                        {PuzzleControl::ALL.map(|control| view! { <ControlButton control /> })}
                    </div>
                </div>
            </main>
        </div>
    }
}

#[component]
fn ControlButton(control: PuzzleControl) -> impl IntoView {
    use PuzzleControl::*;
    let state = GameState::from_context();
    let availability = state.select(move |now| {
        let puzzling = now.mode.puzzling();
        puzzling.map_or(Availability::Hidden, |puzzling| {
            control.availability(puzzling)
        })
    });
    let (label, icon, look, press): (_, _, _, fn(GameState)) = match control {
        Hint => (t!(button.hint), "hint", Look::Tool, puzzle::ask_for_hint),
        Review => (t!(button.review), "review", Look::Tool, puzzle::review),
        TryAgain => (
            t!(puzzle.try_again),
            "again",
            Look::Primary,
            puzzle::restart,
        ),
        Next => (t!(puzzle.next), "puzzles", Look::Primary, puzzle::open_next),
        ShowAnswer => (
            t!(puzzle.show_answer),
            "eye",
            Look::Tool,
            puzzle::show_answer,
        ),
        Share => (t!(invite.share), "share", Look::Tool, puzzle::share),
    };

    view! {
        <Button
            label
            icon
            look
            when=move || availability.get() != Availability::Hidden
            enabled=move || availability.get() == Availability::Enabled
            on_press=move || press(state)
        />
    }
}

fn words(state: GameState) -> Words {
    match state.with(|now| now.mode.puzzling().cloned()) {
        Some(Puzzling::Trying {
            source,
            attempt,
            is_hinted,
        }) => over_attempt(state, source, &attempt, is_hinted),
        Some(Puzzling::Refused(round, why)) => {
            Words::headed(t!(puzzle.no_puzzle)).with_news(text::puzzle::no_win(why, round.shape()))
        }
        _ => Words::headed(t!(puzzle.setting)).with_note(waiting_for_engine(state)),
    }
}

fn over_attempt(state: GameState, source: Source, attempt: &Attempt, is_hinted: bool) -> Words {
    let (seat, round) = (attempt.puzzle().seat(), attempt.round());
    let goal = Words {
        seat: Some(seat),
        ..Words::headed(text::puzzle::goal(attempt.puzzle().goal))
    };
    match (attempt.stage(), puzzle::hint(state)) {
        (Stage::Solved, _) => Words {
            mood: Mood::Won,
            headline: t!(puzzle.solved).to_owned(),
            ..goal
        }
        .with_note(praise(state, source))
        .read_out(),
        (Stage::Spoiled, _) => Words::headed(t!(puzzle.not_quite))
            .with_note(refutation(state, attempt))
            .read_out(),
        (Stage::Shown, _) => Words::headed(t!(puzzle.answer)).with_news(t!(puzzle.your_go)),
        (Stage::Showing, _) => Words::headed(t!(puzzle.answer)).with_note(t!(puzzle.watch)),
        (Stage::Solving, Some(hint)) => goal.with_news(hint.words),
        _ if is_hinted || !attempt.can_play() => Words {
            mood: Mood::Busy,
            ..goal
        }
        .with_note(waiting_for_engine(state)),
        _ if *round != attempt.puzzle().round => goal.with_news(t!(
            puzzle.moves_left,
            count = u32::from(attempt.moves_left())
        )),
        _ => {
            let opening = match source {
                Source::Daily(_) => t!(puzzle.is_todays),
                Source::Course(idea, _) => text::puzzle::idea(idea).1,
                Source::Link => "",
            };
            let side = t!(
                puzzle.side,
                token = names::token(state.players().read()[seat].token)
            );
            goal.with_note(sentences(&[opening, &names::goal(round.shape()), &side]))
                .read_out()
        }
    }
}

fn praise(state: GameState, source: Source) -> String {
    match source {
        Source::Daily(day) => t!(
            puzzle.streak,
            count = puzzle::shelf(state).progress().read().streak(day)
        ),
        Source::Course(..) | Source::Link => t!(puzzle.well_played).to_owned(),
    }
}

fn refutation(state: GameState, attempt: &Attempt) -> String {
    let name = &state.players().read()[attempt.puzzle().seat().other()].name;
    match (attempt.round().outcome(), attempt.round().last_move()) {
        (Some(Outcome::Win(_)), Some(square)) => t!(puzzle.they_win, name, square),
        (None, Some(square)) => t!(puzzle.spoiled, name, square),
        _ => t!(spoken.draw).to_owned(),
    }
}
