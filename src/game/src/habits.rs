use serde::{Deserialize, Serialize};

/// How the people at this device like to make a move, and what they need not be taught.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Habits {
    /// Whether a first tap only shows a move, and a second plays it.
    pub confirms_moves: bool,
    /// Whether they have played Ultimate, or opened its lesson.
    pub knows_ultimate: bool,
}
