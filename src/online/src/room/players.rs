//! Who the screens show, with any clash settled the same way on each.

use ttt_game::{Choice, Name, Player, Token};
use ttt_rules::{BySeat, Seat};

use super::Room;

impl Room {
    /// Both players, once the host has been heard. The host never gives way.
    pub fn players(&self) -> Option<BySeat<Player>> {
        // A seat that has moved keeps its name, so its old device serves until the new one is heard.
        let has_moved = self.seating()?.displaced.is_some();
        let former = |seat| {
            self.scoresheets
                .iter()
                .map(|s| &s.snapshot)
                .find(|s| has_moved && s.seat == seat)
        };
        let remembered = |seat: Seat| Some(&self.seated(seat.other())?.opposite()?.player);
        let player = |seat| {
            let heard = self.occupant(seat).or_else(|| former(seat));
            heard
                .map(|s| &s.player)
                .or_else(|| remembered(seat))
                .cloned()
        };
        let host = player(Seat::One)?;
        let mut guest = match player(Seat::Two) {
            Some(guest) => guest,
            None => Player {
                name: Name::new("Friend").ok()?,
                ..Player::default_for(Seat::Two)
            },
        };
        // Everyone is Player 1 on their own device until they choose a name.
        if guest.name == Player::default_for(Seat::One).name {
            guest.name = Player::default_for(Seat::Two).name;
        }
        if guest.name.matches(&host.name) {
            guest.name = second_of(&host.name)?;
        }
        if guest.token == host.token {
            guest.token = *Token::ALL.iter().find(|&&token| token != host.token)?;
        }
        Some(BySeat([host, guest]))
    }
}

/// "Ada 2", shortened as far as it must be to fit and to differ.
fn second_of(name: &Name) -> Option<Name> {
    let text = name.as_str();
    (0..=text.len())
        .rev()
        .filter_map(|length| Name::new(&format!("{} 2", text.get(..length)?)).ok())
        .find(|second| !second.matches(name))
}
