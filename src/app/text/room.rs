//! How a room stands, in words.

use ttt_game::Player;
use ttt_online::{
    ListError,
    protocol::{RoomProblem, RoomStatus},
};
use ttt_rules::BySeat;

use super::t;

/// A headline, where there is more to say than whose turn it is.
pub fn headline(status: RoomStatus, players: &BySeat<Player>) -> Option<String> {
    Some(match status {
        RoomStatus::AwaitingGuest => t!(room_headline.awaiting_guest).into(),
        RoomStatus::Left(seat) => t!(room_headline.left, name = players[seat].name),
        _ => return None,
    })
}

/// What is happening, or what to do next. Plain play needs no words.
pub fn note(status: RoomStatus, players: &BySeat<Player>) -> Option<String> {
    use RoomStatus::*;
    let name = |seat| &players[seat].name;
    Some(match status {
        Connecting => t!(room.connecting).into(),
        Reconnecting => t!(room.reconnecting).into(),
        Sending => t!(room.sending).into(),
        Unreachable => t!(room.unreachable).into(),
        UnreachableWithSeat => t!(room.unreachable_with_seat).into(),
        NotFound => t!(room.not_found).into(),
        Watching => t!(room.watching).into(),
        WatchingAfterLeaving(seat) => t!(room.watching_after_leaving, name = name(seat)),
        AwaitingGuest => t!(room.awaiting_guest).into(),
        Left(_) => t!(room.left).into(),
        RematchAskedOf(seat) => t!(room.rematch_asked_of, name = name(seat)),
        RematchAskedBy(seat) => t!(room.rematch_asked_by, name = name(seat)),
        TakeBackAskedOf(seat) => t!(room.take_back_asked_of, name = name(seat)),
        TakeBackAskedBy(seat) => t!(room.take_back_asked_by, name = name(seat)),
        TakeBackRefusedBy(seat) => t!(room.take_back_refused, name = name(seat)),
        RoundOver => t!(room.round_over).into(),
        YourTurn | TheirTurn => return None,
    })
}

pub fn problem(problem: RoomProblem) -> &'static str {
    match problem {
        RoomProblem::NotSetUp(ListError::Offline) => t!(room_trouble.list_offline),
        RoomProblem::NotSetUp(ListError::Missing) => t!(room_trouble.list_missing),
        RoomProblem::NotSetUp(ListError::Unreadable) => t!(room_trouble.list_unreadable),
        RoomProblem::NotSetUp(ListError::Empty) => t!(room_trouble.list_empty),
        RoomProblem::UnreadableSeat => t!(room_trouble.unreadable_seat),
        RoomProblem::WrongClock => t!(room_trouble.wrong_clock),
    }
}
