//! What an online room adds to the words over its game.

use ttt_online::protocol::{RoomStatus, RoomView};

use crate::{
    components::{
        caption::{Mood, Words},
        invite::invite_warning,
    },
    state::{mode::Health, situation::Situation},
    text::{room, sentences, t},
};

pub fn in_room(now: Situation, health: Health, words: Words) -> Words {
    let Health::Running {
        status, is_unsent, ..
    } = health
    else {
        return Words::headed(t!(room_headline.stopped)).with_note(t!(room.retry));
    };
    let room = now.venue().room();
    match invite_warning(health).filter(|_| now.awaits_guest()) {
        Some(warning) => Words::headed(t!(room_headline.not_ready)).with_news(warning),
        None => with_room_note(room_headline(words, room, status, is_unsent), room, status),
    }
}

fn room_headline(
    words: Words,
    room: Option<&RoomView>,
    status: RoomStatus,
    is_unsent: bool,
) -> Words {
    use RoomStatus::*;
    let Some(room) = room else {
        return Words::headed(t!(room_headline.joining));
    };
    let headline = match room::headline(room) {
        // Sending takes a moment on every move, which is not worth a headline.
        _ if is_unsent && !matches!(status, Connecting | Sending) => {
            t!(room_headline.not_sent).to_owned()
        }
        Some(headline)
            if matches!(
                room.standing,
                AwaitingGuest | Left(_) | SeatWanted(_) | SeatMoved
            ) =>
        {
            headline
        }
        Some(headline) => return Words { headline, ..words },
        None => return words,
    };
    Words {
        news: t!(spoken.sentence, words = headline),
        ..Words::headed(headline)
    }
}

fn with_room_note(words: Words, room: Option<&RoomView>, status: RoomStatus) -> Words {
    use RoomStatus::*;
    match (room::note(status, room), status) {
        (None, _) => words,
        (Some(note), Connecting | Reconnecting | Sending) => Words {
            mood: Mood::Busy,
            news: String::new(),
            note,
            ..words
        },
        (Some(note), _) => Words {
            news: sentences(&[&words.news, &note]),
            note,
            ..words
        },
    }
}
