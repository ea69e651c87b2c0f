//! The keyboard pattern of an ARIA grid.

use leptos::ev::KeyboardEvent;
use ttt_rules::Square;

pub enum Action {
    Choose,
    Focus(Square),
}

/// What a key does on the square `from`. Focus stops at the edges.
pub fn action(event: &KeyboardEvent, from: Square, size: u8) -> Option<Action> {
    // Alt and Command with an arrow are the browser's Back and Forward.
    if event.alt_key() || event.meta_key() {
        return None;
    }
    let (row, column, last) = (from.row(), from.column(), size - 1);
    let (row, column) = match event.key().as_str() {
        "Enter" | " " => return Some(Action::Choose),
        "ArrowUp" => (row.saturating_sub(1), column),
        "ArrowDown" => (last.min(row + 1), column),
        "ArrowLeft" => (row, column.saturating_sub(1)),
        "ArrowRight" => (row, last.min(column + 1)),
        "Home" if event.ctrl_key() => (0, 0),
        "End" if event.ctrl_key() => (last, last),
        "Home" => (row, 0),
        "End" => (row, last),
        _ => return None,
    };
    Square::new(row, column).map(Action::Focus)
}
