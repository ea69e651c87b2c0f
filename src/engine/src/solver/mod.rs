//! The exact solver. `docs/solver.md` has the overview and the measurements.

mod bits;
mod bounds;
mod geometry;
mod goal;
mod order;
mod position;
mod proofs;
mod search;
mod threats;
pub mod vanishing;

use ttt_rules::{Outcome, Position, Shape, Variant};

use self::{geometry::Geometry, position::Node, proofs::Proofs, search::Search};
use crate::{Analysis, Value};

/// Finds exact values. It remembers its proofs, across moves and shapes, in 16 MiB.
pub struct Solver {
    geometry: Geometry,
    proofs: Proofs,
    nodes: u64,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// A solver that has proved nothing yet.
    pub fn new() -> Self {
        Self {
            geometry: Geometry::new(Shape::CLASSIC),
            proofs: Proofs::new(),
            nodes: 0,
        }
    }

    /// The value of the position for the side to move.
    pub fn value(&mut self, position: Position) -> Value {
        match (position.outcome(), position.shape().variant()) {
            (Some(Outcome::Win(_)), _) => Value::Loss,
            (Some(Outcome::Draw), _) => Value::Draw,
            (None, Variant::Lasting) => self.search(position),
            (None, Variant::Vanishing) => match vanishing::moves_to_end(position) {
                None => Value::Draw,
                Some(moves) if moves.is_multiple_of(2) => Value::Loss,
                Some(_) => Value::Win,
            },
        }
    }

    fn search(&mut self, position: Position) -> Value {
        if self.geometry.shape != position.shape() {
            self.geometry = Geometry::new(position.shape());
        }
        let node = Node::new(&self.geometry, position);
        let mut search = Search {
            geometry: &self.geometry,
            proofs: &mut self.proofs,
            nodes: &mut self.nodes,
        };
        search.value(&node)
    }

    /// The value of every empty square.
    pub fn analyse(&mut self, position: Position) -> Analysis {
        let mut analysis = Analysis::default();
        for square in position.legal_squares().iter() {
            if let Ok(next) = position.after(square) {
                analysis.insert(square, self.value(next).reversed());
            }
        }
        analysis
    }

    /// Positions searched so far: a measure of work that needs no clock.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}
