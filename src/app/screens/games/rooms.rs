use leptos::prelude::*;
use ttt_online::{Invite, protocol::RoomStatus};
use ttt_rules::Seat;

use crate::{
    GameState,
    components::{
        controls::{Button, ConfirmButton, Tile},
        mini_board::picture_of,
    },
    state::{
        games::{self, ListedRoom},
        mode::Sheet,
        navigation, online,
    },
    text::{names, players, t},
};

/// A button for each room that this device is in.
#[component]
pub fn Rooms() -> impl IntoView {
    let state = GameState::from_context();
    let rooms = Memo::new(move |_| games::rooms(state));
    let tip = move || match (games::is_stale(state), rooms.read().is_empty()) {
        (true, _) => t!(room.stopped),
        (false, true) => t!(games.no_rooms),
        (false, false) => "",
    };

    view! {
        <h2>{t!(navigation.online)}</h2>
        <p class="tip" prop:textContent=tip />
        <ul class="rows" role="list">
            <For each=move || rooms.get() key=|room| room.invite let(first)>
                <Row invite=first.invite room=Memo::new(move |_| latest(&rooms.read(), &first)) />
            </For>
        </ul>
        <div class="row">
            <Button
                label=t!(button.retry)
                when=move || games::is_stale(state)
                on_press=move || games::retry(state)
            />
            <Button
                label=t!(join.title)
                on_press=move || navigation::open_sheet(state, Sheet::Join)
            />
        </div>
    }
}

#[component]
fn Row(invite: Invite, room: Memo<ListedRoom>) -> impl IntoView {
    let state = GameState::from_context();
    let own_seat = move || room.read().view.seat.unwrap_or(Seat::One);
    let about = move || {
        let (view, seat) = (&room.read().view, own_seat());
        let (won, lost) = (view.score.wins[seat], view.score.wins[seat.other()]);
        t!(
            games.score,
            won,
            lost,
            board = names::board_in_short(view.round.shape())
        )
    };

    view! {
        <li data-calling=move || room.read().view.is_our_turn()>
            <Tile
                title=move || players::marked(&room.read().view.players[own_seat().other()].name)
                about
                tag=move || tag(&room.read())
                on_press=move || online::join(state, invite)
            >
                {move || picture_of(room.read().view.round.position())}
            </Tile>
            <ConfirmButton
                label=t!(games.remove)
                icon="close"
                question=t!(games.remove_question)
                consequence=t!(games.remove_consequence)
                confirm_label=t!(button.leave)
                on_confirm=move || online::leave_room(state, invite)
            />
        </li>
    }
}

/// A row outlives its room by a moment.
fn latest(rooms: &[ListedRoom], first: &ListedRoom) -> ListedRoom {
    rooms
        .iter()
        .find(|room| room.invite == first.invite)
        .unwrap_or(first)
        .clone()
}

fn tag(
    ListedRoom {
        view, is_unsent, ..
    }: &ListedRoom,
) -> String {
    let words = match view.standing {
        _ if *is_unsent => t!(room_headline.not_sent),
        _ if view.seat.is_none() => t!(games.watching),
        _ if view.is_our_turn() => t!(room_headline.your_turn),
        RoomStatus::AwaitingGuest => t!(games.invited),
        RoomStatus::RoundOver => t!(games.round_over),
        RoomStatus::Left(_) => t!(games.left),
        _ => t!(room_headline.their_turn),
    };
    words.to_owned()
}
