//! The time, and dates on the player's own calendar.

use std::time::Duration;

use leptos::prelude::*;
use ttt_puzzles::Day;
use web_sys::js_sys::Date;

/// In milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

/// The same, and the calling view runs again as the minutes pass.
pub fn ticking() -> u64 {
    thread_local! {
        static TICK: ArcTrigger = {
            set_interval(|| TICK.with(Notify::notify), Duration::from_secs(20));
            ArcTrigger::new()
        };
    }
    TICK.with(Track::track);
    now()
}

pub fn day_at(time: u64) -> Day {
    let time = time as f64;
    Day::at(time, Date::new(&time.into()).get_timezone_offset())
}

pub fn today() -> Day {
    day_at(now())
}
