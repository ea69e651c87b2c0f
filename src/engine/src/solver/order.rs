//! Which moves are worth trying, best first.

use std::array::from_fn;

use super::{
    bits::{SQUARE_BITS, Squares, each_line, each_square},
    bounds::Potential,
    geometry::Geometry,
    position::Node,
    search::Goal,
};

/// Hands out moves by falling score.
pub struct Moves {
    left: Squares,
    scores: [u16; SQUARE_BITS],
}

impl Moves {
    pub fn new(
        geometry: &Geometry,
        candidates: Squares,
        goal: Goal,
        [mover, waiter]: [&Potential; 2],
    ) -> Self {
        // Lines of four are best stopped by counter-threats. Longer ones are best just blocked.
        let (building, blocking) = match goal {
            Goal::Win => (3, 1),
            Goal::Draw if geometry.shape.line_length() <= 4 => (3, 2),
            Goal::Draw => (1, 2),
        };
        let scores = from_fn(|square| building * mover.at[square] + blocking * waiter.at[square]);
        Self {
            left: candidates,
            scores,
        }
    }

    /// Drops the moves outside `zone`.
    pub const fn keep(&mut self, zone: Squares) {
        self.left &= zone;
    }

    /// The best move not yet handed out.
    pub fn pop(&mut self, geometry: &Geometry, node: &Node) -> Option<usize> {
        loop {
            let square = each_square(self.left).max_by_key(|&square| self.scores[square])?;
            self.left &= !(1 << square);
            if !is_dominated(geometry, node, square) {
                return Some(square);
            }
        }
    }
}

/// Whether another square lies on every open line, of either side, that this one does. Taking that
/// one instead builds and blocks at least as much. Of squares on the same lines the first is kept,
/// so every dominated square has one that is not.
fn is_dominated(geometry: &Geometry, node: &Node, square: usize) -> bool {
    let open = node.mover.open() | node.waiter.open();
    let lines = geometry.through[square] & open;
    let rivals = each_line(lines).fold(node.empty, |shared, line| {
        shared & geometry.squares_of[line]
    });
    each_square(rivals).any(|rival| rival < square || geometry.through[rival] & open != lines)
}
