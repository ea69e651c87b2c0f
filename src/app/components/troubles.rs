use leptos::prelude::*;
use ttt_game::{link::LinkError, save::Part};
use ttt_online::protocol::MAX_ROOMS;
use ttt_rules::{MoveError, ReplayError, ShapeError};

use super::controls::Button;
use crate::{
    GameState,
    route::RouteError,
    services::storage::StorageError,
    state::{computer, trouble::Trouble},
    text::{room, sentences, t},
};

/// An alert for each trouble, over the edge of the screen so that the board stays still.
#[component]
pub fn Troubles() -> impl IntoView {
    let state = GameState::from_context();

    view! {
        <div class="troubles">
            <For each=move || state.troubles.all() key=|&trouble| trouble let(trouble)>
                <div class="trouble" role="alert">
                    <p>{describe(trouble)}</p>
                    <Button
                        label=t!(button.retry)
                        when=trouble.can_retry()
                        on_press=move || computer::retry(state)
                    />
                    <Button
                        label=t!(button.dismiss)
                        on_press=move || state.troubles.dismiss(trouble)
                    />
                </div>
            </For>
        </div>
    }
}

fn describe(trouble: Trouble) -> String {
    let sentence = match trouble {
        Trouble::Link(error) => return describe_link(error),
        Trouble::LostMove(square) => return t!(room_trouble.lost_move, square),
        Trouble::TooManyRooms => return t!(room_trouble.too_many, count = MAX_ROOMS as u32),
        Trouble::DamagedSave(part) => {
            return sentences(&[describe_damage(part), t!(save_trouble.restored)]);
        }
        Trouble::Storage(StorageError::Blocked) => t!(save_trouble.blocked),
        Trouble::Storage(StorageError::Full) => t!(save_trouble.full),
        Trouble::Storage(StorageError::Newer) => t!(save_trouble.newer),
        Trouble::ReviewInOnlineRound => t!(room_trouble.no_review),
        Trouble::RoomNotStored => t!(room_trouble.not_stored),
        Trouble::RoomStopped => t!(room.stopped),
        Trouble::Room(problem) => room::problem(problem),
        Trouble::HistoryShort => t!(save_trouble.history_short),
        Trouble::PartlyRestored => t!(backup.partly_restored),
        Trouble::Engine => t!(engine_trouble.failed),
        Trouble::NotLoaded => t!(failure.part_not_loaded),
    };
    sentence.to_owned()
}

fn describe_damage(part: Part) -> &'static str {
    match part {
        Part::Version => t!(save_trouble.version),
        Part::Scores => t!(save_trouble.scores),
        Part::Players => t!(save_trouble.players),
        Part::Settings => t!(save_trouble.settings),
        Part::Round => t!(save_trouble.round),
        Part::Ending => t!(save_trouble.ending),
    }
}

fn describe_link(error: RouteError) -> String {
    let sentence = match error {
        RouteError::Position(LinkError::Moves(error)) => return describe_move(error),
        RouteError::Position(LinkError::TooLong) => t!(link_trouble.too_long),
        RouteError::Position(LinkError::Shape(ShapeError::Size)) => t!(link_trouble.size),
        RouteError::Position(LinkError::Shape(ShapeError::LineLength)) => {
            t!(link_trouble.line_length)
        }
        RouteError::Incomplete => t!(link_trouble.incomplete),
        RouteError::Invite(error) => room::invite_error(error),
    };
    sentence.to_owned()
}

fn describe_move(error: ReplayError) -> String {
    match error {
        ReplayError::NotASquare(step) => t!(link_trouble.not_a_square, step),
        ReplayError::Illegal(step, MoveError::OffBoard) => t!(link_trouble.off_board, step),
        ReplayError::Illegal(step, MoveError::Taken) => t!(link_trouble.taken, step),
        ReplayError::Illegal(step, MoveError::RoundOver) => t!(link_trouble.round_over, step),
    }
}
