//! Between the machines and the file, for both front ends: finds the game that a player asks for,
//! and keeps what it saves.

use std::time::Duration;

use bulls_and_cows::{Code, Rules, Seed};
use jiff::civil::Date;

use crate::coach::Position;
use crate::modes::duel::{Duel, DuelPlay, Opponent};
use crate::modes::lesson::{Lesson, LessonPlay};
use crate::modes::puzzle::{PuzzlePlay, Source};
use crate::modes::reverse::ReversePlay;
use crate::modes::round::{Aids, Game, Kind, RoundPlay};
use crate::modes::{Receipt, Saved};
use crate::net::Plan;
use crate::reason::Level;
use crate::setup::{Secret, Setup};
use crate::store::{BadRow, Cause, Store, Trouble};

/// A game that a player asks for. A secret, seed or date that is left out is a fresh one, or today.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    Round(Setup, Option<Secret>),
    /// One that is at hand already, such as practice.
    AtHand(Saved),
    Resume,
    Daily(Option<Date>),
    Puzzle(Rules, Option<Level>, Option<Seed>),
    OwnPuzzle(Position),
    Lesson(Lesson),
    Duel(Box<DuelStart>),
    Reverse(Rules),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DuelStart {
    pub setup: Setup,
    pub opponent: Opponent,
    /// For a duel over the network.
    pub plan: Option<Plan>,
    pub seed: Option<Seed>,
    /// The player's own, if it is chosen already.
    pub secret: Option<Code>,
}

impl Start {
    pub fn duel(setup: Setup, opponent: Opponent, plan: Option<Plan>) -> Self {
        Self::Duel(Box::new(DuelStart { setup, opponent, plan, seed: None, secret: None }))
    }

    pub fn game(game: Game) -> Self {
        Self::AtHand(Saved::Round(Box::new(game)))
    }
}

pub enum Opened {
    Round(Box<RoundPlay>),
    Puzzle(Box<PuzzlePlay>),
    Lesson(LessonPlay),
    Duel(Box<DuelPlay>),
    Reverse(ReversePlay),
}

#[derive(Debug)]
pub enum NotOpened {
    NothingToResume,
    FutureDaily { date: Date, today: Date },
    Trouble(Trouble),
}

/// Something that the player must be told, once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Unsaved(Trouble),
    Skipped(BadRow),
    UnknownZone,
}

pub struct Lobby {
    pub store: Store,
    fresh_seed: fn() -> Seed,
    /// The games whose save failed, oldest first.
    waiting: Vec<Saved>,
    /// Why the file could not be used, until a save succeeds.
    trouble: Option<Trouble>,
    notices: Vec<Notice>,
    /// How many of them have been taken.
    told: usize,
}

impl Lobby {
    pub fn new(store: Store, fresh_seed: fn() -> Seed) -> Self {
        Self { store, fresh_seed, waiting: Vec::new(), trouble: None, notices: Vec::new(), told: 0 }
    }

    pub fn open(&mut self, start: Start, aids: Aids, now: Duration) -> Result<Opened, NotOpened> {
        self.retry();
        let (fresh_seed, puzzle) = (self.fresh_seed, |play| Opened::Puzzle(Box::new(play)));
        let round = |lobby: &mut Self, game: Game| {
            let streak = lobby.streak_after(&game);
            let aids = Aids { is_newcomer: !lobby.store.has_won().unwrap_or(false), ..aids };
            Opened::Round(Box::new(RoundPlay::new(game, streak, aids, now)))
        };
        Ok(match start {
            Start::Round(setup, secret) => {
                round(self, Game::new(setup, secret.unwrap_or_else(|| Secret::Drawn(fresh_seed()))))
            }
            Start::AtHand(Saved::Round(game)) => round(self, *game),
            Start::AtHand(Saved::Puzzle(attempt)) => puzzle(PuzzlePlay::resume(*attempt)),
            Start::AtHand(Saved::Duel(duel)) => {
                Opened::Duel(Box::new(DuelPlay::new(*duel, None, None)))
            }
            Start::Duel(start) => {
                let duel =
                    Duel::new(start.setup, start.opponent, start.seed.unwrap_or_else(fresh_seed));
                Opened::Duel(Box::new(DuelPlay::new(duel, start.plan, start.secret)))
            }
            Start::Resume => {
                let saved = self.unfinished().map_err(NotOpened::Trouble)?;
                self.open(Start::AtHand(saved.ok_or(NotOpened::NothingToResume)?), aids, now)?
            }
            Start::Daily(date) => {
                let game = self.daily(date)?;
                round(self, game)
            }
            Start::Puzzle(rules, level, seed) => {
                let seed = seed.unwrap_or_else(fresh_seed);
                let at_level = |level| Source::Level(rules, level, seed);
                puzzle(PuzzlePlay::new(level.map_or(Source::Random(rules, seed), at_level)))
            }
            Start::OwnPuzzle(position) => puzzle(PuzzlePlay::new(Source::Given(position))),
            Start::Lesson(lesson) | Start::AtHand(Saved::Lesson(lesson, _)) => {
                Opened::Lesson(LessonPlay::new(lesson, self.or_tell(Store::course), fresh_seed()))
            }
            Start::Reverse(rules) => Opened::Reverse(ReversePlay::new(rules, aids.shows_left)),
        })
    }

