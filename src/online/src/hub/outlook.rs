//! A room as the page sees it.

use ttt_rules::{BySeat, Seat};

use crate::{
    Millis,
    protocol::{Company, Reaction, RoomView},
    room::{REACTION_GAP, Room},
};

#[derive(Default)]
pub struct Outlook {
    /// Every event asks about every room, and changes at most one.
    last: Option<(Room, Option<RoomView>, Company)>,
    /// Each seat's last reaction to be let through, and when.
    admitted: BySeat<Option<((Reaction, Millis), Millis)>>,
}

impl Outlook {
    pub fn of(&mut self, room: &Room, now: Millis) -> (Option<RoomView>, Company) {
        self.last.take_if(|(known, ..)| known != room);
        let (_, view, company) = self
            .last
            .get_or_insert_with(|| (room.clone(), room.view(), room.company()));
        let (view, company) = (view.clone(), *company);
        let reactions = Seat::ALL
            .map(|seat| company.reactions[seat].filter(|&sent| self.admit(seat, sent, now)));
        let company = Company {
            reactions: BySeat(reactions),
            is_resting: room.is_resting(now),
            ..company
        };
        (view, company)
    }

    /// The sender's page limits the rate too, but it can't be trusted to.
    fn admit(&mut self, seat: Seat, sent: (Reaction, Millis), now: Millis) -> bool {
        let last = &mut self.admitted[seat];
        if last.is_none_or(|(earlier, at)| earlier != sent && now.abs_diff(at) >= REACTION_GAP) {
            *last = Some((sent, now));
        }
        last.is_some_and(|(admitted, _)| admitted == sent)
    }
}
