//! The controls that come and go with the mode, and what each may do.

use ttt_game::Game;
use ttt_online::protocol::{Action, RoomView, SeatAction};
use ttt_puzzles::{Goal, Stage};

use super::{
    GameState, hint,
    mode::{Connection, Health, Puzzling, Screen, Table},
    online, play, puzzle, review,
    situation::Situation,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Undo,
    NextRound,
    NewMatch,
    CallDraw,
    Hint,
    Restart,
    Review,
    Invite,
    Leave,
    Reconnect,
    AllowTakeBack,
    RefuseTakeBack,
    Seat(SeatAction),
    TryAgain,
    ShowAnswer,
    NextPuzzle,
    SharePuzzle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Availability {
    Hidden,
    /// On screen, so that the others keep their places, but with nothing to do.
    Disabled,
    Enabled,
}

use Availability::{Disabled, Enabled, Hidden};

impl Control {
    pub fn availability(self, now: Situation) -> Availability {
        match (now.mode.screen(), now.table()) {
            (Screen::Play, Table::Local { .. }) => self.in_local_game(now.local, now),
            (Screen::Play, Table::Joining(connection)) => self.with_connection(connection),
            (Screen::Play, Table::Room(connection, room)) => self.in_room(connection, room),
            (Screen::Puzzle(puzzling), _) => self.in_puzzle(puzzling),
            _ => Hidden,
        }
    }

    /// Does what the control is for.
    pub fn press(self, state: GameState) {
        let is_puzzle = state.with(|now| now.mode.puzzling().is_some());
        match self {
            Self::Hint if is_puzzle => puzzle::ask_for_hint(state),
            Self::Review if is_puzzle => puzzle::review(state),
            Self::TryAgain => puzzle::restart(state),
            Self::ShowAnswer => puzzle::show_answer(state),
            Self::NextPuzzle => puzzle::open_next(state),
            Self::SharePuzzle => puzzle::share(state),
            Self::Undo => play::undo(state),
            Self::NextRound | Self::NewMatch | Self::Restart => play::new_round(state),
            Self::CallDraw => play::call_draw(state),
            Self::Hint => hint::ask(state),
            Self::Review => review::open(state),
            Self::Invite => online::show_invite(state),
            Self::Leave => online::leave(state),
            Self::Reconnect => online::act(state, Action::Reconnect),
            Self::AllowTakeBack => online::act(state, Action::AllowTakeBack),
            Self::RefuseTakeBack => online::act(state, Action::RefuseTakeBack),
            Self::Seat(action) => online::decide(state, action),
        }
    }

    fn in_local_game(self, game: &Game, now: Situation) -> Availability {
        let round = game.round();
        let is_over = round.outcome().is_some();
        match self {
            Self::Undo => enabled_if(game.can_undo()),
            Self::NextRound => shown_if(is_over && now.match_winner().is_none()),
            Self::NewMatch => shown_if(now.match_winner().is_some()),
            Self::CallDraw => shown_if(round.can_call_draw()),
            Self::Hint | Self::Restart if is_over => Hidden,
            Self::Hint => enabled_if(now.can_play()),
            Self::Restart => enabled_if(!round.moves().is_empty()),
            Self::Review => Enabled,
            _ => Hidden,
        }
    }

    fn in_room(self, connection: &Connection, room: &RoomView) -> Availability {
        let is_running = connection.health != Health::Stopped;
        let offers = |action| is_running && room.actions.contains(&action);
        let (is_over, is_player) = (room.round.outcome().is_some(), room.seat.is_some());
        match self {
            Self::Seat(action) => shown_if(is_running && room.seat_actions.contains(&action)),
            // One question at a time.
            _ if room.seat_actions.contains(&SeatAction::Allow) => self.with_connection(connection),
            Self::Undo if is_player && !offers(Action::AllowTakeBack) => {
                enabled_if(offers(Action::AskTakeBack))
            }
            Self::NextRound if is_player && is_over => enabled_if(offers(Action::AskRematch)),
            Self::CallDraw => shown_if(offers(Action::CallDraw)),
            Self::AllowTakeBack => shown_if(offers(Action::AllowTakeBack)),
            Self::RefuseTakeBack => shown_if(offers(Action::RefuseTakeBack)),
            Self::Review => shown_if(is_over),
            Self::Invite => shown_if(is_player && !is_over && !offers(Action::AllowTakeBack)),
            _ => self.with_connection(connection),
        }
    }

    /// Review would give the values away, so it waits until the puzzle is over.
    fn in_puzzle(self, puzzling: &Puzzling) -> Availability {
        use Stage::*;
        let Some(attempt) = puzzling.attempt() else {
            return shown_if(self == Self::Review && matches!(puzzling, Puzzling::Refused(..)));
        };
        match (self, attempt.stage()) {
            (Self::Hint, Solving) => enabled_if(attempt.can_play()),
            (Self::ShowAnswer, Showing) => Disabled,
            (Self::SharePuzzle, Solving | Solved) => shown_if(attempt.puzzle().goal != Goal::Block),
            (Self::ShowAnswer, Solving | Spoiled)
            | (Self::TryAgain, Spoiled | Shown)
            | (Self::NextPuzzle | Self::Review, Solved | Shown) => Enabled,
            _ => Hidden,
        }
    }

    const fn with_connection(self, connection: &Connection) -> Availability {
        match (self, connection.health) {
            (Self::Leave, _) | (Self::Reconnect, Health::Stopped) => Enabled,
            (Self::Reconnect, Health::Running { can_retry, .. }) => shown_if(can_retry),
            _ => Hidden,
        }
    }
}

const fn shown_if(applies: bool) -> Availability {
    if applies { Enabled } else { Hidden }
}

const fn enabled_if(applies: bool) -> Availability {
    if applies { Enabled } else { Disabled }
}
