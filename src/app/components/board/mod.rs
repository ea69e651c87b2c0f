mod cell;
mod keys;

use leptos::{ev::KeyboardEvent, html, prelude::*};
use ttt_game::{Choice, Player};
use ttt_rules::{BySeat, Round, Square};

use crate::{Marks, focus::focus_within, live};
use cell::{Cell, Face};

/// The grid of squares. It is told what to show and whether it can be played.
#[component]
pub fn Board(
    /// The round to show.
    round: Memo<Round>,
    /// Whose names and tokens the squares carry.
    players: Memo<BySeat<Player>>,
    /// Whether empty squares accept a move.
    #[prop(into)]
    playable: Callback<(), bool>,
    /// Hints and values for the empty squares.
    #[prop(into)]
    marks: Callback<(), Marks>,
    /// Called with the empty square that was chosen.
    #[prop(into)]
    on_play: Callback<Square>,
) -> impl IntoView {
    let grid = NodeRef::<html::Div>::new();
    let size = Memo::new(move |_| round.read().shape().size());
    let last_focused = RwSignal::new(Square::TOP_LEFT);
    let tab_stop = move || {
        Some(last_focused.get())
            .filter(|&square| round.read().shape().contains(square))
            .unwrap_or(Square::TOP_LEFT)
    };

    let on_focus = Callback::new(move |square: Square| last_focused.set(square));
    let on_choose = Callback::new(move |square: Square| {
        if playable.run(()) && round.read().position().owner(square).is_none() {
            on_play.run(square);
        }
    });

    let on_key = move |event: KeyboardEvent| {
        match keys::action(&event, tab_stop(), size.get()) {
            Some(keys::Action::Choose) => on_choose.run(tab_stop()),
            Some(keys::Action::Focus(square)) => {
                if let Some(grid) = grid.get() {
                    focus_within(&grid, &format!("[data-square={square}]"));
                }
            }
            None => return,
        }
        event.prevent_default();
    };

    let cell = move |square: Square| {
        let face = Memo::new(move |_| {
            let is_tab_stop = tab_stop() == square;
            Face::of(
                square,
                &round.read(),
                &players.read(),
                marks.run(()),
                is_tab_stop,
            )
        });
        view! { <Cell square face on_choose on_focus /> }
    };
    let row = move |row: u8| {
        let squares = (0..size.get()).filter_map(|column| Square::new(row, column));
        view! { <div role="row">{squares.map(cell).collect_view()}</div> }
    };

    view! {
        <div
            class="board"
            role="grid"
            node_ref=grid
            aria-label=live::text(move || format!("{0} by {0} tic-tac-toe board", size.get()))
            aria-readonly=live::flag(move || !playable.run(()))
            data-size=live::text(move || size.get().to_string())
            data-seat=live::optional(move || round.read().turn().map(Choice::key))
            on:keydown=on_key
        >
            {move || (0..size.get()).map(row).collect_view()}
        </div>
    }
}
