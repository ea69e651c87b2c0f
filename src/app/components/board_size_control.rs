use leptos::prelude::*;
use ttt_rules::Shape;

use super::controls::{Button, Select};
use crate::{GameState, browser::focus, state::play, text::t};

/// Previews a board's size and line length, and applies them on request.
#[component]
pub fn BoardSizeControl() -> impl IntoView {
    let state = GameState::from_context();
    let applied = Memo::new(move |_| state.round().read().shape());
    let draft = RwSignal::new(applied.get_untracked());
    Effect::new(move || draft.set(applied.get()));

    let size = move || draft.get().size();
    let preview = move |size: u8, line_length: u8| {
        if let Ok(shape) = Shape::new(size, line_length) {
            draft.set(shape);
        }
    };
    // A full line is the default at every size, but sliding back restores the board in play.
    let on_slide = move |event| match event_target_value(&event).parse() {
        Ok(size) if size == applied.get().size() => draft.set(applied.get()),
        Ok(size) => preview(size, size),
        Err(_) => {}
    };
    let apply = move || {
        play::set_shape(state, draft.get());
        focus::show_board();
    };

    view! {
        <div class="panel size-panel">
            <div class="field">
                <label for="board-size">{t!(size.label)}</label>
                <b aria-hidden="true">{move || t!(size.shown, size = size())}</b>
            </div>
            <input
                id="board-size"
                type="range"
                min=Shape::MIN_SIZE
                max=Shape::MAX_SIZE
                aria-valuetext=move || t!(size.spoken, size = size())
                prop:value=move || size().to_string()
                on:input=on_slide
            />
            <Select
                id="line-length"
                label=t!(size.line_length)
                options=move || Vec::from_iter((Shape::MIN_SIZE..=size()).map(|n| n.to_string()))
                selected=move || usize::from(draft.get().line_length() - Shape::MIN_SIZE)
                on_select=move |index: usize| preview(size(), Shape::MIN_SIZE + index as u8)
            />
            <p class="tip">{t!(size.tip)}</p>
            <Button label=t!(size.apply) on_press=apply />
        </div>
    }
}
