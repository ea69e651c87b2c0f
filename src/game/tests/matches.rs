//! Matches, beside the running score.

use ttt_game::{Game, Level, Match, MatchLength, Opponent, Starter, Theme, save};
use ttt_rules::{BySeat, Seat};

const WIN: &str = "a1 a2 b1 b2 c1";
const DRAW: &str = "a1 b1 c1 b2 a2 c2 b3 a3 c3";

/// A best of three in which Player 1 starts every round.
fn after(rounds: &[&str]) -> Game {
    let mut game = Game::default();
    game.set_starter(Starter::Always(Seat::One));
    game.set_match_length(MatchLength::BestOf3);
    for moves in rounds {
        game.new_round();
        for square in moves.split(' ') {
            game.play(square.parse().expect("square"));
        }
    }
    game
}

fn standing(game: &Game) -> Match {
    game.current_match().expect("a match")
}

#[test]
fn two_wins_take_a_best_of_three_however_many_draws() {
    assert_eq!(standing(&after(&[WIN, DRAW, DRAW])).winner(), None);
    let game = after(&[WIN, DRAW, DRAW, WIN]);
    assert_eq!(standing(&game).winner(), Some(Seat::One));
}

#[test]
fn the_next_round_starts_a_new_match_and_the_score_carries_on() {
    let game = after(&[WIN, WIN, WIN]);
    assert_eq!(standing(&game).wins, BySeat([1, 0]));
    assert_eq!(game.score().wins, BySeat([3, 0]));
}

#[test]
fn undo_reopens_a_won_match() {
    let mut game = after(&[WIN, WIN]);
    game.undo();
    assert_eq!(standing(&game).wins, BySeat([1, 0]));
}

#[test]
fn only_a_shorter_length_restarts_the_match() {
    let mut game = after(&[WIN]);
    game.set_match_length(MatchLength::BestOf3);
    game.set_opponent(Opponent::Computer(Level::Easy));
    assert_eq!(standing(&game).wins, BySeat([0, 0]));
    game.set_opponent(Opponent::Friend);
    assert_eq!(standing(&game).wins, BySeat([1, 0]));

    game.set_match_length(MatchLength::BestOf7);
    assert_eq!(standing(&game).wins, BySeat([1, 0]));
    game.set_match_length(MatchLength::BestOf5);
    assert_eq!(standing(&game).wins, BySeat([0, 0]));
    assert_eq!(game.score().wins, BySeat([1, 0]));
}

#[test]
fn the_loser_of_a_match_can_ask_for_best_of_five() {
    let mut game = after(&[WIN, WIN]);
    game.set_match_length(MatchLength::BestOf5);
    game.new_round();
    assert_eq!(standing(&game).wins, BySeat([2, 0]));
    assert_eq!(standing(&game).winner(), None);
}

#[test]
fn a_match_and_the_settings_survive_a_save() {
    let mut game = after(&[WIN, WIN]);
    game.set_theme(Theme::Dark);
    game.set_sound(true);
    assert_eq!(save::read(&save::write(&game)).game, game);
}
