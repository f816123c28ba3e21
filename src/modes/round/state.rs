//! A round as it is saved: its board and secret, with the notes and the time.

use std::time::Duration;

use bulls_and_cows::{
    Board, Cancel, Clue, Code, GuessError, Limit, Rules, Seed, SolveError, Status,
};
use jiff::civil::Date;

use crate::coach::{Notes, RivalBoard};
use crate::modes::lesson::Lesson;
use crate::modes::review::{Circumstances, Review, Shortfall};
use crate::setup::shuffle::CodeShuffle;
use crate::setup::{Secret, Setup, challenge};

/// The same date gives the same secret forever: its seed is this number plus YYYYMMDD.
const DAILY_SEEDS: u64 = 0xda11 << 48;

/// What a round counts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The ticket is a random number that tells it from every other round, in every process.
    Ordinary { ticket: i64 },
    /// Only a daily begun on its own date counts for the streak.
    Daily { date: Date, is_on_the_day: bool },
    /// A finished round, tried again. It is neither saved nor counted.
    Practice,
    /// A lesson that is a whole round. Only its completion is saved.
    Lesson(Lesson),
    /// One board of a finished duel, for review. The duel is what is saved.
    /// A board is cut short if the duel ended through no act of its own player.
    Duel { is_cut_short: bool },
}

/// One round, from its first guess to its grade.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub board: Board,
    pub secret: Secret,
    pub kind: Kind,
    /// A duel's board has the other one beside it.
    pub rival_board: Option<RivalBoard>,
    pub is_assisted: bool,
    /// Whether another game showed its secret before it ended, so that it does not count.
    pub is_secret_seen: bool,
    pub notes: Notes,
    pub elapsed: Duration,
    /// Its review grades it from 0 to 100, unless it was given up.
    pub grade: Option<u8>,
    /// Its review finds this too. A round that an earlier release graded may lack it.
    pub shortfall: Option<Shortfall>,
}

impl Game {
    pub fn new(setup: Setup, secret: Secret) -> Self {
        Self {
            board: setup.board(),
            secret,
            kind: Kind::Ordinary { ticket: rand::random() },
            rival_board: None,
            is_assisted: false,
            is_secret_seen: false,
            notes: Notes::default(),
            elapsed: Duration::ZERO,
            grade: None,
            shortfall: None,
        }
    }

    /// The round that a lesson is, if it is one. The first has no limit, so it can't be lost.
    pub fn of_lesson(lesson: Lesson, seed: Seed) -> Option<Self> {
        let board = match lesson {
            Lesson::FirstRound => {
                let rules = Rules::new(3, 1..=6, false).ok()?;
                Board::new(rules).with_limit(Limit::Unlimited)
            }
            Lesson::OwnRound => Board::new(Rules::CLASSIC),
            _ => return None,
        };
        let game = Self::new(Setup::of(&board), Secret::Drawn(seed));
        Some(Self { kind: Kind::Lesson(lesson), ..game })
    }

    pub fn lesson(&self) -> Option<Lesson> {
        let Kind::Lesson(lesson) = self.kind else { return None };
        Some(lesson)
    }

    pub fn daily(date: Date, today: Date) -> Self {
        let number =
            10_000 * i64::from(date.year()) + 100 * i64::from(date.month()) + i64::from(date.day());
        let seed = Seed::new(DAILY_SEEDS.wrapping_add_signed(number));
        let setup = Setup::of(&Board::new(Rules::CLASSIC));
        let kind = Kind::Daily { date, is_on_the_day: date == today };
        Self { kind, ..Self::new(setup, Secret::Drawn(seed)) }
    }

    /// The date of the daily that has this round's rules, limit and seed. It may be yet to come.
    pub fn matching_daily(&self) -> Option<Date> {
        let Secret::Drawn(seed) = self.secret else { return None };
        let number = seed.value().checked_sub(DAILY_SEEDS)?;
        let year = i16::try_from(number / 10_000).ok()?;
        let month = (number / 100 % 100) as i8;
        let day = (number % 100) as i8;
        let date = Date::new(year, month, day).ok()?;

        let daily = Self::daily(date, date).board;
        let length = daily.rules().length();
        let is_same_round = self.board.rules() == daily.rules()
            && self.board.limit().guesses(length) == daily.limit().guesses(length)
            && self.board.is_hard() == daily.is_hard();
        if is_same_round && year > 0 { Some(date) } else { None }
    }

    /// The date of the daily that this round is, or is practice for.
    pub fn daily_date(&self) -> Option<Date> {
        match self.kind {
            Kind::Daily { date, .. } => Some(date),
            Kind::Practice => self.matching_daily(),
            Kind::Ordinary { .. } | Kind::Lesson(_) | Kind::Duel { .. } => None,
        }
    }

