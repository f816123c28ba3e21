//! What past games add up to.

mod backlog;
mod calendar;
mod daily;
mod par;
mod past;
mod puzzles;
mod trend;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use bulls_and_cows::{Rules, Status};
use jiff::civil::Date;

pub use calendar::{Calendar, DayResult};
pub use daily::{DailyResult, DailyStreak};
pub use par::{SolverAverage, leaves_little_chance, solver_average};
pub use past::{DuelSummary, GameLabel, PastGame, PuzzleSummary, RoundSummary, StartTime};
pub use puzzles::PuzzleRecord;
pub use trend::{FEWEST_ROUNDS, Tendency, Trend};

use crate::modes::duel::{Opponent, Tally, Verdict};
use crate::modes::lesson::Course;

/// How many of the latest wins make the recent average.
pub const RECENT: usize = 10;
/// How many times the table of the best holds.
const BEST_TIMES: usize = 5;
/// A round that is left with no more guesses than this has no bad result to dodge.
const FALSE_START: usize = 2;

impl RoundSummary {
    /// Whether it can be judged. Giving up skips the hardest guesses.
    fn is_played_out(&self) -> bool {
        matches!(self.status, Status::Won | Status::Lost)
    }

    /// Whether it belongs to the record of its rules.
    fn is_on_record(&self) -> bool {
        !self.is_chosen && !self.is_secret_seen
    }

    /// Hints would flatter a trend.
    fn is_plotted(&self) -> bool {
        self.is_played_out() && !self.is_assisted && self.is_on_record()
    }

    /// The round as a best time, if it is an unaided win that was quicker than `to_beat`.
    fn timed_win(&self, to_beat: Duration) -> Option<BestTime> {
        if self.status != Status::Won || self.is_assisted || self.time >= to_beat {
            return None;
        }
        let day = self.started.local().date();
        Some(BestTime { time: self.time, number: self.number, guesses: self.guesses, day })
    }
}

/// One of the quickest unaided wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestTime {
    pub time: Duration,
    pub number: i64,
    pub guesses: usize,
    pub day: Date,
}

/// What the rounds of one kind add up to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// How many rounds were finished.
    pub played: u64,
    /// How many rounds were left for a later one. Until finished, they weigh as losses.
    pub abandoned: u64,
    pub streak: u64,
    pub best_streak: u64,
    /// The guesses of each win, oldest first.
    pub wins: Vec<usize>,
    /// The grade of each round that has one, oldest first.
    pub grades: Vec<usize>,
}

/// The average grade of the latest rounds, against that of as many before them.
pub struct Progress {
    pub rounds: usize,
    pub recent: f64,
    pub earlier: f64,
    pub tendency: Tendency,
}

impl Record {
    fn add(&mut self, round: &RoundSummary) {
        if round.status == Status::Playing {
            self.abandoned += 1;
        } else {
            self.played += 1;
        }
        if round.status == Status::Won {
            self.wins.push(round.guesses);
            self.streak += 1;
            self.best_streak = self.best_streak.max(self.streak);
        } else {
            self.streak = 0;
        }
        if let Some(grade) = round.grade {
            self.grades.push(grade.into());
        }
    }

    /// The rounds won, lost and abandoned. The win rate is a share of these.
    pub fn begun(&self) -> u64 {
        self.played + self.abandoned
    }

    /// The finished rounds that were not won, given up or not.
    pub fn lost(&self) -> u64 {
        self.played - self.wins.len() as u64
    }

    pub fn is_empty(&self) -> bool {
        self.begun() == 0
    }

    /// The share of rounds won, to the nearest percent. It is 100 only if every round was won.
    pub fn win_rate(&self) -> Option<u64> {
        if self.is_empty() {
            return None;
        }
        let wins = self.wins.len() as u64;
        let rounds = self.begun();
        let percent = (100 * wins + rounds / 2) / rounds;
        Some(if wins < rounds { percent.min(99) } else { percent })
    }

    /// The fewest guesses of any win.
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

    /// `None` until there are two grades on each side to compare.
    pub fn progress(&self) -> Option<Progress> {
        let rounds = RECENT.min(self.grades.len() / 2);
        if rounds < 2 {
            return None;
        }
        let compared = &self.grades[self.grades.len() - 2 * rounds..];
        let (earlier, recent) = compared.split_at(rounds);
        // A point of the grade is a hundredth of a guess on each row, and a round has about five.
        let losses = |grades: &[usize]| {
            Vec::from_iter(grades.iter().map(|grade| (100 - grade) as f64 / 20.0))
        };
        let tendency = Tendency::between(&losses(earlier), &losses(recent));
        Some(Progress { rounds, recent: mean(recent)?, earlier: mean(earlier)?, tendency })
    }

    /// The guesses of the latest wins, oldest first.
    pub fn latest(&self, most: usize) -> &[usize] {
        &self.wins[self.wins.len().saturating_sub(most)..]
    }

    /// The wins in each number of guesses that has any.
    pub fn histogram(&self) -> BTreeMap<usize, u64> {
        let mut histogram = BTreeMap::new();
        for guesses in &self.wins {
            *histogram.entry(*guesses).or_default() += 1;
        }
        histogram
    }
}

fn mean(values: &[usize]) -> Option<f64> {
    if values.is_empty() {
        return None;
    }
    let sum: usize = values.iter().sum();
    Some(sum as f64 / values.len() as f64)
}

