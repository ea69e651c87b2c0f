//! How the game describes itself, on screen and to a screen reader.

use ttt_engine::Value;
use ttt_game::{Change, Level, MatchLength, Opponent, Player, Review, Theme, Token};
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

pub const fn opponent_name(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Friend => "Friend on this device",
        Opponent::Computer(Level::Easy) => "Computer: easy",
        Opponent::Computer(Level::Medium) => "Computer: medium",
        Opponent::Computer(Level::Hard) => "Computer: hard",
        Opponent::Computer(Level::Perfect) => "Computer: perfect",
    }
}

pub const fn match_length_name(length: MatchLength) -> &'static str {
    match length {
        MatchLength::Endless => "Endless",
        MatchLength::BestOf3 => "Best of 3",
        MatchLength::BestOf5 => "Best of 5",
        MatchLength::BestOf7 => "Best of 7",
    }
}

pub const fn theme_name(theme: Theme) -> &'static str {
    match theme {
        Theme::System => "System",
        Theme::Light => "Light",
        Theme::Dark => "Dark",
    }
}

pub const fn value_name(value: Value) -> &'static str {
    match value {
        Value::Win => "wins",
        Value::Draw => "draws",
        Value::Loss => "loses",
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

impl Headline {
    pub const JOINING: Self = Self {
        seat: None,
        name: String::new(),
        rest: "Joining…",
    };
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

/// What a screen reader hears before the headline, if the round has changed.
pub fn round_announcement(
    before: &Round,
    after: &Round,
    players: &BySeat<Player>,
) -> Option<String> {
    let mut sentence = announcement(Change::between(before, after)?, players);
    // The button that appears for this makes no sound of its own.
    if after.can_call_draw() && !before.position().is_dead() {
        sentence += " No line is possible now, so the round can be called a draw.";
    }
    Some(sentence)
}

fn announcement(change: Change, players: &BySeat<Player>) -> String {
    match change {
        Change::Played(seat, square) => {
            format!("{} played {}.", players[seat].name, place(square))
        }
        Change::CalledDraw => "No line is possible.".to_owned(),
        Change::TookBack(Some(square)) => format!("Move taken back from {}.", place(square)),
        Change::TookBack(None) => "Draw taken back.".to_owned(),
        Change::Cleared => "The board is empty.".to_owned(),
        Change::NewRound => "New round.".to_owned(),
    }
}

/// What a screen reader hears at each step of a review.
pub fn review_announcement(review: &Review, players: &BySeat<Player>) -> String {
    let (round, step) = (review.shown(), review.step());
    let Some(square) = round.last_move() else {
        return "Review, empty board.".to_owned();
    };
    let played = Change::Played(round.position().to_move().other(), square);
    let total = review.line().moves().len();
    format!(
        "Review, move {step} of {total}. {}",
        announcement(played, players)
    )
}
