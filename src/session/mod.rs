//! Between the machines and the file, for both front ends: finds the game that a player asks for,
//! and keeps what it saves.

mod catch_up;
mod daily;
mod notices;
mod start;
#[cfg(test)]
mod tests;

use std::time::Duration;

use bulls_and_cows::Seed;
use jiff::civil::Date;

pub use self::notices::Notice;
use self::notices::Notices;
pub use self::start::{DuelStart, Start};
use crate::modes::duel::{Duel, DuelPlay};
use crate::modes::lesson::{Lesson, LessonPlay, Reset};
use crate::modes::mistakes::{MistakePlay, RECENT_ROUNDS};
use crate::modes::puzzle::{Attempt, Origin, PuzzlePlay, Source};
use crate::modes::round::{Aids, FrontEnd, Game, RoundPlay};
use crate::modes::rows::{HelperGame, RowEditor};
use crate::modes::{Receipt, Saved};
use crate::setup::Secret;
use crate::stats::GameLabel;
use crate::store::{Cause, Store, Trouble};

/// A file of nothing but bad rows must not bury the player in them.
const MOST_BAD_ROWS_NAMED: usize = 10;
/// Whoever has won this many rounds unaided knows how to read a score.
const WINS_OF_A_REGULAR: usize = 3;

/// A game that is ready for its first move.
pub enum Opened {
    Round(Box<RoundPlay>),
    Puzzle(Box<PuzzlePlay>),
    Lesson(LessonPlay),
    Mistakes(MistakePlay),
    Duel(Box<DuelPlay>),
    Helper(Box<RowEditor>),
}

/// Why a game could not be opened.
#[derive(Debug)]
pub enum NotOpened {
    NothingToResume(Option<GameLabel>),
    FutureDaily {
        date: Date,
        today: Date,
    },
    NoSuchPuzzle(i64),
    PuzzleNotOver(i64),
    /// The puzzle was solved without a hint, which leaves nothing to try again.
    PuzzleSolved(i64),
    Trouble(Trouble),
}

/// Opens games and saves them. Trouble with the file never stops play: a game that can't be saved
/// waits here, and is tried again whenever the file is next used.
pub struct Session {
    pub store: Store,
    fresh_seed: Box<dyn Fn() -> Seed>,
    /// The games whose save failed, oldest first.
    waiting: Vec<Saved>,
    /// Why the file could not be used, until a save succeeds.
    trouble: Option<Trouble>,
    notices: Notices,
}

impl Session {
    pub fn new(store: Store, fresh_seed: impl Fn() -> Seed + 'static) -> Self {
        let fresh_seed = Box::new(fresh_seed);
        Self { store, fresh_seed, waiting: Vec::new(), trouble: None, notices: Notices::default() }
    }

    pub fn open(&mut self, start: Start, aids: Aids, now: Duration) -> Result<Opened, NotOpened> {
        self.retry();
        let opened = match start {
            Start::Round(setup, Some(secret)) => {
                self.open_named_round(Game::new(setup, secret), aids, now)?
            }
            Start::Round(setup, None) => {
                let secret = Secret::Drawn((self.fresh_seed)());
                self.open_round(Game::new(setup, secret), aids, now)
            }
            Start::RoundAtHand(game) => self.open_round(*game, aids, now),
            Start::Resume(label) => self.resume(label, aids, now)?,
            Start::Daily(date) => self.open_daily(date, aids, now)?,
            Start::Puzzle(rules, level, seed) => {
                let source = Source::drawn(rules, level, seed.unwrap_or_else(&self.fresh_seed));
                Opened::Puzzle(Box::new(PuzzlePlay::new(source)))
            }
            Start::OwnPuzzle(position) => {
                let attempt = Attempt::new(Origin::Own, position.rules, position.clues);
                self.open_named(Saved::Puzzle(Box::new(attempt)), aids, now)?
            }
            Start::Walkthrough(position) => {
                Opened::Puzzle(Box::new(PuzzlePlay::walkthrough(position)))
            }
            Start::PuzzleAtHand(attempt) => resume_puzzle(*attempt),
            Start::PuzzleMade(attempt) => self.open_named(Saved::Puzzle(attempt), aids, now)?,
            Start::PuzzleAgain(number) => {
                let attempt = Box::new(self.second_try(number)?);
                self.open_named(Saved::Puzzle(attempt), aids, now)?
            }
            Start::Lesson(lesson) => self.open_lesson(lesson, aids, now),
            Start::Mistakes => {
                let rounds =
                    self.store.finished_rounds(RECENT_ROUNDS).map_err(NotOpened::Trouble)?;
                let seed = (self.fresh_seed)();
                Opened::Mistakes(MistakePlay::new(rounds, seed, aids.has_bookkeeping))
            }
            Start::Duel(start) => {
                let seed = start.seed.unwrap_or_else(&self.fresh_seed);
                let duel = Saved::Duel(Box::new(Duel::new(start.setup, start.opponent, seed)));
                match self.open_named(duel, aids, now)? {
                    Opened::Duel(play) if !play.duel().is_worth_keeping() => {
                        let play = DuelPlay::new(play.duel().clone(), start.plan, start.secret);
                        Opened::Duel(Box::new(play))
                    }
                    begun => begun,
                }
            }
            Start::Helper(setup) if aids.front_end == FrontEnd::Screen => {
                self.open_game(Saved::Helper(Box::new(HelperGame::new(setup))), aids, now)?
            }
            Start::Helper(setup) => {
                Opened::Helper(Box::new(RowEditor::of_game(setup, aids.shows_left)))
            }
        };
        Ok(opened)
    }

