use ttt_rules::Position;

use super::{Lookahead, most_moves};
use crate::{Analysis, Distances, Value};

/// Three moves deep takes at most 36 × 35 × 34 positions, and the shallower passes 3,000.
const NODE_BUDGET: u32 = 60_000;

/// Deepens over all the squares together, so that the budget can run out only on long wins.
pub fn distances(position: Position, values: Analysis) -> Distances {
    let mut lookahead = Lookahead::with_budget(NODE_BUDGET);
    let (wins, losses) = (values.squares(Value::Win), values.squares(Value::Loss));
    let mut open = Vec::from_iter((wins | losses).iter());
    let mut found = Vec::new();
    for moves in 1..=most_moves(position) {
        // Once the budget is spent every answer is `None`, so no square is found late.
        let ends = open.extract_if(.., |&mut square| {
            let ends_within = if wins.contains(square) {
                Lookahead::wins_within
            } else {
                Lookahead::loses_within
            };
            ends_within(&mut lookahead, position, square, moves) == Some(true)
        });
        found.extend(ends.map(|square| (square, moves as u8)));
    }
    Distances(found)
}
