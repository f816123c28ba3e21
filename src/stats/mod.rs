//! What past games add up to.

mod daily;
mod par;
mod puzzles;

use std::collections::BTreeMap;

use bulls_and_cows::{Rules, Status};
use jiff::civil::{Date, DateTime};

pub use daily::{DailyResult, DailyStreak};
pub use par::solver_average;
pub use puzzles::{PuzzleRecord, PuzzleResult};

use crate::modes::duel::{Opponent, Tally, Verdict};
use crate::modes::lesson::Course;

/// How many of the latest wins make the recent average.
pub const RECENT: usize = 10;

/// All that statistics need to know of a round.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    pub rules: Rules,
    pub status: Status,
    pub guesses: usize,
    pub is_assisted: bool,
    pub grade: Option<u8>,
    /// Whether a person chose the secret.
    pub is_chosen: bool,
}

/// A line in the list of past rounds.
#[derive(Clone, Debug)]
pub struct Summary {
    pub outcome: Outcome,
    /// From 1, in the order in which rounds began.
    pub number: i64,
    pub daily: Option<Date>,
    /// As the player's clock showed it then.
    pub started: DateTime,
}

/// The rounds of one kind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// Finished rounds.
    pub played: u64,
    /// Rounds that were left for a later one. Until finished, they weigh as losses.
    pub abandoned: u64,
    pub streak: u64,
    pub best_streak: u64,
    /// The guesses of each win, oldest first.
    pub wins: Vec<usize>,
    /// Of the rounds that have one, oldest first.
    pub grades: Vec<usize>,
}

/// The average grade of the latest rounds, against that of as many before them.
pub struct Progress {
    pub rounds: usize,
    pub recent: f64,
    pub earlier: f64,
}

impl Record {
    fn add(&mut self, round: &Outcome) {
        match round.status {
            Status::Playing => self.abandoned += 1,
            _ => self.played += 1,
        }
        let is_win = round.status == Status::Won;
        self.wins.extend(is_win.then_some(round.guesses));
        self.grades.extend(round.grade.map(usize::from));
        self.streak = if is_win { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }

    pub fn is_empty(&self) -> bool {
        self.played + self.abandoned == 0
    }

    /// In percent. 100 means all.
    pub fn win_rate(&self) -> Option<u64> {
        let (wins, rounds) = (self.wins.len() as u64, self.played + self.abandoned);
        Some((100 * wins + rounds / 2).checked_div(rounds)?.min(if wins < rounds {
            99
        } else {
            100
        }))
    }

    pub fn best(&self) -> Option<usize> {
        self.wins.iter().copied().min()
    }

    pub fn average(&self) -> Option<f64> {
        mean(&self.wins)
    }

    pub fn recent_average(&self) -> Option<f64> {
        mean(self.latest(RECENT))
    }

    pub fn grade(&self) -> Option<f64> {
        mean(&self.grades)
    }

    pub fn progress(&self) -> Option<Progress> {
        let rounds = Some(RECENT.min(self.grades.len() / 2)).filter(|rounds| *rounds > 1)?;
        let (earlier, recent) = self.grades[self.grades.len() - 2 * rounds..].split_at(rounds);
        Some(Progress { rounds, recent: mean(recent)?, earlier: mean(earlier)? })
    }

    pub fn latest(&self, most: usize) -> &[usize] {
        &self.wins[self.wins.len().saturating_sub(most)..]
    }

    /// The wins in each number of guesses that has any.
    pub fn histogram(&self) -> BTreeMap<usize, u64> {
        let mut histogram = BTreeMap::new();
        self.wins.iter().for_each(|guesses| *histogram.entry(*guesses).or_default() += 1);
        histogram
    }
}

fn mean(values: &[usize]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<usize>() as f64 / values.len() as f64)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleSetStats {
    pub rules: Rules,
    pub unassisted: Record,
    pub assisted: Record,
}

#[derive(Debug, Default)]
pub struct Stats {
    /// The most recently played first.
    pub rule_sets: Vec<RuleSetStats>,
    pub daily: DailyStreak,
    /// Every round that can be resumed.
    pub unfinished: usize,
    pub puzzles: Vec<PuzzleResult>,
    pub course: Course,
    pub duels: Vec<(Opponent, Verdict)>,
    /// The finished rounds whose secret a person chose.
    pub chosen: Record,
}

impl Stats {
    /// `rounds` are in the order in which they began.
    pub fn new(rounds: &[Outcome], daily: DailyStreak) -> Self {
        let (mut by_rules, mut chosen) = (BTreeMap::new(), Record::default());
        let last = rounds.iter().rposition(|round| !round.is_chosen);
        for (index, round) in rounds.iter().enumerate() {
            // The round in hand is not abandoned, and one without a guess has nothing to dodge.
            if round.status == Status::Playing
                && (Some(index) == last || round.guesses == 0 || round.is_chosen)
            {
                continue;
            }
            if round.is_chosen {
                chosen.add(round);
                continue;
            }
            let (latest, [unassisted, assisted]): &mut (usize, [Record; 2]) =
                by_rules.entry(round.rules).or_default();
            *latest = index;
            if round.is_assisted { assisted } else { unassisted }.add(round);
        }
        let mut sets = Vec::from_iter(by_rules);
        sets.sort_by_key(|(_, (latest, _))| std::cmp::Reverse(*latest));
        let rule_sets = sets.into_iter().map(|(rules, (_, [unassisted, assisted]))| RuleSetStats {
            rules,
            unassisted,
            assisted,
        });
        let unfinished = rounds.iter().filter(|round| round.status == Status::Playing).count();
        Self { rule_sets: rule_sets.collect(), daily, unfinished, chosen, ..Self::default() }
    }

    fn records(&self) -> impl Iterator<Item = &Record> {
        self.rule_sets.iter().flat_map(|set| [&set.unassisted, &set.assisted])
    }

    pub fn played(&self) -> u64 {
        self.records().map(|record| record.played).sum()
    }

    pub fn won(&self) -> u64 {
        self.records().map(|record| record.wins.len() as u64).sum()
    }

    pub fn against(&self, opponent: Opponent) -> Tally {
        let duels = self.duels.iter().filter(|(own, _)| *own == opponent);
        duels.fold(Tally::default(), |tally, (_, verdict)| tally.with(*verdict))
    }

    pub fn has_rounds(&self) -> bool {
        self.played() + self.chosen.played > 0 || self.unfinished > 0
    }
}
