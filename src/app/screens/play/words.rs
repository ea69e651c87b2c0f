//! The headline over a game in progress, and the line under it.

use leptos::prelude::*;
use ttt_online::protocol::RoomStatus;
use ttt_rules::{Outcome, Seat};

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
        Some(Health::Stopped) => Words {
            headline: t!(room_headline.stopped).to_owned(),
            seat: None,
            ..words
        }
        .with_note(t!(room.retry)),
        Some(Health::Running { status, .. }) => state.with(|now| in_room(now, status, words)),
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
    Words {
        headline,
        seat,
        note,
        mood,
        news: String::new(),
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

fn in_room(now: Situation, status: RoomStatus, mut words: Words) -> Words {
    use RoomStatus::*;
    let players = now.players();
    let own_seat: Option<Seat> = now.table().room().and_then(|room| room.seat);
    let turn = now.live_round().turn();
    if let Some(headline) = room::headline(status, &players) {
        (words.headline, words.seat, words.mood) = (headline, None, Mood::Calm);
        words.news = t!(spoken.sentence, words = words.headline);
    } else if now.table().room().is_none() {
        (words.headline, words.seat) = (t!(room_headline.joining).to_owned(), None);
    } else if own_seat.is_some() && turn.is_some() {
        let is_ours = own_seat == turn;
        words.headline = if is_ours {
            t!(room_headline.your_turn)
        } else {
            t!(room_headline.their_turn)
        }
        .to_owned();
    }
    let Some(note) = room::note(status, &players) else {
        return words;
    };
    match status {
        Connecting | Reconnecting | Sending => Words {
            mood: Mood::Busy,
            ..words
        }
        .with_note(note),
        _ => Words {
            news: sentences(&[&words.news, &note]),
            note,
            ..words
        },
    }
}
