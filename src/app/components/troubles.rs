use leptos::prelude::*;
use ttt_game::{link::LinkError, save::Part};
use ttt_online::protocol::{MAX_ROOMS, RoomProblem};
use ttt_rules::{Misplacement, MoveError, ReplayError, ShapeError};

use super::controls::{Button, Look};
use crate::{
    GameState,
    deferred::deferred,
    route::RouteError,
    services::storage::StorageError,
    state::{computer, settings, trouble::Trouble},
    text::{room, sentences, t, ultimate},
};

/// An alert for each trouble. They take room of their own, and so cover nothing.
#[component]
pub fn Troubles() -> impl IntoView {
    let state = GameState::from_context();

    view! {
        <div class="troubles">
            <For each=move || state.troubles.all() key=|&trouble| trouble let(trouble)>
                <div class="trouble" role="alert">
                    <p prop:textContent=move || describe(trouble) />
                    <Button
                        label=t!(button.retry)
                        when=remedy(trouble).is_some()
                        on_press=move || remedy(trouble).into_iter().for_each(|retry| retry(state))
                    />
                    <Button
                        label=t!(button.dismiss)
                        icon="close"
                        look=Look::Icon
                        on_press=move || state.troubles.dismiss(trouble)
                    />
                </div>
            </For>
        </div>
    }
}

fn remedy(trouble: Trouble) -> Option<fn(GameState)> {
    match trouble {
        Trouble::NotKept => Some(settings::retry_keeping),
        _ if trouble.stops_engine() => Some(computer::retry),
        _ => None,
    }
}

fn describe(trouble: Trouble) -> String {
    let sentence = match trouble {
        // Only deferred code raises these two.
        Trouble::Link(error) => {
            let describe = deferred!(fn(RouteError) -> String = describe_link);
            return describe.map(|describe| describe(error)).unwrap_or_default();
        }
        Trouble::Room(problem) => deferred!(fn(RoomProblem) -> &'static str = room::problem)
            .map_or("", |describe| describe(problem)),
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
        Trouble::HistoryShort => t!(save_trouble.history_short),
        Trouble::PartlyRestored => t!(backup.partly_restored),
        Trouble::NotKept => t!(save_trouble.not_kept),
        Trouble::LanguageNotLoaded => t!(settings.language_not_loaded),
        Trouble::DamagedRecords => t!(progress.damaged),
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
        RouteError::Misplaced(step, Misplacement::WrongBoard(board)) => {
            return t!(
                link_trouble.wrong_board,
                step,
                board = ultimate::board_name(board)
            );
        }
        RouteError::Misplaced(step, _) => return t!(link_trouble.closed_board, step),
        RouteError::Position(LinkError::TooLong) => t!(link_trouble.too_long),
        RouteError::Position(LinkError::Shape(ShapeError::Size)) => t!(link_trouble.size),
        RouteError::Position(LinkError::Shape(ShapeError::LineLength)) => {
            t!(link_trouble.line_length)
        }
        RouteError::NoSuchBoard => t!(link_trouble.no_such_board),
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
