use leptos::{ev::KeyboardEvent, prelude::*};

use super::controls::Button;
use crate::{GameState, live};

/// The buttons under the board in review, and the keys that do the same.
#[component]
pub fn ReviewActions() -> impl IntoView {
    let state = GameState::from_context();
    let step = move || state.review().map_or(0, |review| review.step());
    let last_step = move || {
        state
            .review()
            .map_or(0, |review| review.line().moves().len())
    };

    live::on_window("keydown", move |event: KeyboardEvent| {
        if !state.is_reviewing() {
            return;
        }
        // The grid claims its own keys, and so do forms and dialogs.
        let in_form = event_target::<web_sys::Element>(&event).closest("form, dialog");
        let is_shortcut = event.alt_key() || event.meta_key();
        if event.default_prevented() || is_shortcut || matches!(in_form, Ok(Some(_))) {
            return;
        }
        state.review_step(match event.key().as_str() {
            "ArrowLeft" | "PageUp" => step().saturating_sub(1),
            "ArrowRight" | "PageDown" => step() + 1,
            "Home" => 0,
            "End" => last_step(),
            _ => return,
        });
        event.prevent_default();
    });

    let has_previous = move || step() > 0;
    let has_next = move || step() < last_step();
    view! {
        <div
            class="actions review-actions"
            hidden=live::hidden_unless(move || state.is_reviewing())
        >
            <Button
                label="Previous move"
                enabled=has_previous
                on_press=move || state.review_step(step() - 1)
            />
            <Button
                label="Next move"
                enabled=has_next
                on_press=move || state.review_step(step() + 1)
            />
            <Button label="Back to game" primary=true on_press=move || state.close_review() />
        </div>
    }
}
