//! The lines of the list of past games.

use std::fmt;
use std::time::Duration;

use bulls_and_cows::{Rules, Status};
use itertools::Itertools;
use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::Offset;

use crate::modes::duel::{Interruption, Opponent, Verdict};
use crate::modes::puzzle::Attempt;
use crate::modes::review::Shortfall;
use crate::modes::round::Game;
use crate::setup::Setup;

/// When a game began, and in which time zone.
#[derive(Clone, Copy, Debug)]
pub struct StartTime {
    pub instant: Timestamp,
    pub offset: Offset,
}

impl StartTime {
    /// What the player's clock showed then.
    pub fn local(self) -> DateTime {
        self.offset.to_datetime(self.instant)
    }
}

/// What the list and the statistics need of a round.
#[derive(Clone, Debug)]
pub struct RoundSummary {
    pub number: i64,
    pub started: StartTime,
    pub setup: Setup,
    pub status: Status,
    pub guesses: usize,
    pub time: Duration,
    pub daily: Option<Date>,
    pub is_assisted: bool,
    /// Whether a person chose the secret.
    pub is_chosen: bool,
    pub is_secret_seen: bool,
    pub grade: Option<u8>,
    pub shortfall: Option<Shortfall>,
}

impl RoundSummary {
    pub fn of(game: &Game, number: i64, started: StartTime) -> Self {
        Self {
            number,
            started,
            setup: Setup::of(&game.board),
            status: game.board.status(),
            guesses: game.board.clues().len(),
            time: game.elapsed,
            daily: game.daily_date(),
            is_assisted: game.is_assisted,
            is_chosen: game.was_set_by_someone(),
            is_secret_seen: game.is_secret_seen,
            grade: game.grade,
            shortfall: game.shortfall.clone(),
        }
    }
}

/// What they need of a duel.
#[derive(Clone, Debug)]
pub struct DuelSummary {
    pub number: i64,
    pub started: StartTime,
    pub setup: Setup,
    pub opponent: Opponent,
    /// A duel that can be resumed has none.
    pub verdict: Option<Verdict>,
    pub unfinished: Option<Interruption>,
    pub is_secret_seen: bool,
}

/// What they need of a puzzle.
#[derive(Clone, Debug)]
pub struct PuzzleSummary {
    pub number: i64,
    pub started: StartTime,
    pub attempt: Box<Attempt>,
}

/// A line in the list of past games.
#[derive(Clone, Debug)]
pub enum PastGame {
    Round(RoundSummary),
    Duel(DuelSummary),
    Puzzle(PuzzleSummary),
}

impl PastGame {
    /// Merges the kinds by time. Each keeps its order, even if the clock was put back.
    pub fn in_order(
        rounds: Vec<RoundSummary>,
        duels: Vec<DuelSummary>,
        puzzles: Vec<PuzzleSummary>,
    ) -> Vec<Self> {
        let rounds = rounds.into_iter().map(Self::Round);
        let duels = duels.into_iter().map(Self::Duel);
        let puzzles = puzzles.into_iter().map(Self::Puzzle);
        let is_first = |one: &Self, other: &Self| one.started().instant <= other.started().instant;
        rounds.merge_by(duels, is_first).merge_by(puzzles, is_first).collect()
    }

    pub fn started(&self) -> StartTime {
        match self {
            Self::Round(round) => round.started,
            Self::Duel(duel) => duel.started,
            Self::Puzzle(puzzle) => puzzle.started,
        }
    }

    pub fn rules(&self) -> Rules {
        match self {
            Self::Round(round) => round.setup.rules,
            Self::Duel(duel) => duel.setup.rules,
            Self::Puzzle(puzzle) => puzzle.attempt.rules,
        }
    }

    pub fn can_be_resumed(&self) -> bool {
        match self {
            Self::Round(round) => round.status == Status::Playing,
            Self::Duel(duel) => duel.verdict.is_none(),
            Self::Puzzle(puzzle) => puzzle.attempt.ending.is_none(),
        }
    }

    pub fn can_be_retried(&self) -> bool {
        matches!(self, Self::Puzzle(puzzle) if puzzle.attempt.can_be_retried())
    }

    pub fn label(&self) -> GameLabel {
        match self {
            Self::Round(round) => GameLabel::Round(round.number),
            Self::Duel(duel) => GameLabel::Duel(duel.number),
            Self::Puzzle(puzzle) => GameLabel::Puzzle(puzzle.number),
        }
    }
}

/// What `bulls review` calls a game: `12` for a round, `d12` for a duel and `p12` for a puzzle.
/// Each kind is numbered from 1, in the order in which its games were first saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameLabel {
    Round(i64),
    Duel(i64),
    Puzzle(i64),
}

impl GameLabel {
    pub fn parse(text: &str) -> Option<Self> {
        if let Some(number) = text.strip_prefix(['d', 'D']) {
            return number.trim().parse().ok().map(Self::Duel);
        }
        if let Some(number) = text.strip_prefix(['p', 'P']) {
            return number.trim().parse().ok().map(Self::Puzzle);
        }
        text.parse().ok().map(Self::Round)
    }
}

impl fmt::Display for GameLabel {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Round(number) => number.fmt(formatter),
            Self::Duel(number) => formatter.pad(&format!("d{number}")),
            Self::Puzzle(number) => formatter.pad(&format!("p{number}")),
        }
    }
}
