//! The lines of the list of past games.

use std::fmt;

use bulls_and_cows::Rules;
use itertools::Itertools;
use jiff::Timestamp;
use jiff::civil::{Date, DateTime};

use super::{DuelResult, Outcome};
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

/// A line in the list of past games.
#[derive(Clone, Debug)]
pub enum PastGame {
    Round(RoundSummary),
    Duel(DuelSummary),
}

impl PastGame {
    /// Sets duels among rounds by time. Each kind keeps its order, even if the clock was put back.
    pub fn in_order(rounds: Vec<RoundSummary>, duels: Vec<DuelSummary>) -> Vec<Self> {
        let rounds = rounds.into_iter().map(Self::Round);
        let duels = duels.into_iter().map(Self::Duel);
        let is_first =
            |round: &Self, duel: &Self| round.started().instant <= duel.started().instant;
        rounds.merge_by(duels, is_first).collect()
    }

    pub fn started(&self) -> StartTime {
        match self {
            Self::Round(round) => round.started,
            Self::Duel(duel) => duel.started,
        }
    }

    pub fn label(&self) -> GameLabel {
        match self {
            Self::Round(round) => GameLabel::Round(round.number),
            Self::Duel(duel) => GameLabel::Duel(duel.number),
        }
    }
}

/// What `bulls review` calls a game: `12` for a round, and `d12` for a duel. Each kind is numbered
/// from 1, in the order in which its games were first saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameLabel {
    Round(i64),
    Duel(i64),
}

impl GameLabel {
    pub fn parse(text: &str) -> Option<Self> {
        match text.strip_prefix(['d', 'D']) {
            Some(number) => number.trim().parse().ok().map(Self::Duel),
            None => text.parse().ok().map(Self::Round),
        }
    }
}

impl fmt::Display for GameLabel {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Round(number) => number.fmt(formatter),
            Self::Duel(number) => formatter.pad(&format!("d{number}")),
        }
    }
}
