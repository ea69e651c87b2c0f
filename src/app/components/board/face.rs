//! What each square shows, as plain data.

use ttt_game::{Name, Player, Token};
use ttt_rules::{BySeat, Position, Seat, Square};

use crate::{Marks, words};

/// All that a board shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub position: Position,
    pub last_move: Option<Square>,
    pub players: BySeat<Player>,
    pub marks: Marks,
    pub is_playable: bool,
    pub tab_stop: Square,
    pub hovered: Option<Square>,
}

/// All that one square shows. A move changes only a few faces, so it touches only those squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Face {
    owner: Option<Name>,
    /// The owner's token, or a preview of the next one on a square that has the player's eye.
    pub token: Option<(Seat, Token)>,
    pub value: Option<&'static str>,
    pub pointer: Option<&'static str>,
    pub is_last_move: bool,
    pub is_winning: bool,
    pub is_tab_stop: bool,
}

impl Scene {
    pub fn face(&self, square: Square) -> Face {
        let owner = self.position.owner(square);
        let pointer = self.marks.pointer.filter(|&(pointed, _)| pointed == square);
        let is_tab_stop = self.tab_stop == square;
        let has_eye = is_tab_stop || self.hovered == Some(square) || pointer.is_some();
        let may_preview = self.is_playable && has_eye;
        let seat = owner.or(may_preview.then_some(self.position.to_move()));
        Face {
            owner: owner.map(|seat| self.players[seat].name.clone()),
            token: seat.map(|seat| (seat, self.players[seat].token)),
            value: self.marks.values.value_of(square).map(words::value_name),
            pointer: pointer.map(|(_, words)| words),
            is_last_move: self.last_move == Some(square),
            is_winning: self.position.winning_squares().contains(square),
            is_tab_stop,
        }
    }
}

impl Face {
    pub const fn is_taken(&self) -> bool {
        self.owner.is_some()
    }

    /// "Row 2, column 3, Ada, winning line"
    pub fn label(&self, square: Square) -> String {
        let (row, column) = (square.row() + 1, square.column() + 1);
        let owner = self.owner.as_ref().map_or("empty", Name::as_str);
        let mut label = format!("Row {row}, column {column}, {owner}");
        let extras = [
            self.is_winning.then_some("winning line"),
            self.value,
            self.pointer,
        ];
        for extra in extras.into_iter().flatten() {
            label += ", ";
            label += extra;
        }
        label
    }
}