/// The records under one set of rules. Rounds with help are kept apart from those without.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleSetStats {
    pub rules: Rules,
    pub unassisted: Record,
    pub assisted: Record,
    pub trend: Trend,
    /// The quickest comes first and, of equals, the earlier.
    pub best_times: Vec<BestTime>,
}

impl RuleSetStats {
    fn new(rules: Rules) -> Self {
        Self {
            rules,
            unassisted: Record::default(),
            assisted: Record::default(),
            trend: Trend::default(),
            best_times: Vec::new(),
        }
    }

    fn add(&mut self, round: &RoundSummary) {
        if round.is_assisted {
            self.assisted.add(round);
        } else {
            self.unassisted.add(round);
        }
        if round.is_plotted() {
            match &round.shortfall {
                Some(shortfall) => self.trend.rounds.push(shortfall.clone()),
                None => self.trend.pending += 1,
            }
        }
        let to_beat = self.best_times.get(BEST_TIMES - 1).map_or(Duration::MAX, |last| last.time);
        if let Some(win) = round.timed_win(to_beat) {
            let place = self.best_times.partition_point(|best| best.time <= win.time);
            self.best_times.insert(place, win);
            self.best_times.truncate(BEST_TIMES);
        }
    }
}

/// The records of each set of rules, the most recently played first.
fn rule_sets(rounds: &[RoundSummary]) -> Vec<RuleSetStats> {
    let in_hand = rounds.iter().rposition(RoundSummary::is_on_record);
    let mut by_rules = BTreeMap::new();
    for (index, round) in rounds.iter().enumerate() {
        if !round.is_on_record() {
            continue;
        }
        let is_excused = Some(index) == in_hand || round.guesses <= FALSE_START;
        if round.status == Status::Playing && is_excused {
            continue;
        }
        let (last_played, set) = by_rules
            .entry(round.setup.rules)
            .or_insert_with(|| (index, RuleSetStats::new(round.setup.rules)));
        *last_played = index;
        set.add(round);
    }
    let mut sets = Vec::from_iter(by_rules.into_values());
    sets.sort_by_key(|(last_played, _)| Reverse(*last_played));
    sets.into_iter().map(|(_, set)| set).collect()
}

/// Everything that the statistics show.
#[derive(Debug, Default)]
pub struct Stats {
    /// The most recently played rules come first.
    pub rule_sets: Vec<RuleSetStats>,
    pub daily: DailyStreak,
    /// How many rounds can be resumed.
    pub unfinished: usize,
    pub puzzles: Vec<PuzzleSummary>,
    pub course: Course,
    pub duels: Vec<DuelSummary>,
    /// The finished rounds whose secret a person chose.
    pub chosen: Record,
    /// What the rule sets are added up from, again whenever more rounds have been judged.
    pub rounds: Vec<RoundSummary>,
}

impl Stats {
    /// `rounds` are in the order in which they began.
    pub fn new(rounds: Vec<RoundSummary>, daily: DailyStreak) -> Self {
        let mut unfinished = 0;
        let mut chosen = Record::default();
        for round in &rounds {
            if round.status == Status::Playing {
                unfinished += 1;
            } else if round.is_chosen && !round.is_secret_seen {
                chosen.add(round);
            }
        }
        Self { rule_sets: rule_sets(&rounds), daily, unfinished, chosen, rounds, ..Self::default() }
    }

    fn records(&self) -> impl Iterator<Item = &Record> {
        self.rule_sets.iter().flat_map(|set| [&set.unassisted, &set.assisted])
    }

    pub fn played(&self) -> u64 {
        self.records().map(|record| record.played).sum()
    }

    pub fn begun(&self) -> u64 {
        self.records().map(Record::begun).sum()
    }

    pub fn won(&self) -> u64 {
        self.records().map(|record| record.wins.len() as u64).sum()
    }

    fn counted_duels(&self) -> impl DoubleEndedIterator<Item = &DuelSummary> {
        self.duels.iter().filter(|duel| !duel.is_secret_seen)
    }

    pub fn against(&self, opponent: Opponent) -> Tally {
        let mut tally = Tally::default();
        for duel in self.counted_duels() {
            if duel.opponent == opponent
                && let Some(verdict) = duel.verdict
            {
                tally = tally.with(verdict);
            }
        }
        tally
    }

    /// How many duels ended with no result. Only those over the network can.
    pub fn unfinished_against(&self, opponent: Opponent) -> usize {
        let against = self.duels.iter().filter(|duel| duel.opponent == opponent);
        against.filter(|duel| duel.verdict == Some(Verdict::Unfinished)).count()
    }

    /// How many duels were left for a later one. As with rounds, the latest is only in hand.
    pub fn abandoned_against(&self, opponent: Opponent) -> usize {
        let earlier = self.counted_duels().rev().skip(1);
        earlier.filter(|duel| duel.opponent == opponent && duel.verdict.is_none()).count()
    }

    /// How many games of any kind can be resumed.
    pub fn resumable(&self) -> usize {
        let duels = self.duels.iter().filter(|duel| duel.verdict.is_none());
        let puzzles = self.puzzles.iter().filter(|puzzle| puzzle.attempt.ending.is_none());
        self.unfinished + duels.count() + puzzles.count()
    }

    pub fn has_past_games(&self) -> bool {
        !self.rounds.is_empty() || !self.duels.is_empty() || !self.puzzles.is_empty()
    }
}
