//! What things are called.

use ttt_engine::Value;
use ttt_game::{Level, MatchLength, Opponent, Theme, Token};
use ttt_rules::{Seat, Square};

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
        Some(wins) => t!(settings.best_of, rounds = 2 * wins - 1),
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

pub fn value(value: Value) -> &'static str {
    match value {
        Value::Win => t!(board.wins),
        Value::Draw => t!(board.draws),
        Value::Loss => t!(board.loses),
    }
}

/// A square's row and column as players count them, from 1.
pub const fn row_and_column(square: Square) -> (u8, u8) {
    (square.row() + 1, square.column() + 1)
}
