use leptos::prelude::*;
use ttt_rules::{BySeat, Shape, SmallBoard, Square, SquareSet, Variant};

use super::{controls::Tile, mini_board::MiniBoard};
use crate::text::names;

/// The boards worth a picture.
const FAVOURITES: [&str; 6] = ["3,3", "vanishing", "ultimate", "4,4", "5,4", "6,4"];

pub fn favourites() -> impl Iterator<Item = Shape> {
    FAVOURITES
        .into_iter()
        .filter_map(|board| board.parse().ok())
}

/// A picture button for each favourite board, with its rule and whether it is fair.
#[component]
pub fn BoardChoices(
    #[prop(into)] chosen: Signal<Shape>,
    #[prop(into)] on_choose: Callback<Shape>,
) -> impl IntoView {
    let tile = move |shape: Shape| {
        // A diagonal shows the rule.
        let diagonal = (0..shape.line_length()).filter_map(|at| Square::new(at, at));
        let line = if shape.is_nested() {
            diagonal
                .flat_map(|place| SmallBoard::picked_by(place).squares().iter())
                .collect()
        } else {
            diagonal.collect()
        };
        let fading = Square::new(2, 0)
            .filter(|_| shape.variant() == Variant::Vanishing)
            .into_iter()
            .collect();
        view! {
            <Tile
                title=names::board(shape)
                about=names::board_rule(shape)
                current=move || chosen.get() == shape
                on_press=move || on_choose.run(shape)
            >
                <MiniBoard size=shape.size() tokens=BySeat([line, SquareSet::EMPTY]) fading />
            </Tile>
        }
    };

    view! { <div class="tiles boards">{favourites().map(tile).collect_view()}</div> }
}
