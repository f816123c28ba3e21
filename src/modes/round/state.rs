//! A round as it is saved: its board and secret, with the notes and the time.

use std::time::Duration;

use bulls_and_cows::{Board, Clue, Code, GuessError, Rules, Seed, Status};
use jiff::civil::Date;

use crate::coach::Notes;
use crate::setup::{Secret, Setup, challenge};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// With a random number that tells it from every other round, in every process.
    Ordinary { ticket: i64 },
    /// Only a daily begun on its own date counts for the streak.
    Daily { date: Date, is_on_the_day: bool },
    /// A finished round, tried again. It is neither saved nor counted.
    Practice,
    /// One board of a finished duel, for review. The duel is what is saved.
    Duel,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub board: Board,
    pub secret: Secret,
    pub kind: Kind,
    pub is_assisted: bool,
    pub notes: Notes,
    pub elapsed: Duration,
    /// From its review: 0 to 100.
    pub grade: Option<u8>,
}

impl Game {
    pub fn new(setup: Setup, secret: Secret) -> Self {
        let (kind, notes) = (Kind::Ordinary { ticket: rand::random() }, Notes::default());
        Self {
            board: setup.board(),
            secret,
            kind,
            is_assisted: false,
            notes,
            elapsed: Duration::ZERO,
            grade: None,
        }
    }

    /// The same date gives the same secret forever: its seed is `DAILY_SEEDS` plus YYYYMMDD.
    pub fn daily(date: Date, today: Date) -> Self {
        const DAILY_SEEDS: u64 = 0xda11 << 48;
        let number =
            10_000 * i64::from(date.year()) + 100 * i64::from(date.month()) + i64::from(date.day());
        let setup = Setup::of(&Board::new(Rules::CLASSIC));
        let game =
            Self::new(setup, Secret::Drawn(Seed::new(DAILY_SEEDS.wrapping_add_signed(number))));
        Self { kind: Kind::Daily { date, is_on_the_day: date == today }, ..game }
    }

    /// The same secret, as things stood before the guess in `row`.
    pub fn practice(&self, row: usize) -> Self {
        let mut game =
            Self { kind: Kind::Practice, ..Self::new(Setup::of(&self.board), self.secret) };
        game.replay(self.board.clues().iter().take(row));
        game
    }

    pub fn play(&mut self, guess: Code) -> Result<(), GuessError> {
        self.board.record(Clue::new(guess, self.hidden().score(&guess)))
    }

    fn hidden(&self) -> Code {
        match self.secret {
            Secret::Drawn(seed) => seed.secret(self.board.rules()),
            Secret::Chosen(code) => code,
        }
    }

    pub fn is_over(&self) -> bool {
        self.board.status() != Status::Playing
    }

    /// Once the round is over.
    pub fn revealed(&self) -> Option<Code> {
        self.is_over().then(|| self.hidden())
    }

    pub fn challenge(&self) -> String {
        challenge::code(Setup::of(&self.board), self.secret)
    }

    pub fn is_same(&self, other: &Self) -> bool {
        match (self.kind, other.kind) {
            (Kind::Daily { date, .. }, Kind::Daily { date: other, .. }) => date == other,
            (own, other) => own == other,
        }
    }

    /// Takes in the moves of another copy of this game, after its own. Once this copy is over,
    /// only its grade can change.
    pub fn absorb(&mut self, other: &Self) {
        if self.is_over() {
            self.grade = other.grade.filter(|_| other.board == self.board).or(self.grade);
            return;
        }
        self.replay(other.board.clues());
        if other.board.status() == Status::GivenUp {
            self.board.give_up();
        }
        self.notes.absorb(&other.notes);
        self.is_assisted |= other.is_assisted;
        self.elapsed = self.elapsed.max(other.elapsed);
    }

    /// False for practice, and for a round that was only looked at.
    pub fn is_worth_keeping(&self) -> bool {
        let has_moved = !self.board.clues().is_empty() || self.is_over();
        !matches!(self.kind, Kind::Practice | Kind::Duel)
            && (has_moved || self.is_assisted || !self.notes.is_blank())
    }

    /// Passes over any guess that the board refuses, such as one that it has already.
    fn replay<'a>(&mut self, clues: impl IntoIterator<Item = &'a Clue>) {
        for clue in clues {
            let _ = self.board.record(*clue);
        }
    }
}
