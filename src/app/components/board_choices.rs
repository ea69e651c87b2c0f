use leptos::prelude::*;
use ttt_rules::{BySeat, Shape, Square, SquareSet};

use super::{controls::Tile, mini_board::MiniBoard};
use crate::text::names;

/// The boards worth a picture, as size and line length.
const FAVOURITES: [(u8, u8); 5] = [(3, 3), (5, 4), (4, 4), (6, 4), (6, 5)];

/// A picture button for each favourite board, with its rule and whether it is fair.
#[component]
pub fn BoardChoices(
    #[prop(into)] chosen: Signal<Shape>,
    #[prop(into)] on_choose: Callback<Shape>,
) -> impl IntoView {
    let tile = move |shape: Shape| {
        // A diagonal shows the rule.
        let line = (0..shape.line_length())
            .filter_map(|at| Square::new(at, at))
            .collect();
        view! {
            <Tile
                title=names::board(shape)
                about=names::board_rule(shape)
                current=move || chosen.get() == shape
                on_press=move || on_choose.run(shape)
            >
                <MiniBoard size=shape.size() tokens=BySeat([line, SquareSet::EMPTY]) />
            </Tile>
        }
    };
    let shapes = FAVOURITES
        .into_iter()
        .filter_map(|pair| Shape::try_from(pair).ok());

    view! { <div class="tiles boards">{shapes.map(tile).collect_view()}</div> }
}
