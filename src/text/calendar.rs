//! The calendar of dailies in words.

use std::time::Duration;

use jiff::civil::{Date, Weekday};

use super::t;
use crate::stats::{Calendar, DailyStreak, DayResult};

/// The month of `day`, with its year.
pub fn month(day: Date) -> String {
    let month = usize::from(day.month().unsigned_abs());
    t!("calendar-month", month = month, year = day.year().to_string())
}

pub fn weekday(weekday: Weekday) -> String {
    t!("calendar-weekday", number = weekday_number(weekday))
}

pub fn short_weekday(weekday: Weekday) -> String {
    t!("calendar-short-weekday", number = weekday_number(weekday))
}

fn weekday_number(weekday: Weekday) -> usize {
    weekday.to_monday_one_offset().unsigned_abs().into()
}

pub fn streak(streak: DailyStreak) -> String {
    t!("calendar-streak", current = streak.current, best = streak.best)
}

/// When the next daily can be played. The wait is rounded up to a whole minute.
pub fn next_daily(wait: Option<Duration>) -> String {
    let Some(wait) = wait else { return t!("daily-waiting") };
    let minutes = wait.as_secs().div_ceil(60);
    t!("daily-next", hours = minutes / 60, minutes = minutes % 60)
}

pub fn result(result: DayResult) -> String {
    match result {
        DayResult::Unplayed => t!("calendar-unplayed"),
        DayResult::Begun => t!("calendar-begun"),
        DayResult::Won { guesses } => t!("past-won", guesses = guesses),
        DayResult::Lost => t!("past-lost"),
    }
}

/// A day's date, and all that is known of its daily.
pub fn day(calendar: &Calendar, day: Date) -> String {
    let name = if day == calendar.today { t!("calendar-today") } else { weekday(day.weekday()) };
    let mut facts = vec![result(calendar.result(day))];
    if calendar.is_late(day) {
        facts.push(t!("calendar-late"));
    }
    if calendar.is_assisted(day) {
        facts.push(t!("tag-assisted"));
    }
    t!("calendar-day", date = day.to_string(), name = name, facts = facts.join(&t!("list-comma")))
}
