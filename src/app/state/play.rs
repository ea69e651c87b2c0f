//! Playing a round. Each command goes to the local game, the room or the review, whichever is up.

use leptos::prelude::*;
use ttt_game::{Game, Player, PlayerError};
use ttt_online::protocol::{Action, Command};
use ttt_rules::{Round, Seat, Shape, Square};

use super::GameState;

impl GameState {
    /// Whether a tap on an empty square is a move.
    pub fn can_play(self) -> bool {
        let turn = self.round.read().turn();
        turn.is_some_and(|seat| self.is_reviewing() || self.controls(seat))
    }

    /// Whether someone at this device plays this seat, and may edit its player.
    pub fn controls(self, seat: Seat) -> bool {
        if self.is_online() {
            self.room_seat() == Some(seat)
        } else {
            seat == Seat::One || !self.plays_computer()
        }
    }

    /// Whether there is a move to take back.
    pub fn can_undo(self) -> bool {
        if self.is_online() {
            self.offers(Action::AskTakeBack)
        } else {
            self.game.read().can_undo()
        }
    }

    /// Whether the round can be called a draw from this device.
    pub fn can_call_draw(self) -> bool {
        if self.is_online() {
            self.offers(Action::CallDraw)
        } else {
            self.round.read().can_call_draw()
        }
    }

    /// Gives `square` to the side to move. In review that only tries the move.
    pub fn play(self, square: Square) {
        if self.is_reviewing() {
            self.change_review(&|review| review.try_move(square));
        } else if self.is_online() {
            self.order(Command::Play(square));
        } else {
            self.change(|game| game.play(square));
        }
    }

    /// Plays a move made on the opening board, unless a saved round or a link differs from it.
    pub fn adopt_first_move(self, square: Square) {
        let opening = Round::new(Shape::CLASSIC, Seat::One);
        if self.live_round() == opening && !self.is_reviewing() && !self.is_online() {
            self.play(square);
        }
    }

    /// Takes back a move, and the point if that move ended the round. Online, asks to.
    pub fn undo(self) {
        self.act_or_change(Action::AskTakeBack, Game::undo);
    }

    /// Ends a round in which no line is possible.
    pub fn call_draw(self) {
        self.act_or_change(Action::CallDraw, Game::call_draw);
    }

    /// Clears the board, keeping players and scores. Online, asks to.
    pub fn new_round(self) {
        self.act_or_change(Action::AskRematch, Game::new_round);
    }

    /// Starts a fresh round on another board.
    pub fn set_shape(self, shape: Shape) {
        self.change(|game| game.set_shape(shape));
    }

    /// Renames a player or changes their token.
    pub fn set_player(self, seat: Seat, player: Player) -> Result<(), PlayerError> {
        if !self.is_online() {
            return self.change(|game| game.set_player(seat, player));
        }
        // An empty seat has nothing to clash with.
        if !self.awaits_guest() {
            player.check_against(&self.players.read()[seat.other()])?;
        }
        self.order(Command::EditPlayer(player));
        Ok(())
    }

    /// Sets wins and draws to zero.
    pub fn reset_scores(self) {
        self.change(Game::reset_scores);
        self.notice.set("Scores reset.".to_owned());
    }

    fn act_or_change(self, online: Action, local: fn(&mut Game)) {
        if self.is_online() {
            self.act(online);
        } else {
            self.change(local);
        }
    }
}