    fn open_round(&mut self, game: Game, aids: Aids, now: Duration) -> Opened {
        let daily = self.standing_after(&game);
        let has_won = self.store.has_won(1).unwrap_or(false);
        let is_newcomer = !has_won && self.store.course().unwrap_or_default().lessons_done() == 0;
        let aids = Aids { is_newcomer, ..aids };
        Opened::Round(Box::new(RoundPlay::new(game, daily, aids, now)))
    }

    /// The stored puzzle with this number, if it is over.
    pub fn past_puzzle(&mut self, number: i64) -> Result<Attempt, NotOpened> {
        let Some(attempt) = self.store.puzzle(number).map_err(NotOpened::Trouble)? else {
            return Err(NotOpened::NoSuchPuzzle(number));
        };
        if attempt.ending.is_none() {
            return Err(NotOpened::PuzzleNotOver(number));
        }
        Ok(attempt)
    }

    /// A new attempt at the stored puzzle with this number, if it may be tried again.
    pub fn second_try(&mut self, number: i64) -> Result<Attempt, NotOpened> {
        let first = self.past_puzzle(number)?;
        if !first.can_be_retried() {
            return Err(NotOpened::PuzzleSolved(number));
        }
        Ok(first.second_try())
    }

    fn open_lesson(&mut self, lesson: Lesson, aids: Aids, now: Duration) -> Opened {
        let seed = (self.fresh_seed)();
        let Some(game) = Game::of_lesson(lesson, seed) else {
            let course = self.or_tell(Store::course);
            return Opened::Lesson(LessonPlay::new(lesson, course, seed));
        };
        let is_newcomer = lesson == Lesson::FirstRound;
        let aids = Aids {
            checks: true,
            // A warning holds the guess back, and the first round takes any guess.
            warns: !is_newcomer,
            shows_left: false,
            has_bookkeeping: false,
            is_newcomer,
            ..aids
        };
        Opened::Round(Box::new(RoundPlay::new(game, None, aids, now)))
    }

    /// Forgets the progress in lessons, along with any that waits to be saved.
    pub fn reset_lessons(&mut self, reset: Reset) -> Result<(), Trouble> {
        self.store.reset_lessons(reset)?;
        self.waiting
            .retain(|saved| !matches!(saved, Saved::Lesson(lesson, _) if reset.covers(*lesson)));
        Ok(())
    }

    fn resume(
        &mut self,
        label: Option<GameLabel>,
        aids: Aids,
        now: Duration,
    ) -> Result<Opened, NotOpened> {
        let found = match label {
            Some(label) => self.store.game(label),
            None => self.unfinished(),
        };
        let unfinished = found.map_err(NotOpened::Trouble)?.filter(Saved::is_unfinished);
        self.open_game(unfinished.ok_or(NotOpened::NothingToResume(label))?, aids, now)
    }

    /// Opens a game whose secret the player has named. If they have left such a game, it goes on.
    fn open_named(&mut self, fresh: Saved, aids: Aids, now: Duration) -> Result<Opened, NotOpened> {
        let left = self.store.unfinished_like(&fresh).unwrap_or_default();
        if left.is_some() {
            self.notices.repeat(Notice::GoesOn);
        }
        self.open_game(left.unwrap_or(fresh), aids, now)
    }

    /// Opens an unfinished game, and says so if it will not count.
    fn open_game(
        &mut self,
        mut game: Saved,
        aids: Aids,
        now: Duration,
    ) -> Result<Opened, NotOpened> {
        if self.store.was_shown(&game).unwrap_or(false) {
            game.mark_secret_seen();
        }
        self.notices.tell_if_seen(&game);
        Ok(match game {
            Saved::Round(game) if game.is_secret_seen && !game.is_worth_keeping() => {
                self.open_round(game.practice(0), aids, now)
            }
            Saved::Round(game) => self.open_round(*game, aids, now),
            Saved::Puzzle(attempt) => resume_puzzle(*attempt),
            Saved::Duel(duel) => Opened::Duel(Box::new(DuelPlay::new(*duel, None, None))),
            Saved::Helper(game) => {
                Opened::Helper(Box::new(RowEditor::saving(*game, aids.shows_left)))
            }
            Saved::Lesson(..) => return Err(NotOpened::NothingToResume(None)),
        })
    }

