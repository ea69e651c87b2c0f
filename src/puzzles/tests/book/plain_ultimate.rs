//! A search of Ultimate that shares nothing with the engine, not even the rules.

use ttt_rules::Round;

const LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];

/// Each small board's places hold 1 for the side to move, -1 for the other, or 0.
#[derive(Clone, Copy)]
pub struct PlainUltimate {
    boards: [[i8; 9]; 9],
    last_place: Option<usize>,
}

fn owner(places: [i8; 9]) -> i8 {
    let sums = LINES.map(|line| line.map(|place| places[place]).iter().sum::<i8>());
    sums.into_iter()
        .find(|sum| sum.abs() == 3)
        .map_or(0, i8::signum)
}

impl PlainUltimate {
    pub fn at(round: &Round) -> Self {
        let empty = Self {
            boards: [[0; 9]; 9],
            last_place: None,
        };
        round.moves().iter().fold(empty, |position, square| {
            let (row, column) = (usize::from(square.row()), usize::from(square.column()));
            position.after((row / 3 * 3 + column / 3, row % 3 * 3 + column % 3))
        })
    }

    /// How many first moves force a win within `moves`.
    pub fn solutions(&self, moves: u8) -> usize {
        self.moves()
            .into_iter()
            .filter(|&next| self.after(next).loses_within(moves - 1))
            .count()
    }

    fn loses_within(&self, moves: u8) -> bool {
        let replies = self.moves();
        if replies.is_empty() {
            return owner(self.boards.map(owner)) != 0;
        }
        let is_beaten = |next: Self| {
            next.moves()
                .into_iter()
                .any(|own| next.after(own).loses_within(moves - 1))
        };
        moves > 0
            && replies
                .into_iter()
                .all(|reply| is_beaten(self.after(reply)))
    }

    fn moves(&self) -> Vec<(usize, usize)> {
        let is_open =
            |&board: &usize| owner(self.boards[board]) == 0 && self.boards[board].contains(&0);
        let (sent_to, is_over) = (
            self.last_place.filter(is_open),
            owner(self.boards.map(owner)) != 0,
        );
        let boards = (0..9).filter(|board| {
            !is_over && is_open(board) && sent_to.is_none_or(|sent| sent == *board)
        });
        let squares = boards.flat_map(|board| (0..9).map(move |place| (board, place)));
        squares
            .filter(|&(board, place)| self.boards[board][place] == 0)
            .collect()
    }

    fn after(mut self, (board, place): (usize, usize)) -> Self {
        self.boards[board][place] = 1;
        Self {
            boards: self.boards.map(|places| places.map(|token| -token)),
            last_place: Some(place),
        }
    }
}
