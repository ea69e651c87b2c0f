//! What things are called.

use ttt_engine::{Value, is_fair};
use ttt_game::{Level, MatchLength, Name, Opponent, Player, Theme, Token};
use ttt_rules::{BySeat, Seat, Shape};

use super::t;

pub fn seat(seat: Seat) -> &'static str {
    match seat {
        Seat::One => t!(player.one),
        Seat::Two => t!(player.two),
    }
}

pub fn token(token: Token) -> &'static str {
    match token {
        Token::Hat => t!(token.hat),
        Token::Car => t!(token.car),
        Token::Ship => t!(token.ship),
        Token::Boot => t!(token.boot),
        Token::Cross => t!(token.cross),
        Token::Ring => t!(token.ring),
    }
}

pub fn opponent(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Friend => t!(opponent.friend),
        Opponent::Computer(Level::Easy) => t!(opponent.easy),
        Opponent::Computer(Level::Medium) => t!(opponent.medium),
        Opponent::Computer(Level::Hard) => t!(opponent.hard),
        Opponent::Computer(Level::Perfect) => t!(opponent.perfect),
    }
}

pub fn match_length(length: MatchLength) -> String {
    match length.wins_needed() {
        Some(wins) => t!(settings.best_of, count = 2 * wins - 1),
        None => t!(settings.endless).to_owned(),
    }
}

pub fn theme(theme: Theme) -> &'static str {
    match theme {
        Theme::System => t!(settings.system),
        Theme::Light => t!(settings.light),
        Theme::Dark => t!(settings.dark),
    }
}

pub fn value(value: Value, distance: Option<u8>) -> String {
    match (value, distance) {
        (Value::Win, Some(moves)) => t!(board.wins_in, count = u32::from(moves)),
        (Value::Loss, Some(moves)) => t!(board.loses_in, count = u32::from(moves)),
        (Value::Win, None) => t!(board.wins).to_owned(),
        (Value::Loss, None) => t!(board.loses).to_owned(),
        (Value::Draw, _) => t!(board.draws).to_owned(),
    }
}

/// A robot's name.
pub fn level(level: Level) -> &'static str {
    match level {
        Level::Easy => t!(level.easy),
        Level::Medium => t!(level.medium),
        Level::Hard => t!(level.hard),
        Level::Perfect => t!(level.perfect),
    }
}

/// How it plays. On a nested board, even the best of them can be beaten.
pub fn about_level(level: Level, is_nested: bool) -> &'static str {
    match (level, is_nested) {
        (Level::Easy, _) => t!(level.about_easy),
        (Level::Medium, false) => t!(level.about_medium),
        (Level::Hard, false) => t!(level.about_hard),
        (Level::Perfect, false) => t!(level.about_perfect),
        (Level::Medium, true) => t!(level.ultimate_medium),
        (Level::Hard, true) => t!(level.ultimate_hard),
        (Level::Perfect, true) => t!(level.ultimate_perfect),
    }
}

pub fn board(shape: Shape) -> String {
    match shape {
        Shape::CLASSIC => t!(size.classic).to_owned(),
        _ => board_in_short(shape),
    }
}

pub fn board_in_short(shape: Shape) -> String {
    own_name(shape).map_or_else(|| t!(size.shown, size = shape.size()), str::to_owned)
}

/// What a screen reader calls the squares as a whole.
pub fn grid(shape: Shape) -> String {
    match shape {
        Shape::ULTIMATE => t!(ultimate.grid).to_owned(),
        _ => t!(board.label, size = shape.size()),
    }
}

/// "5 × 5, 4 in a row"
pub fn board_in_full(shape: Shape) -> String {
    with_line_length(shape, &board_in_short(shape))
}

/// "5 by 5, 4 in a row"
pub fn board_aloud(shape: Shape) -> String {
    with_line_length(shape, &t!(size.spoken, size = shape.size()))
}

fn with_line_length(shape: Shape, sides: &str) -> String {
    own_name(shape).map_or_else(
        || t!(size.in_full, sides, length = shape.line_length()),
        str::to_owned,
    )
}

/// Any other board goes by its measures.
fn own_name(shape: Shape) -> Option<&'static str> {
    match shape {
        Shape::VANISHING => Some(t!(size.vanishing)),
        Shape::ULTIMATE => Some(t!(ultimate.name)),
        _ => None,
    }
}

/// What wins, and whether the board is fair.
pub fn board_rule(shape: Shape) -> String {
    let length = shape.line_length();
    match shape {
        Shape::VANISHING => t!(size.vanishing_rule).to_owned(),
        Shape::ULTIMATE => t!(ultimate.rule).to_owned(),
        _ if is_fair(shape) => t!(size.fair, length),
        _ => t!(size.unfair, length),
    }
}

pub fn goal(shape: Shape) -> String {
    match shape {
        Shape::VANISHING => t!(note.vanishing_goal).to_owned(),
        Shape::ULTIMATE => t!(ultimate.goal).to_owned(),
        _ => t!(note.goal, length = shape.line_length()),
    }
}

/// Whether the notes over this board are more than a few words.
pub fn has_long_notes(shape: Shape) -> bool {
    own_name(shape).is_some()
}

/// The two sides, under the names of their tokens.
pub fn by_token(players: BySeat<Player>) -> BySeat<Player> {
    BySeat(players.0.map(|player| Player {
        name: Name::new(token(player.token)).unwrap_or(player.name),
        ..player
    }))
}
