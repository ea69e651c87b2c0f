mod cell;
mod face;
mod keys;

use leptos::{ev::KeyboardEvent, html, prelude::*};
use ttt_game::Player;
use ttt_rules::{BySeat, Round, Square};

use crate::{Marks, focus::focus_within, live};
use cell::{Cell, Touch};
use face::Scene;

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
    let last_focused = RwSignal::new(None::<Square>);
    let last_hovered = RwSignal::new(None::<Square>);
    let scene = Memo::new(move |_| {
        let round = round.read();
        let focused = last_focused
            .get()
            .filter(|&square| round.shape().contains(square));
        Scene {
            position: round.position(),
            last_move: round.last_move(),
            players: players.get(),
            marks: marks.run(()),
            tab_stop: focused.unwrap_or(Square::TOP_LEFT),
            hovered: last_hovered.get(),
        }
    });

    let on_touch = Callback::new(move |(square, touch): (Square, Touch)| match touch {
        Touch::Focus => last_focused.set(Some(square)),
        Touch::Hover => last_hovered.set(Some(square)),
        Touch::Choose => {
            if playable.run(()) && round.read().position().owner(square).is_none() {
                on_play.run(square);
            }
        }
    });

    let on_key = move |event: KeyboardEvent| {
        let tab_stop = scene.read().tab_stop;
        match keys::action(&event, tab_stop, size.get()) {
            Some(keys::Action::Choose) => on_touch.run((tab_stop, Touch::Choose)),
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
        let face = Memo::new(move |_| scene.read().face(square));
        view! { <Cell square face on_touch /> }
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
            on:keydown=on_key
        >
            {move || (0..size.get()).map(row).collect_view()}
        </div>
    }
}
