use ttt_rules::Position;

use super::{Lookahead, View};
use crate::{Analysis, Distances, Value};

/// Three moves deep takes at most 36 × 35 × 34 positions, and the shallower passes 3,000.
const NODE_BUDGET: u32 = 60_000;

/// Deepens over all the squares together, so that the budget can run out only on long wins.
pub fn distances(position: Position, values: Analysis) -> Distances {
    let (view, mut lookahead) = (View::of(position), Lookahead::with_budget(NODE_BUDGET));
    let (wins, losses) = (values.squares(Value::Win), values.squares(Value::Loss));
    let mut open = Vec::from_iter((wins | losses).iter());
    let mut found = Vec::new();
    for moves in 1..=position.empty_squares().len().div_ceil(2) {
        // Once the budget is spent every answer is `None`, so no square is found late.
        let ends = open.extract_if(.., |&mut square| match (wins.contains(square), moves) {
            (true, 1) => view.wins().contains(square),
            (true, _) => lookahead.wins_within(view, square, moves) == Some(true),
            (false, _) => lookahead.loses_within(view, square, moves) == Some(true),
        });
        found.extend(ends.map(|square| (square, moves as u8)));
    }
    Distances(found)
}
