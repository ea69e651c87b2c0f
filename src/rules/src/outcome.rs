use crate::Seat;

/// How a round, or play in a small board, ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This seat made a line.
    Win(Seat),
    /// Nobody did.
    Draw,
}
