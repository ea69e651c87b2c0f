use leptos::prelude::*;

use super::controls::Button;
use crate::{GameState, focus, live};

/// The move list of a review, with its mistakes flagged.
#[component]
pub fn ReviewPanel() -> impl IntoView {
    let state = GameState::from_context();
    let last_step = Memo::new(move |_| state.review().map_or(0, |r| r.line().moves().len()));

    let entry = move |step: usize| {
        let text = move || {
            let review = state.review()?;
            let square = review.line().moves().get(step.checked_sub(1)?)?;
            Some(format!("{step}. {square}"))
        };
        let text = move || text().unwrap_or_else(|| "Start".to_owned());
        let is_mistake = move || state.verdict(step).is_some_and(|v| v.square.is_some());
        let label = move || text() + if is_mistake() { ", mistake" } else { "" };
        let is_shown = move || state.review().is_some_and(|review| review.step() == step);
        view! {
            <li>
                <button
                    class="button"
                    aria-label=live::text(label)
                    aria-current=live::flag(is_shown)
                    data-mistake=live::flag(is_mistake)
                    on:click=move |_| state.review_step(step)
                >
                    {live::text(text)}
                </button>
            </li>
        }
    };

    let try_better_move = move || {
        state.try_better_move();
        focus::show_board();
    };

    view! {
        <div class="panel score-panel" hidden=live::hidden_unless(move || state.is_reviewing())>
            <Button
                label="Try the better move"
                enabled=move || state.has_better_move()
                on_press=try_better_move
            />
            <ol class="moves" role="list" aria-label="Moves">
                {live::list(move || (0..=last_step.get()).map(entry))}
            </ol>
            <Button
                label="Back to the round"
                shown=move || state.review().is_some_and(|review| review.is_variation())
                on_press=move || state.leave_variation()
            />
            <Button label="Copy link" on_press=move || state.copy_review_link() />
        </div>
    }
}
