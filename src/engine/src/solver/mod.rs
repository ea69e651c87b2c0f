//! The exact solver. `docs/solver.md` has the overview and the measurements.

mod bits;
mod bounds;
mod geometry;
mod order;
mod position;
mod search;
mod table;
mod threats;

use ttt_rules::{Outcome, Position, Shape};

use self::{geometry::Geometry, position::Node, search::Search, table::Table};
use crate::{Analysis, Value};

/// Finds exact values. It remembers its proofs, across moves and shapes, in a 16 MiB table.
pub struct Solver {
    geometry: Geometry,
    table: Table,
    nodes: u64,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// A solver with an empty table.
    pub fn new() -> Self {
        Self {
            geometry: Geometry::new(Shape::CLASSIC),
            table: Table::new(),
            nodes: 0,
        }
    }

    /// The value of the position for the side to move.
    pub fn value(&mut self, position: Position) -> Value {
        match position.outcome() {
            Some(Outcome::Win(_)) => return Value::Loss,
            Some(Outcome::Draw) => return Value::Draw,
            None => {}
        }
        if self.geometry.shape != position.shape() {
            self.geometry = Geometry::new(position.shape());
        }
        let node = Node::new(&self.geometry, position);
        let mut search = Search {
            geometry: &self.geometry,
            table: &mut self.table,
            nodes: &mut self.nodes,
        };
        search.value(&node)
    }

    /// The value of every empty square.
    pub fn analyse(&mut self, position: Position) -> Analysis {
        let mut analysis = Analysis::default();
        for square in position.empty_squares().iter() {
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
