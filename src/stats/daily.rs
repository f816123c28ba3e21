//! The streak of dailies.

use bulls_and_cows::Status;
use jiff::civil::Date;

/// A daily that was begun on its own date.
pub struct DailyResult {
    pub date: Date,
    pub status: Status,
}

/// How many days in a row the daily has been won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DailyStreak {
    pub current: u64,
    pub best: u64,
    pub is_done_today: bool,
}

impl DailyStreak {
    /// `results` are in order of date. A streak lasts while today's daily can still be won.
    pub fn new(results: &[DailyResult], today: Date) -> Self {
        // No journey turns the date back by more than two days: a later daily had a wrong clock.
        let latest = today.saturating_add(jiff::SignedDuration::from_hours(48));
        let credible = results.partition_point(|result| result.date <= latest);
        let best = Self::count(results, today).best;
        Self { best, ..Self::count(&results[..credible], today) }
    }

    fn count(results: &[DailyResult], today: Date) -> Self {
        let mut streak = Self::default();
        let mut last_win: Option<Date> = None;
        for &DailyResult { date, status } in results {
            if date == today && status != Status::Playing {
                streak.is_done_today = true;
            }
            match status {
                Status::Won => {
                    let follows = last_win == date.yesterday().ok();
                    streak.current = if follows { streak.current + 1 } else { 1 };
                    streak.best = streak.best.max(streak.current);
                    last_win = Some(date);
                }
                Status::Playing => {}
                Status::Lost | Status::GivenUp => streak.current = 0,
            }
        }
        if last_win < today.yesterday().ok() {
            streak.current = 0;
        }
        streak
    }
}