    /// The game that Continue brings back.
    pub fn unfinished(&mut self) -> Result<Option<Saved>, Trouble> {
        self.retry();
        let stored = self.store.unfinished();
        let is_stale = |stored: &Saved| self.waiting.iter().any(|newer| newer.is_same(stored));
        match self.waiting.iter().rfind(|saved| saved.is_unfinished()) {
            Some(waiting) => Ok(Some(waiting.clone())),
            None => Ok(stored?.filter(|stored| !is_stale(stored))),
        }
    }

    fn daily(&mut self, date: Option<Date>) -> Result<Game, NotOpened> {
        if self.store.clock.has_unknown_zone() {
            self.tell(Notice::UnknownZone);
        }
        let today = self.store.clock.today();
        let date = date.unwrap_or(today);
        if date > today {
            return Err(NotOpened::FutureDaily { date, today });
        }
        let fresh = Game::daily(date, today);
        let waiting = self.waiting.iter().find_map(|saved| match saved {
            Saved::Round(game) => game.is_same(&fresh).then(|| Game::clone(game)),
            _ => None,
        });
        Ok(waiting.or_else(|| self.or_tell(|store| store.daily(date))).unwrap_or(fresh))
    }

    fn streak_after(&mut self, game: &Game) -> Option<u64> {
        let counts = matches!(game.kind, Kind::Daily { is_on_the_day: true, .. }) && game.is_over();
        counts.then(|| self.store.daily_streak().ok()).flatten().map(|streak| streak.current)
    }

    /// Saves a game, or else holds it for the next try.
    pub fn keep(&mut self, saved: Saved) -> Option<Receipt> {
        self.waiting.retain(|older| !older.is_same(&saved));
        self.retry();
        let saved = self.save(saved)?;
        let daily_streak = match &saved {
            Saved::Round(game) => self.streak_after(game),
            _ => None,
        };
        Some(Receipt { saved, daily_streak })
    }

    fn save(&mut self, saved: Saved) -> Option<Saved> {
        match self.store.save(&saved) {
            Ok(stored) => {
                if self.waiting.is_empty() && self.trouble.take().is_some() {
                    // The same trouble is news if it comes back.
                    let untold = self.notices.split_off(self.told);
                    self.notices.retain(|notice| !matches!(notice, Notice::Unsaved(_)));
                    self.told = self.notices.len();
                    self.notices.extend(untold);
                }
                return Some(stored);
            }
            Err(trouble) => {
                // No later try could write over a bad row.
                self.waiting.extend((!matches!(trouble.cause, Cause::BadRow(_))).then_some(saved));
                self.fail(trouble);
            }
        }
        None
    }

    fn retry(&mut self) {
        for saved in std::mem::take(&mut self.waiting) {
            match self.waiting.is_empty() {
                true => drop(self.save(saved)),
                false => self.waiting.push(saved),
            }
        }
    }

    /// Tries once more, and returns the trouble if something is lost after all.
    pub fn close(&mut self) -> Option<Trouble> {
        self.store.take_time();
        self.retry();
        self.trouble.clone().filter(|_| !self.waiting.is_empty())
    }

    /// What the file gives, or else nothing, and a notice.
    pub fn or_tell<T: Default>(
        &mut self,
        work: impl FnOnce(&mut Store) -> Result<T, Trouble>,
    ) -> T {
        self.retry();
        work(&mut self.store).unwrap_or_else(|trouble| {
            self.fail(trouble);
            T::default()
        })
    }

    pub fn fail(&mut self, trouble: Trouble) {
        self.trouble = Some(trouble.clone());
        self.tell(Notice::Unsaved(trouble));
    }

    pub fn is_in_trouble(&self) -> bool {
        self.trouble.is_some()
    }

    fn tell(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    pub fn take_notices(&mut self) -> &[Notice] {
        // A file of nothing but bad rows must not bury the player in them.
        const MOST_NAMED: usize = 10;
        for row in std::mem::take(&mut self.store.bad_rows).into_iter().take(MOST_NAMED) {
            self.tell(Notice::Skipped(row));
        }
        &self.notices[std::mem::replace(&mut self.told, self.notices.len())..]
    }
}
