use ttt_online::{
    Invite,
    protocol::{Company, RoomView},
};

/// A room that this device is in, as it was last reported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedRoom {
    pub invite: Invite,
    pub view: RoomView,
    pub company: Company,
    pub is_unsent: bool,
}

impl ListedRoom {
    /// Whether this device's player has something to do there, or to see.
    pub const fn is_waiting(&self) -> bool {
        self.view.is_our_turn() || self.has_unseen_ending()
    }

    pub const fn has_unseen_ending(&self) -> bool {
        self.view.seat.is_some()
            && self.view.round.outcome().is_some()
            && self.company.unseen_step.is_some()
    }
}
