//! The lines of the list of past games.

use std::fmt;

use bulls_and_cows::Rules;
use itertools::Itertools;
use jiff::Timestamp;
use jiff::civil::{Date, DateTime};

use super::{DuelResult, Outcome, PuzzleResult};
use crate::modes::duel::Interruption;

/// When a game began.
#[derive(Clone, Copy, Debug)]
pub struct StartTime {
    pub instant: Timestamp,
    /// What the player's clock showed then.
    pub local: DateTime,
}

/// What the list says of a round.
#[derive(Clone, Debug)]
pub struct RoundSummary {
    pub outcome: Outcome,
    pub number: i64,
    pub daily: Option<Date>,
    pub started: StartTime,
}

/// What the list says of a duel that is over.
#[derive(Clone, Debug)]
pub struct DuelSummary {
    pub result: DuelResult,
    pub unfinished: Option<Interruption>,
    pub number: i64,
    pub rules: Rules,
    pub started: StartTime,
}

/// What the list says of a puzzle that is over.
#[derive(Clone, Debug)]
pub struct PuzzleSummary {
    pub result: PuzzleResult,
    pub is_second_try: bool,
    pub can_be_retried: bool,
    pub number: i64,
    pub rules: Rules,
    pub started: StartTime,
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
            Self::Round(round) => round.outcome.rules,
            Self::Duel(duel) => duel.rules,
            Self::Puzzle(puzzle) => puzzle.rules,
        }
    }

    pub fn can_be_retried(&self) -> bool {
        matches!(self, Self::Puzzle(puzzle) if puzzle.can_be_retried)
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
