//! A round as the player has it: with their notes and their time.

pub mod challenge;
mod clock;
mod notes;

use std::time::Duration;

use bulls_and_cows::{Clue, Limit, Round, Rules, Seed, Status};
use jiff::civil::Date;

pub use clock::Clock;
pub use notes::{Mark, Notes, Spot};

/// The highest guess limit that can be set.
pub const MOST_TRIES: u16 = 9999;

/// Everything about a round but its secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub limit: Limit,
    pub is_hard: bool,
}

impl Setup {
    pub fn of(round: &Round) -> Self {
        Self { rules: round.rules(), limit: round.limit(), is_hard: round.is_hard() }
    }

    pub fn round(self, seed: Seed) -> Round {
        Round::new(self.rules, seed).with_limit(self.limit).with_hard_mode(self.is_hard)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// With a random number that tells it from every other round, in every process.
    Ordinary { ticket: i64 },
    /// Only a daily begun on its own date counts for the streak.
    Daily { date: Date, is_on_the_day: bool },
    /// A finished round, tried again. It is neither saved nor counted.
    Practice,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub round: Round,
    pub kind: Kind,
    pub is_assisted: bool,
    pub notes: Notes,
    pub elapsed: Duration,
}

impl Game {
    pub fn new(round: Round) -> Self {
        let (kind, notes) = (Kind::Ordinary { ticket: rand::random() }, Notes::default());
        Self { round, kind, is_assisted: false, notes, elapsed: Duration::ZERO }
    }

    /// The same date gives the same secret forever: its seed is `DAILY_SEEDS` plus YYYYMMDD.
    pub fn daily(date: Date, today: Date) -> Self {
        const DAILY_SEEDS: u64 = 0xda11 << 48;
        let number =
            10_000 * i64::from(date.year()) + 100 * i64::from(date.month()) + i64::from(date.day());
        let round = Round::new(Rules::CLASSIC, Seed::new(DAILY_SEEDS.wrapping_add_signed(number)));
        Self { kind: Kind::Daily { date, is_on_the_day: date == today }, ..Self::new(round) }
    }

    /// The same secret, as things stood before the guess in `row`.
    pub fn practice(&self, row: usize) -> Self {
        let mut round = Setup::of(&self.round).round(self.round.seed());
        replay(&mut round, self.round.clues().iter().take(row));
        Self { kind: Kind::Practice, ..Self::new(round) }
    }

    /// Takes in another copy of this game, which a second window has played on. Once this copy
    /// is over, nothing changes it.
    pub fn absorb(&mut self, other: &Self) {
        if self.round.secret().is_some() {
            return;
        }
        let shared =
            self.round.clues().iter().zip(other.round.clues()).take_while(|(a, b)| a == b).count();
        replay(&mut self.round, &other.round.clues()[shared..]);
        if other.round.status() == Status::GivenUp {
            self.round.give_up();
        }
        self.notes.absorb(&other.notes);
        self.is_assisted |= other.is_assisted;
        self.elapsed = self.elapsed.max(other.elapsed);
    }

    /// False for practice, and for a round that was only looked at.
    pub fn is_worth_keeping(&self) -> bool {
        let has_moved = !self.round.clues().is_empty() || self.round.secret().is_some();
        self.kind != Kind::Practice
            && (has_moved || self.is_assisted || self.notes != Notes::default())
    }
}

/// Passes over any guess that the round refuses, such as one that it has already.
fn replay<'a>(round: &mut Round, clues: impl IntoIterator<Item = &'a Clue>) {
    for clue in clues {
        let _ = round.play(clue.guess());
    }
}

pub fn fresh_seed() -> Seed {
    Seed::new(rand::random())
}
