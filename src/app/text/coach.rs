//! The Ultimate coach's advice and verdicts, in words.

use ttt_game::Player;
use ttt_rules::{BySeat, Seat, SmallBoard, Square};
use ttt_ultimate::{Advice, Harm, Reason, Slip};

use super::{list, sentences, t, ultimate::board_name};

/// Why `seat` should play there.
pub fn advice(
    Advice { square, reason, .. }: Advice,
    seat: Seat,
    players: &BySeat<Player>,
) -> String {
    let board = board_of(square);
    match reason {
        Reason::WinsRound => t!(hint.wins, square),
        Reason::ForcesWin => t!(hint.forces_win, square),
        Reason::HoldsDraw => t!(hint.holds_draw, square),
        Reason::Lost => t!(hint.lost, square),
        Reason::WinsBoard => t!(coach.wins_board, square, board),
        Reason::BlocksBoard => t!(coach.blocks_board, square, board),
        Reason::SendsSafely => t!(
            coach.sends_safely,
            square,
            other = players[seat.other()].name,
            board = board_name(SmallBoard::picked_by(square))
        ),
        Reason::BestChance(chance) => t!(coach.best_chance, square, chance = percent(chance)),
    }
}

/// A title that says what the mover did, and the reason: what that allowed, and what was better.
pub fn slip(slip: &Slip, players: &BySeat<Player>) -> (String, String) {
    let (name, other) = (&players[slip.seat].name, &players[slip.seat.other()].name);
    let title = match slip.harm {
        Harm::WinsRound(_) | Harm::ForcesWin => t!(mistake.lost, name),
        _ if slip.had == 100 => t!(mistake.let_win_slip, name),
        Harm::SentToWin(_) | Harm::FreedToWin(_) => t!(coach.gave_board, name),
        Harm::Freed | Harm::Hidden => t!(coach.lost_ground, name),
    };
    let square = slip.square;
    let harm = match slip.harm {
        Harm::WinsRound(reply) => t!(mistake.can_win, other, reply),
        Harm::ForcesWin => t!(mistake.can_force_win, other),
        Harm::SentToWin(reply) => t!(
            coach.sent_to_win,
            square,
            other,
            reply,
            board = board_of(reply)
        ),
        Harm::FreedToWin(reply) => t!(
            coach.freed_to_win,
            square,
            other,
            reply,
            board = board_of(reply)
        ),
        Harm::Freed => t!(ultimate.frees, square, name = other),
        Harm::Hidden => t!(
            coach.fell,
            square,
            had = percent(slip.had),
            kept = percent(slip.kept)
        ),
    };
    let better = t!(
        coach.better,
        advice = advice(slip.better, slip.seat, players)
    );
    (title, sentences(&[&harm, &better]))
}

/// "Ada 62%, Grace 38%"
pub fn chances(first_players: u8, players: &BySeat<Player>) -> String {
    let chances = BySeat([first_players, 100 - first_players]);
    let of = |seat| {
        t!(
            coach.chance,
            name = players[seat].name,
            chance = percent(chances[seat])
        )
    };
    list(Seat::ALL.into_iter().map(of))
}

fn percent(percent: u8) -> String {
    t!(board.percent, percent)
}

fn board_of(square: Square) -> &'static str {
    board_name(SmallBoard::holding(square))
}
