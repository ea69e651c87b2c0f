//! How the game describes itself, on screen and to a screen reader.

use ttt_game::{Change, Player, Token};
use ttt_rules::{BySeat, Outcome, Round, Seat, Square};

pub const fn seat_name(seat: Seat) -> &'static str {
    match seat {
        Seat::One => "Player 1",
        Seat::Two => "Player 2",
    }
}

pub const fn token_name(token: Token) -> &'static str {
    match token {
        Token::Hat => "Top hat",
        Token::Car => "Car",
        Token::Ship => "Ship",
        Token::Boot => "Boot",
        Token::Cross => "Cross",
        Token::Ring => "Ring",
    }
}

/// "row 2, column 3"
pub fn place(square: Square) -> String {
    format!("row {}, column {}", square.row() + 1, square.column() + 1)
}

/// The status line in two parts, so that a right-to-left name can be isolated from the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Headline {
    /// Who it is about.
    pub seat: Option<Seat>,
    pub name: String,
    pub rest: &'static str,
}

pub fn headline(round: &Round, players: &BySeat<Player>) -> Headline {
    let (seat, rest) = match round.outcome() {
        None => (round.turn(), "'s turn"),
        Some(Outcome::Win(seat)) => (Some(seat), " wins!"),
        Some(Outcome::Draw) => (None, "It's a draw"),
    };
    let name = seat.map_or_else(String::new, |seat| players[seat].name.to_string());
    Headline { seat, name, rest }
}

/// What a screen reader hears before the headline.
pub fn announcement(change: Change, players: &BySeat<Player>) -> String {
    match change {
        Change::Played(seat, square) => {
            format!("{} played {}.", players[seat].name, place(square))
        }
        Change::CalledDraw => "No line is possible.".to_owned(),
        Change::TookBack => "Move taken back.".to_owned(),
        Change::Cleared => "New round.".to_owned(),
    }
}
