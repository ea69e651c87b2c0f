//! What things are called.

use ttt_engine::{Value, is_fair};
use ttt_game::{Level, MatchLength, Name, Opponent, Player, Theme, Token};
use ttt_rules::{BySeat, Seat, Shape, Variant};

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

/// A robot's name, and how it plays.
pub fn level(level: Level) -> (&'static str, &'static str) {
    match level {
        Level::Easy => (t!(level.easy), t!(level.about_easy)),
        Level::Medium => (t!(level.medium), t!(level.about_medium)),
        Level::Hard => (t!(level.hard), t!(level.about_hard)),
        Level::Perfect => (t!(level.perfect), t!(level.about_perfect)),
    }
}

pub fn board(shape: Shape) -> String {
    match shape {
        Shape::CLASSIC => t!(size.classic).to_owned(),
        _ => board_in_short(shape),
    }
}

pub fn board_in_short(shape: Shape) -> String {
    match shape.variant() {
        Variant::Lasting => t!(size.shown, size = shape.size()),
        Variant::Vanishing => t!(size.vanishing).to_owned(),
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
    match shape.variant() {
        Variant::Lasting => t!(size.in_full, sides, length = shape.line_length()),
        Variant::Vanishing => board_in_short(shape),
    }
}

/// What wins, and whether the board is fair.
pub fn board_rule(shape: Shape) -> String {
    let length = shape.line_length();
    match shape.variant() {
        Variant::Lasting if is_fair(shape) => t!(size.fair, length),
        Variant::Lasting => t!(size.unfair, length),
        Variant::Vanishing => t!(size.vanishing_rule).to_owned(),
    }
}

pub fn goal(shape: Shape) -> String {
    match shape.variant() {
        Variant::Lasting => t!(note.goal, length = shape.line_length()),
        Variant::Vanishing => t!(note.vanishing_goal).to_owned(),
    }
}

/// Whether [`goal`] is more than a few words.
pub fn has_long_goal(shape: Shape) -> bool {
    shape.variant() != Variant::Lasting
}

/// The two sides, under the names of their tokens.
pub fn by_token(players: BySeat<Player>) -> BySeat<Player> {
    BySeat(players.0.map(|player| Player {
        name: Name::new(token(player.token)).unwrap_or(player.name),
        ..player
    }))
}
