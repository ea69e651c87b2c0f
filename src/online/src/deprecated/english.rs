//! The sentences of the first release's `Update`.

use crate::protocol::{RoomProblem, RoomReport, RoomStatus};

pub fn status(report: &RoomReport) -> String {
    use RoomStatus::*;
    let name = |seat| {
        report
            .view
            .as_ref()
            .map_or("", |view| view.players[seat].name.as_str())
    };
    match report.status {
        Connecting => "Connecting…".into(),
        Reconnecting => "Reconnecting…".into(),
        Sending | Throttled => "Sending…".into(),
        Unreachable => "No relay reachable.".into(),
        UnreachableWithSeat | Refused => {
            "No relay reachable. Your moves are kept, and sent when one is back.".into()
        }
        NotFound => "The relays hold no such game yet. Ask your friend to open it again.".into(),
        Watching | SeatAskedFor(_) | SeatRefused(_) | SeatMoved => {
            "You are watching: both seats are taken.".into()
        }
        WatchingAfterLeaving(seat) => format!(
            "You are watching, and {} has left. To play, ask for a new invite.",
            name(seat)
        ),
        AwaitingGuest => "Waiting for your friend to open the invite.".into(),
        Left(seat) => format!("{} has left the game.", name(seat)),
        RematchAskedOf(seat) => format!("Waiting for {} to agree to another round.", name(seat)),
        RematchAskedBy(seat) | BoardsDiffer(seat) => format!("{} wants another round.", name(seat)),
        TakeBackAskedOf(seat) => format!("Asked {} to let you take it back.", name(seat)),
        TakeBackAskedBy(seat) => format!("{} asks to take back the last move.", name(seat)),
        TakeBackRefusedBy(seat) => format!("{} said no to the take-back. Their turn.", name(seat)),
        YourTurn => "Your turn.".into(),
        TheirTurn => "Their turn.".into(),
        SeatWanted(_) => "Another device asks for a seat.".into(),
        RoundOver => "Another round starts when you both ask for it.".into(),
    }
}

pub fn problem(problem: RoomProblem) -> String {
    match problem {
        RoomProblem::NotSetUp(error) => format!("Online play is not set up here: {error}."),
        RoomProblem::UnreadableSeat => "Your saved seat in this game is damaged or from a newer \
            version, so you can only watch. It is left as it is."
            .into(),
        RoomProblem::WrongClock => "The relays say that this device's clock is wrong. Set the \
            date and time, then retry."
            .into(),
    }
}
