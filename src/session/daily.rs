//! Opens dailies, by their date or by their code, so that each has one attempt, and their calendar.

use std::time::Duration;

use jiff::civil::Date;

use super::{NotOpened, Notice, Opened, Session};
use crate::modes::round::{Aids, FrontEnd, Game, Kind};
use crate::modes::{DailyStanding, Saved};
use crate::stats::Calendar;

impl Session {
    /// A daily has one attempt. Once that is over, the screen shows its result. Lines may have
    /// guesses on their way already, so there the daily opens as practice.
    pub(super) fn open_daily(
        &mut self,
        date: Option<Date>,
        aids: Aids,
        now: Duration,
    ) -> Result<Opened, NotOpened> {
        let today = self.today();
        let date = date.unwrap_or(today);
        if date > today {
            return Err(NotOpened::FutureDaily { date, today });
        }
        let game = self.daily(date, today);
        if game.is_over() && aids.front_end == FrontEnd::Screen {
            return Ok(self.open_round(game, aids, now));
        }
        self.open_attempt(game, aids, now)
    }

    /// A round that matches a daily which is out opens as that daily. Played apart, it would give
    /// the secret away before the attempt.
    pub(super) fn open_named_round(
        &mut self,
        game: Game,
        aids: Aids,
        now: Duration,
    ) -> Result<Opened, NotOpened> {
        if let Some(date) = game.matching_daily() {
            let today = self.today();
            if date <= today {
                let daily = self.daily(date, today);
                return self.open_attempt(daily, aids, now);
            }
        }
        self.open_named(Saved::Round(Box::new(game)), aids, now)
    }

    fn open_attempt(
        &mut self,
        daily: Game,
        aids: Aids,
        now: Duration,
    ) -> Result<Opened, NotOpened> {
        if daily.is_over() {
            self.notices.repeat(Notice::Practice);
            return Ok(self.open_round(daily.practice(0), aids, now));
        }
        if daily.is_worth_keeping() {
            return self.open_game(Saved::Round(Box::new(daily)), aids, now);
        }
        // Its seed may have been played under another limit, or ahead of its date.
        self.open_named(Saved::Round(Box::new(daily)), aids, now)
    }

    /// The calendar, open at `date` or else at today. A month that is yet to begin is refused.
    pub fn calendar(&mut self, date: Option<Date>) -> Result<Calendar, NotOpened> {
        self.retry();
        let today = self.today();
        let date = date.unwrap_or(today);
        if date.first_of_month() > today {
            return Err(NotOpened::FutureDaily { date, today });
        }
        let mut dailies = self.store.dailies().map_err(NotOpened::Trouble)?;
        for saved in &self.waiting {
            if let Saved::Round(game) = saved {
                dailies.push(Game::clone(game));
            }
        }
        let streak = self.store.daily_streak().map_err(NotOpened::Trouble)?;
        let mut calendar = Calendar::new(dailies, streak, today);
        calendar.pick(date);
        Ok(calendar)
    }

    /// The streak and the wait, if `game` is a daily that is over.
    pub(super) fn standing_after(&mut self, game: &Game) -> Option<DailyStanding> {
        if !matches!(game.kind, Kind::Daily { .. }) || !game.is_over() {
            return None;
        }
        let streak = self.store.daily_streak().ok()?;
        let wait = if streak.is_done_today { self.store.clock.until_tomorrow() } else { None };
        Some(DailyStanding { streak: streak.current, wait })
    }

    /// The player's date. If their time zone can't be read, they are told.
    fn today(&mut self) -> Date {
        if self.store.clock.has_unknown_zone() {
            self.notices.add(Notice::UnknownZone);
        }
        self.store.clock.today()
    }

    /// The newest copy of a daily: one that waits to be saved, the stored one, or a fresh one.
    fn daily(&mut self, date: Date, today: Date) -> Game {
        let fresh = Game::daily(date, today);
        for saved in &self.waiting {
            if let Saved::Round(game) = saved
                && game.is_same(&fresh)
            {
                return Game::clone(game);
            }
        }
        self.or_tell(|store| store.daily(date)).unwrap_or(fresh)
    }
}
