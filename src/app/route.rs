//! Every address that the app reads or writes. Only the fragment is used, so any host can serve it.

use ttt_game::{
    Review,
    link::{self, LinkError},
};
use ttt_online::{Invite, InviteError};
use ttt_rules::{Misplacement, Round};

/// What an address asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// The game in progress, local or online.
    Home,
    Review(Review),
    Join(Invite),
    Games,
    Records,
    Puzzles,
    PastPuzzles,
    Worksheets,
    Puzzle(Round),
}

const GAMES: &str = "#games";
const RECORDS: &str = "#records";
const PUZZLES: &str = "#puzzles";
const PAST_PUZZLES: &str = "#calendar";
const WORKSHEETS: &str = "#worksheets";

/// Why an address that is meant for this app does not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RouteError {
    Incomplete,
    NoSuchBoard,
    /// This move, counted from 1, is in a small board where it may not be.
    Misplaced(usize, Misplacement),
    Position(LinkError),
    Invite(InviteError),
}

impl Route {
    /// A fragment that is not ours at all leads home.
    pub fn parse(fragment: &str) -> Result<Self, RouteError> {
        match link::tidy(fragment) {
            tidied if tidied.starts_with(GAMES) => return Ok(Self::Games),
            tidied if tidied.starts_with(PUZZLES) => return Ok(Self::Puzzles),
            tidied if tidied.starts_with(RECORDS) => return Ok(Self::Records),
            tidied if tidied.starts_with(PAST_PUZZLES) => return Ok(Self::PastPuzzles),
            tidied if tidied.starts_with(WORKSHEETS) => return Ok(Self::Worksheets),
            _ => {}
        }
        let review = link::read_viewpoint(fragment).map(|review| review.map(Self::Review));
        let position = review.or_else(|| Some(link::read_puzzle(fragment)?.map(Self::Puzzle)));
        if let Some(invite) = Invite::read(fragment) {
            return invite.map(Self::Join).map_err(RouteError::Invite);
        }
        match position {
            Some(Err(LinkError::TooLong)) => Err(RouteError::Position(LinkError::TooLong)),
            _ if link::is_cut_short(fragment) => Err(RouteError::Incomplete),
            _ if Invite::is_cut_short(fragment) => Err(RouteError::Invite(InviteError::Damaged)),
            _ if link::names_unknown_board(fragment) => Err(RouteError::NoSuchBoard),
            Some(route) => route.map_err(|error| match link::misplaced_move(fragment) {
                Some((step, why)) => RouteError::Misplaced(step, why),
                None => RouteError::Position(error),
            }),
            None => Ok(Self::Home),
        }
    }

    /// The fragment, `#` included, or nothing for home.
    pub fn fragment(&self) -> String {
        match self {
            Self::Home => String::new(),
            Self::Review(review) => link::viewpoint_fragment(review),
            Self::Join(invite) => invite.fragment(),
            Self::Games => GAMES.to_owned(),
            Self::Puzzles => PUZZLES.to_owned(),
            Self::Records => RECORDS.to_owned(),
            Self::PastPuzzles => PAST_PUZZLES.to_owned(),
            Self::Worksheets => WORKSHEETS.to_owned(),
            Self::Puzzle(round) => link::puzzle_fragment(round),
        }
    }
}

#[cfg(test)]
mod tests {
    use ttt_rules::{Seat, Shape};

    use super::*;

    fn routes() -> [Route; 12] {
        let review = |starter| {
            Round::replay(Shape::CLASSIC, starter, "b2,a1")
                .map(|round| Route::Review(Review::of(&round)))
        };
        [
            review(Seat::One).unwrap(),
            review(Seat::Two).unwrap(),
            Route::Review(Review::of(&Round::new(Shape::VANISHING, Seat::One))),
            Route::Puzzle(Round::replay(Shape::VANISHING, Seat::Two, "b1").unwrap()),
            Route::Review(Review::of(&Round::new(Shape::ULTIMATE, Seat::One))),
            Route::Puzzle(Round::replay(Shape::ULTIMATE, Seat::One, "i9,g7").unwrap()),
            Route::Join(Invite([9; 32])),
            Route::Games,
            Route::Puzzles,
            Route::Records,
            Route::PastPuzzles,
            Route::Worksheets,
        ]
    }

    #[test]
    fn a_route_reads_back_whatever_follows_it() {
        for route in routes() {
            for tail in [
                "",
                "?utm_source=chat",
                "&fbclid=x",
                " come play",
                "%20come%20play",
            ] {
                assert_eq!(
                    Route::parse(&(route.fragment() + tail)).as_ref(),
                    Ok(&route)
                );
            }
        }
    }

    #[test]
    fn a_link_cut_short_is_refused() {
        for fragment in [
            "#rev",
            "#puzzle=5,",
            "#review=vanish",
            "#review=ultim",
            "#review=ultimate,i9,g",
            "#review=3",
            "#review=3,3,b",
            "#review=3,3,b2&starter=t",
        ] {
            assert_eq!(
                Route::parse(fragment),
                Err(RouteError::Incomplete),
                "{fragment}"
            );
        }
        for fragment in ["#jo", "#join=1-0a"] {
            assert_eq!(
                Route::parse(fragment),
                Err(RouteError::Invite(InviteError::Damaged))
            );
        }
    }

    #[test]
    fn a_board_that_is_not_known_is_blamed_and_not_its_size() {
        for fragment in [
            "#review=vanishin,b1",
            "#puzzle=chess",
            "#review=classic,a1,b2",
        ] {
            assert_eq!(
                Route::parse(fragment),
                Err(RouteError::NoSuchBoard),
                "{fragment}"
            );
        }
    }

    #[test]
    fn a_misplaced_move_is_named_with_its_cause() {
        let centre = ttt_rules::SmallBoard::holding("e5".parse().unwrap());
        for (moves, step, why) in [
            ("b2,a1", 2, Misplacement::WrongBoard(centre)),
            ("d4,b2,f6,h8,e5,e4", 6, Misplacement::ClosedBoard),
        ] {
            let route = Route::parse(&format!("#review=ultimate,{moves}"));
            assert_eq!(route, Err(RouteError::Misplaced(step, why)));
        }
    }

    #[test]
    fn any_other_fragment_leads_home() {
        for fragment in ["", "#", "#top", "#_=_"] {
            assert_eq!(Route::parse(fragment), Ok(Route::Home), "{fragment}");
        }
    }
}
