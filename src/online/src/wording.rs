//! The state of a room in one plain sentence.

use ttt_rules::Seat;

use crate::room::{Room, Wish};

/// How the relays stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Network {
    Connecting,
    Reconnecting,
    Unreachable,
    /// Connected, but no relay has this device's latest snapshot yet.
    Sending,
    UpToDate,
}

pub fn state(room: &Room, network: Network) -> String {
    match network {
        Network::Connecting => "Connecting…".to_owned(),
        Network::Reconnecting => "Reconnecting…".to_owned(),
        Network::Sending => "Sending…".to_owned(),
        Network::Unreachable if room.seat().is_some() => {
            "No relay reachable. Your moves are kept, and sent when one is back.".to_owned()
        }
        Network::Unreachable => "No relay reachable.".to_owned(),
        Network::UpToDate => state_of_play(room).unwrap_or_else(|| {
            "The relays hold no such game yet. Ask your friend to open it again.".to_owned()
        }),
    }
}

fn state_of_play(room: &Room) -> Option<String> {
    let (players, turn) = (room.players()?, room.table()?.round.turn());
    let Some(me) = room.seat() else {
        let has_left = |&seat: &Seat| room.occupant(seat).is_some_and(|player| player.left);
        return Some(match Seat::ALL.into_iter().find(has_left) {
            Some(seat) => format!(
                "You are watching, and {} has left. To play, ask for a new invite.",
                players[seat].name
            ),
            None => "You are watching: both seats are taken.".to_owned(),
        });
    };
    let them: Seat = me.other();
    let Some(opponent) = room.occupant(them) else {
        return Some("Waiting for your friend to open the invite.".to_owned());
    };
    let name = &players[them].name;
    Some(match (room.wish(me), room.wish(them)) {
        _ if opponent.left => format!("{name} has left the game."),
        (Some(Wish::Rematch), _) => format!("Waiting for {name} to agree to another round."),
        (_, Some(Wish::Rematch)) => format!("{name} wants another round."),
        (Some(Wish::TakeBack), Some(Wish::NoTakeBack)) => {
            format!("{name} said no to the take-back. Their turn.")
        }
        (Some(Wish::TakeBack), _) => format!("Asked {name} to let you take it back."),
        (None, Some(Wish::TakeBack)) => format!("{name} asks to take back the last move."),
        _ if turn == Some(me) => "Your turn.".to_owned(),
        _ if turn == Some(them) => "Their turn.".to_owned(),
        _ => "Another round starts when you both ask for it.".to_owned(),
    })
}