    /// The game that Continue brings back.
    pub fn unfinished(&mut self) -> Result<Option<Saved>, Trouble> {
        self.retry();
        let stored = self.store.unfinished();
        if let Some(waiting) = self.waiting.iter().rfind(|saved| saved.is_unfinished()) {
            return Ok(Some(waiting.clone()));
        }
        // Whatever waits is finished, so the file's copy of such a game is out of date.
        let is_stale = |stored: &Saved| self.waiting.iter().any(|newer| newer.is_same(stored));
        Ok(stored?.filter(|stored| !is_stale(stored)))
    }

    /// Where the core of the course goes on, for a player who has yet to finish or outgrow it.
    pub fn core_lesson(&mut self) -> Option<Lesson> {
        if self.is_regular() {
            return None;
        }
        self.or_tell(Store::course).first_open().filter(|lesson| lesson.is_core())
    }

    /// Whether the player has won often enough to do without the standing explanations.
    pub fn is_regular(&mut self) -> bool {
        self.store.has_won(WINS_OF_A_REGULAR).unwrap_or(false)
    }

    /// Saves a game, or else holds it for the next try.
    pub fn keep(&mut self, saved: Saved) -> Option<Receipt> {
        self.waiting.retain(|older| !older.is_same(&saved));
        self.retry();
        let was_known_seen = saved.is_secret_seen();
        let saved = self.save_or_hold(saved)?;
        if !was_known_seen {
            self.notices.tell_if_seen(&saved);
        }
        let daily = match &saved {
            Saved::Round(game) => self.standing_after(game),
            _ => None,
        };
        Some(Receipt { saved, daily })
    }

    /// Returns the game as it is now stored, or `None` if the save failed.
    fn save_or_hold(&mut self, saved: Saved) -> Option<Saved> {
        match self.store.save(&saved) {
            Ok(stored) => {
                if self.waiting.is_empty() {
                    self.end_trouble();
                }
                Some(stored)
            }
            Err(trouble) => {
                // No later try could write over a bad row.
                let is_hopeless = matches!(trouble.cause, Cause::BadRow(_));
                if !is_hopeless {
                    self.waiting.push(saved);
                }
                self.fail(trouble);
                None
            }
        }
    }

    /// Saves the waiting games in order. Once one has to wait again, the rest wait behind it.
    fn retry(&mut self) {
        let queue = std::mem::take(&mut self.waiting);
        for saved in queue {
            if self.waiting.is_empty() {
                self.save_or_hold(saved);
            } else {
                self.waiting.push(saved);
            }
        }
    }

    /// Tries once more, and returns the trouble if something is lost after all.
    pub fn close(&mut self) -> Option<Trouble> {
        self.store.take_time();
        self.retry();
        if self.waiting.is_empty() {
            return None;
        }
        self.trouble.clone()
    }

    /// Returns what `work` gets from the file. If it fails, that is the default, with a notice.
    pub fn or_tell<T: Default>(
        &mut self,
        work: impl FnOnce(&mut Store) -> Result<T, Trouble>,
    ) -> T {
        self.retry();
        match work(&mut self.store) {
            Ok(found) => found,
            Err(trouble) => {
                self.fail(trouble);
                T::default()
            }
        }
    }

    /// Records that the file could not be used, and has the player told.
    pub fn fail(&mut self, trouble: Trouble) {
        self.trouble = Some(trouble.clone());
        self.notices.add(Notice::Unsaved(trouble));
    }

    fn end_trouble(&mut self) {
        if self.trouble.is_some() {
            self.trouble = None;
            self.notices.forget_told_troubles();
        }
    }

    pub fn is_in_trouble(&self) -> bool {
        self.trouble.is_some()
    }

    /// The notices that the player has yet to be told.
    pub fn take_notices(&mut self) -> &[Notice] {
        let bad_rows = std::mem::take(&mut self.store.bad_rows);
        for row in bad_rows.into_iter().take(MOST_BAD_ROWS_NAMED) {
            self.notices.add(Notice::Skipped(row));
        }
        self.notices.take()
    }
}

fn resume_puzzle(attempt: Attempt) -> Opened {
    Opened::Puzzle(Box::new(PuzzlePlay::resume(attempt)))
}
