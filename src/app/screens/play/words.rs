//! The headline over a game in progress, and the line under it.

use leptos::prelude::*;
use ttt_online::protocol::{RoomStatus, RoomView};
use ttt_rules::Outcome;

use crate::{
    GameState,
    components::caption::{Mood, Words, waiting_for_engine},
    state::{computer, hint, mode::Health, online, situation::Situation},
    text::{advice, names, room, sentences, status, t},
};

pub fn over_play(state: GameState) -> Words {
    let words = state.with(plain);
    match online::health(state) {
        None => in_local_game(state, words),
        Some(Health::Stopped) => Words::headed(t!(room_headline.stopped)).with_note(t!(room.retry)),
        Some(
            health @ Health::Running {
                status, is_unsent, ..
            },
        ) => state.with(|now| {
            let room = now.table().room();
            match room::invite_warning(health).filter(|_| now.awaits_guest()) {
                Some(warning) => Words::headed(t!(room_headline.not_ready)).with_news(warning),
                None => with_room_note(room_headline(words, room, status, is_unsent), room, status),
            }
        }),
    }
}

/// Whose turn it is or who has won, over the rule.
fn plain(now: Situation) -> Words {
    let round = now.live_round();
    let (seat, mood, note) = match round.outcome() {
        None => (round.turn(), Mood::Calm, names::goal(round.shape())),
        Some(Outcome::Win(seat)) => (Some(seat), Mood::Won, String::new()),
        Some(Outcome::Draw) => (None, Mood::Calm, String::new()),
    };
    let headline = status::headline(round, &now.players());
    let words = Words {
        seat,
        note,
        mood,
        ..Words::headed(headline)
    };
    match status::countdown(round) {
        Some(countdown) => words.with_news(countdown),
        None => words,
    }
}

fn in_local_game(state: GameState, words: Words) -> Words {
    if let Some(news) = state.with(result) {
        return words.with_news(news);
    }
    if let Some(hint) = hint::current(state) {
        return words.with_news(advice::hint(&hint));
    }
    if state.with(|now| now.local.round_to_bring_back().is_some()) {
        return words.with_news(t!(note.set_aside));
    }
    if hint::query(state).is_some() || computer::is_to_move(state) {
        let words = Words {
            mood: Mood::Busy,
            ..words
        };
        return if computer::is_slow_to_load(state) {
            words.with_news(t!(note.loading))
        } else {
            words.with_note(waiting_for_engine(state))
        };
    }
    match state.round().read().last_move() {
        None => Words {
            note: sentences(&[&words.note, t!(note.tap)]),
            ..words
        },
        Some(_) => words,
    }
}

/// What a win means beyond the round: a match, or a level.
fn result(now: Situation) -> Option<String> {
    if let (Some(winner), Some(standing)) = (now.match_winner(), now.current_match()) {
        let (won, lost) = (standing.wins[winner], standing.wins[winner.other()]);
        return Some(t!(
            note.match_won,
            name = now.players()[winner].name,
            won,
            lost
        ));
    }
    let (level, next) = now.beaten_level()?;
    let level = names::level(level).0;
    Some(match next {
        Some(next) => t!(note.beat_level, level, next = names::level(next).0),
        None => t!(note.beat_last_level, level),
    })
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
