//! The dailies by date, with one day picked.

use std::collections::BTreeMap;

use bulls_and_cows::Status;
use jiff::Span;
use jiff::civil::{Date, date};

use super::DailyStreak;
use crate::modes::round::{Game, Kind};

/// No daily is older than this.
const FIRST_DAY: Date = date(1, 1, 1);

/// How one day's daily stands. One that was given up is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayResult {
    Unplayed,
    Begun,
    Won { guesses: usize },
    Lost,
}

/// Every attempt at a daily, and the day that the player is looking at.
#[derive(Clone, Debug)]
pub struct Calendar {
    pub today: Date,
    pub streak: DailyStreak,
    /// This is never after today.
    picked: Date,
    attempts: BTreeMap<Date, Game>,
}

impl Calendar {
    /// Of two copies of one daily, the later in `dailies` stands.
    pub fn new(dailies: Vec<Game>, streak: DailyStreak, today: Date) -> Self {
        let mut attempts = BTreeMap::new();
        for game in dailies {
            if let Kind::Daily { date, .. } = game.kind {
                attempts.insert(date, game);
            }
        }
        Self { today, streak, picked: today, attempts }
    }

    pub fn picked(&self) -> Date {
        self.picked
    }

    /// Picks that day, or else the nearest one that has a daily.
    pub fn pick(&mut self, day: Date) {
        self.picked = day.min(self.today).max(FIRST_DAY);
    }

    pub fn move_by(&mut self, span: Span) {
        self.pick(self.picked.saturating_add(span));
    }

    /// Every day of the picked day's month, with those still to come.
    pub fn month(&self) -> impl Iterator<Item = Date> {
        let picked = self.picked;
        (1..=picked.days_in_month()).map(move |day| date(picked.year(), picked.month(), day))
    }

    pub fn has_next_month(&self) -> bool {
        self.picked.last_of_month() < self.today
    }

    pub fn attempt(&self, day: Date) -> Option<&Game> {
        self.attempts.get(&day)
    }

    pub fn result(&self, day: Date) -> DayResult {
        let Some(game) = self.attempt(day) else { return DayResult::Unplayed };
        match game.board.status() {
            Status::Playing => DayResult::Begun,
            Status::Won => DayResult::Won { guesses: game.board.clues().len() },
            Status::Lost | Status::GivenUp => DayResult::Lost,
        }
    }

    pub fn is_assisted(&self, day: Date) -> bool {
        self.attempt(day).is_some_and(|game| game.is_assisted)
    }

    /// Whether the day's daily was begun on another date, which keeps it out of the streak.
    pub fn is_late(&self, day: Date) -> bool {
        let Some(game) = self.attempt(day) else { return false };
        matches!(game.kind, Kind::Daily { is_on_the_day: false, .. })
    }
}
