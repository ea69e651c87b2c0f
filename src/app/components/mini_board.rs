use leptos::prelude::*;
use ttt_rules::{BySeat, Position, Seat, SquareSet};

use super::board::drawing::{rules, to_middle};

/// A small picture of a board, with a dot for each token.
#[component]
pub fn MiniBoard(
    size: u8,
    tokens: BySeat<SquareSet>,
    /// Squares whose tokens have all but gone.
    #[prop(optional)]
    fading: SquareSet,
) -> impl IntoView {
    let dots = |squares: SquareSet| {
        String::from_iter(squares.iter().map(|square| to_middle('M', square) + "z"))
    };

    view! {
        <svg class="mini" aria-hidden="true" viewBox=format!("0 0 {size} {size}")>
            <path class="rules" d=rules(size) />
            <path data-seat="one" d=dots(tokens[Seat::One]) />
            <path data-seat="two" d=dots(tokens[Seat::Two]) />
            <path data-seat="one" opacity="0.25" d=dots(fading) />
        </svg>
    }
}

pub fn picture_of(position: Position) -> impl IntoView {
    let tokens = BySeat(Seat::ALL.map(|seat| position.tokens(seat)));
    view! { <MiniBoard size=position.shape().size() tokens /> }
}
