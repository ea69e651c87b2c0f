mod cell;
mod face;
mod keys;

use leptos::{ev::KeyboardEvent, html, prelude::*};
use ttt_game::Player;
use ttt_rules::{BySeat, Round, Square};

use crate::{Marks, focus::focus_within, live};
use cell::{Cell, Touch};
use face::{Face, Scene};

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
    let tab_stop = move || {
        let is_on_board = |&square: &Square| round.read().shape().contains(square);
        last_focused
            .get()
            .filter(is_on_board)
            .unwrap_or(Square::TOP_LEFT)
    };
    let scene = move || {
        let round = round.read();
        Scene {
            position: round.position(),
            last_move: round.last_move(),
            players: players.get(),
            marks: marks.run(()),
            is_playable: playable.run(()),
            tab_stop: tab_stop(),
            hovered: last_hovered.get(),
        }
    };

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
        let tab_stop = tab_stop();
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

    let row = move |faces: &[(Square, ReadSignal<Face>)]| {
        let cell = |&(square, face)| view! { <Cell square face on_touch /> };
        view! { <div role="row">{faces.iter().map(cell).collect_view()}</div> }
    };
    let rows = move || {
        let size = usize::from(size.get());
        Vec::from_iter(live_faces(scene).chunks(size).map(row))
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
            {live::list(rows)}
        </div>
    }
}

/// Each square's face in reading order, as a signal that is written only when it differs.
///
/// A memo a square would do the same, but a memo wakes its readers whenever a source changes, to
/// ask. On 6×6 that is over 300 attributes for every move, hover and focus.
fn live_faces(scene: impl Fn() -> Scene + 'static) -> Vec<(Square, ReadSignal<Face>)> {
    let first = untrack(&scene);
    let squares = first.position.shape().squares().iter();
    let faces = Vec::from_iter(squares.map(|square| (square, RwSignal::new(first.face(square)))));
    let readers = Vec::from_iter(
        faces
            .iter()
            .map(|(square, face)| (*square, face.read_only())),
    );
    live::effect(move || {
        let scene = scene();
        for (square, face) in &faces {
            let next = scene.face(*square);
            if *face.read_untracked() != next {
                face.set(next);
            }
        }
    });
    readers
}
