mod cell;
pub mod drawing;
mod face;
mod keys;

use leptos::{ev::KeyboardEvent, html, prelude::*};
use ttt_game::Player;
use ttt_rules::{BySeat, Round, Shape, Square, SquareSet};

use super::controls::flag;
use crate::{browser::focus::focus_within, text::t};
use cell::Cell;
pub use drawing::Drawing;
use drawing::Underlay;
pub use face::Marks;
use face::{Face, Scene};

const SIDE: usize = Shape::MAX_SIZE as usize;

/// The grid of squares. It is told what to show and whether it can be played.
#[component]
pub fn Board(
    /// The round to show.
    #[prop(into)]
    round: Signal<Round>,
    /// Whose names and tokens the squares carry.
    #[prop(into)]
    players: Signal<BySeat<Player>>,
    /// Whether legal squares accept a move.
    #[prop(into)]
    playable: Signal<bool>,
    /// Hints and values for the empty squares.
    #[prop(into)]
    marks: Signal<Marks>,
    /// Called with the legal square that was chosen.
    #[prop(into)]
    on_play: Callback<Square>,
    /// Called with a square that was chosen and can't be played.
    #[prop(optional, into)]
    on_refuse: Option<Callback<Square>>,
    /// The reason for a hint or a mistake, drawn on the board.
    #[prop(optional, into)]
    drawing: Signal<Drawing>,
) -> impl IntoView {
    let grid = NodeRef::<html::Div>::new();
    let size = distinct(move || round.read().shape().size());
    let winning = distinct(move || round.read().position().winning_squares());
    let last_focused = RwSignal::new(None::<Square>);
    let last_hovered = RwSignal::new(None::<Square>);
    let tab_stop = move || {
        let is_on_board = |&square: &Square| round.read().shape().contains(square);
        last_focused
            .get()
            .filter(is_on_board)
            .unwrap_or(Square::TOP_LEFT)
    };
    let playable_squares = move || {
        if playable.get() {
            round.read().legal_squares()
        } else {
            SquareSet::EMPTY
        }
    };
    let faces = faces_of(move || Scene {
        position: round.read().position(),
        last_move: round.read().last_move(),
        marks: marks.get(),
        drawing: drawing.get(),
        playable: playable_squares(),
        tab_stop: tab_stop(),
        hovered: last_hovered.get(),
    });

    let choose = move |square| {
        if playable_squares().contains(square) {
            on_play.run(square);
        } else if let Some(on_refuse) = on_refuse {
            on_refuse.run(square);
        }
    };
    let on_key = move |event: KeyboardEvent| {
        match (keys::action(&event, tab_stop(), size.get()), grid.get()) {
            (Some(keys::Action::Choose), _) => choose(tab_stop()),
            (Some(keys::Action::Focus(square)), Some(grid)) => {
                focus_within(&grid, &format!("[data-square={square}]"));
            }
            _ => return,
        }
        event.prevent_default();
    };
    let cell = move |square: Square| {
        let face = faces[usize::from(square.row())][usize::from(square.column())].read_only();
        view! {
            <Cell
                square
                face
                players
                on:click=move |_| choose(square)
                on:focus=move |_| last_focused.set(Some(square))
                on:mouseenter=move |_| last_hovered.set(Some(square))
            />
        }
    };
    let row = move |row| {
        let squares = (0..size.get()).filter_map(|column| Square::new(row, column));
        view! { <div role="row">{squares.map(cell).collect_view()}</div> }
    };

    view! {
        <div
            class="board"
            style:--size=move || size.get().to_string()
            data-won=move || !winning.get().is_empty()
            data-named=move || drawing.read().names_squares
            data-values=move || drawing.read().shows_values
        >
            <Underlay round size winning drawing />
            <div
                class="squares"
                role="grid"
                node_ref=grid
                aria-label=move || t!(board.label, size = size.get())
                aria-readonly=move || flag(!playable.get())
                on:keydown=on_key
            >
                {move || (0..size.get()).map(row).collect_view()}
            </div>
        </div>
    }
}

/// A value that seldom changes, though the round that it comes from does on every move.
///
/// A memo would hold the same, but it wakes its readers whenever a source changes, to ask it.
fn distinct<T: PartialEq + Send + Sync + 'static>(read: impl Fn() -> T + 'static) -> ReadSignal<T> {
    let (value, set_value) = signal(untrack(&read));
    Effect::new(move || {
        let next = read();
        if *value.read_untracked() != next {
            set_value.set(next);
        }
    });
    value
}

/// The same for each square of the largest board, so that a move wakes only those that it changes.
fn faces_of(scene: impl Fn() -> Scene + 'static) -> [[RwSignal<Face>; SIDE]; SIDE] {
    let faces: [[RwSignal<Face>; SIDE]; SIDE] = Default::default();
    let update = move || {
        let scene = scene();
        for square in scene.position.shape().squares().iter() {
            let face = faces[usize::from(square.row())][usize::from(square.column())];
            let next = scene.face(square);
            if face.get_untracked() != next {
                face.set(next);
            }
        }
    };
    // Effects first run after the board is built, and it must not be built blank.
    untrack(&update);
    Effect::new(update);
    faces
}