    /// The same secret, as things stood before the guess in `row`.
    pub fn practice(&self, row: usize) -> Self {
        let mut game = Self::new(Setup::of(&self.board), self.secret);
        game.kind = Kind::Practice;
        game.replay(self.board.clues().iter().take(row));
        game
    }

    /// The same, with other digits and places.
    pub fn relabelled_practice(&self, row: usize, shuffle: &CodeShuffle) -> Self {
        let secret = Secret::Chosen(shuffle.put_on(self.hidden()));
        let mut game = Self { secret, ..self.practice(0) };
        let relabelled = |clue: &Clue| Clue::new(shuffle.put_on(clue.guess()), clue.score());
        game.replay(&Vec::from_iter(self.board.clues().iter().take(row).map(relabelled)));
        game
    }

    pub fn play(&mut self, guess: Code) -> Result<(), GuessError> {
        self.board.record(self.scored(guess))
    }

    /// The row that this guess would make.
    pub fn scored(&self, guess: Code) -> Clue {
        Clue::new(guess, self.hidden().score(&guess))
    }

    fn hidden(&self) -> Code {
        self.secret.code(self.board.rules())
    }

    pub fn is_over(&self) -> bool {
        self.board.status() != Status::Playing
    }

    /// Whether the player gave up. A duel also closes a board that way when the rival ends it.
    pub fn is_given_up(&self) -> bool {
        self.board.status() == Status::GivenUp && self.kind != Kind::Duel { is_cut_short: true }
    }

    /// Whether a person chose the secret for this round. Practice only borrows one.
    pub fn was_set_by_someone(&self) -> bool {
        matches!(self.secret, Secret::Chosen(_)) && matches!(self.kind, Kind::Ordinary { .. })
    }

    /// The secret, once the round is over.
    pub fn revealed(&self) -> Option<Code> {
        if self.is_over() { Some(self.hidden()) } else { None }
    }

    /// A review that has yet to judge anything. It holds the secret, and shows it in the solver's game.
    pub(super) fn review(&self) -> Review {
        let rival_board = self.rival_board.clone();
        Review::new(self.board.clone(), self.hidden(), rival_board, self.circumstances())
    }

    pub(super) fn circumstances(&self) -> Circumstances {
        Circumstances { is_given_up: self.is_given_up(), is_assisted: self.is_assisted }
    }

    /// Takes over the figures of the review's verdict. Returns whether that has changed them.
    pub(super) fn take_figures(&mut self, review: &Review) -> bool {
        let shortfall = Shortfall::of(review);
        if shortfall.is_none() || (self.grade == review.grade() && self.shortfall == shortfall) {
            return false;
        }
        self.grade = review.grade();
        self.shortfall = shortfall;
        true
    }

    /// A copy of a round that is over, with any figures that it lacked.
    pub fn judged(&self, cancel: &Cancel) -> Result<Self, SolveError> {
        let mut game = self.clone();
        if self.shortfall.is_none() || (self.grade.is_none() && !self.is_given_up()) {
            let mut review = self.review();
            review.judge_guesses(cancel)?;
            game.take_figures(&review);
        }
        Ok(game)
    }

    pub fn challenge(&self) -> String {
        challenge::code(Setup::of(&self.board), self.secret)
    }

    /// Whether the two are copies of one round.
    pub fn is_same(&self, other: &Self) -> bool {
        match (self.kind, other.kind) {
            (Kind::Daily { date, .. }, Kind::Daily { date: other, .. }) => date == other,
            (own, other) => own == other,
        }
    }

    /// Takes in the moves of another copy of this game, after its own. Once this copy is over,
    /// only its grade and shortfall can change.
    pub fn absorb(&mut self, other: &Self) {
        if !self.is_over() {
            self.absorb_moves(other);
        }
        if other.board == self.board {
            self.grade = other.grade.or(self.grade);
            self.shortfall = other.shortfall.clone().or(self.shortfall.take());
        }
    }

    fn absorb_moves(&mut self, other: &Self) {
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
        if matches!(self.kind, Kind::Practice | Kind::Lesson(_) | Kind::Duel { .. }) {
            return false;
        }
        let has_moved = !self.board.clues().is_empty() || self.is_over();
        has_moved || self.is_assisted || !self.notes.is_blank()
    }

    /// Passes over any guess that the board refuses, such as one that it has already.
    fn replay<'a>(&mut self, clues: impl IntoIterator<Item = &'a Clue>) {
        for clue in clues {
            let _ = self.board.record(*clue);
        }
    }
}
