//! Dates, as the browser writes them in the page's language.

use ttt_puzzles::Day;
use web_sys::js_sys::{Array, Date, Intl::RelativeTimeFormat, Object, Reflect};

use super::{catalogue::Language, t};

/// "Today", "Yesterday" or "21 Dec 2026"
pub fn recent(day: Day, today: Day) -> String {
    match today.0.saturating_sub(day.0) {
        0 => t!(date.today).to_owned(),
        1 => t!(date.yesterday).to_owned(),
        _ => in_full(day),
    }
}

/// "3 hours ago", once it is a minute or more.
pub fn ago(milliseconds: u64) -> Option<String> {
    let units = [("day", 24 * 60), ("hour", 60), ("minute", 1)];
    let counted = units.map(|(unit, minutes)| (unit, milliseconds / 60_000 / minutes));
    let (unit, count) = counted.into_iter().find(|&(_, count)| count > 0)?;
    let language = Array::of1(&format!("{}-u-nu-latn", Language::current().tag).into());
    let format = RelativeTimeFormat::new(&language, &Object::new());
    Some(format.format(-(count as f64), unit).into())
}

/// "21 Dec 2026"
pub fn in_full(day: Day) -> String {
    format(day, &[("dateStyle", "medium")])
}

/// "December 21, 2026"
pub fn long(day: Day) -> String {
    format(day, &[("dateStyle", "long")])
}

/// "December 2026"
pub fn month(day: Day) -> String {
    format(day, &[("month", "long"), ("year", "numeric")])
}

pub fn day_of_month(day: Day) -> u32 {
    midnight(day).get_utc_date()
}

/// "2026-12-21", which sorts in a list of files.
pub fn iso(day: Day) -> String {
    midnight(day).to_iso_string().slice(0, 10).into()
}

/// "Monday"
pub fn weekday(day: Day) -> String {
    format(day, &[("weekday", "long")])
}

/// "M"
pub fn initial(day: Day) -> String {
    format(day, &[("weekday", "narrow")])
}

fn midnight(Day(day): Day) -> Date {
    Date::new(&(f64::from(day) * Day::MILLISECONDS).into())
}

fn format(day: Day, parts: &[(&str, &str)]) -> String {
    let options = Object::new();
    // The digits are those of the scores and the squares.
    for &(option, value) in [("timeZone", "UTC"), ("numberingSystem", "latn")]
        .iter()
        .chain(parts)
    {
        let _ = Reflect::set(&options, &option.into(), &value.into());
    }
    midnight(day)
        .to_locale_date_string(Language::current().tag, &options)
        .into()
}
