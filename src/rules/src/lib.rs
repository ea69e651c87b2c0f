//! The rules of tic-tac-toe on boards from 3×3 to 6×6 and on Ultimate, with no browser, clock or randomness.
//!
//! A [`Round`] is a list of moves. Its [`Position`], and with it the turn and the [`Outcome`],
//! derive from that list, so nothing outside this crate can make an illegal board.
//!
//! ```
//! use ttt_rules::{Outcome, Round, Seat, Shape};
//!
//! let round = Round::replay(Shape::CLASSIC, Seat::One, "a1,a2,b1,b2,c1")?;
//! assert_eq!(round.outcome(), Some(Outcome::Win(Seat::One)));
//! assert_eq!(round.position().winning_squares().len(), 3);
//! # Ok::<(), ttt_rules::ReplayError>(())
//! ```

mod nest;
mod outcome;
mod position;
mod record;
mod round;
mod score;
mod seat;
mod shape;
mod small_board;
mod square;
mod square_set;
mod variant;

pub use nest::{Misplacement, Nest};
pub use outcome::Outcome;
pub use position::{MoveError, Position};
pub use round::{ReplayError, Round};
pub use score::Score;
pub use seat::{BySeat, Seat};
pub use shape::{Shape, ShapeError};
pub use small_board::SmallBoard;
pub use square::{ParseSquareError, Square};
pub use square_set::SquareSet;
pub use variant::Variant;
