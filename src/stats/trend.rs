//! Whether the player is getting better, going by the guesses lost, which luck doesn't touch.

use super::RECENT;
use crate::modes::mistakes::RECENT_ROUNDS;
use crate::modes::review::{MistakeKind, Shortfall};

/// Fewer rounds than this show no trend.
pub const FEWEST_ROUNDS: usize = 5;
/// A change counts only from this many guesses on, and from this share of the larger loss.
const LEAST_CHANGE: f64 = 0.1;
const LEAST_SHARE_CHANGED: f64 = 0.15;

/// The unaided rounds under one set of rules that were played to their end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trend {
    /// Those that have been judged, oldest first.
    pub rounds: Vec<Shortfall>,
    /// How many are yet to be judged.
    pub pending: usize,
}

/// The average guesses lost in the latest rounds, against that in as many before them.
pub struct TrendChange {
    pub rounds: usize,
    pub recent: f64,
    pub earlier: f64,
    pub tendency: Tendency,
}

/// Which way a player's losses are going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tendency {
    Improving,
    Steady,
    Slipping,
}

/// A mistake that was the costliest in `times` of the latest `rounds`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habit {
    pub mistake: MistakeKind,
    pub times: usize,
    pub rounds: usize,
}

impl Tendency {
    /// Compares the losses of two runs of rounds, each of at least two. A change that is small,
    /// or within two standard errors, may be noise.
    pub fn between(earlier: &[f64], recent: &[f64]) -> Self {
        let change = mean(recent) - mean(earlier);
        let noise = 2.0 * (variance_of_mean(earlier) + variance_of_mean(recent)).sqrt();
        let small = LEAST_CHANGE.max(LEAST_SHARE_CHANGED * mean(earlier).max(mean(recent)));
        if change.abs() <= noise.max(small) {
            return Self::Steady;
        }
        if change < 0.0 { Self::Improving } else { Self::Slipping }
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn variance_of_mean(values: &[f64]) -> f64 {
    let mean = mean(values);
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    squares / (values.len() * (values.len() - 1)) as f64
}

impl Trend {
    /// Whether there will be a trend, once every round is judged.
    pub fn has_enough_rounds(&self) -> bool {
        self.rounds.len() + self.pending >= FEWEST_ROUNDS
    }

    pub fn is_ready(&self) -> bool {
        self.rounds.len() >= FEWEST_ROUNDS
    }

    pub fn is_estimate(&self) -> bool {
        self.rounds.iter().any(|round| round.is_estimate)
    }

    pub fn latest(&self, most: usize) -> &[Shortfall] {
        &self.rounds[self.rounds.len().saturating_sub(most)..]
    }

    pub fn average(&self) -> Option<f64> {
        average_loss(&self.rounds)
    }

    pub fn change(&self) -> Option<TrendChange> {
        if !self.is_ready() {
            return None;
        }
        let rounds = RECENT.min(self.rounds.len() / 2);
        let (earlier, recent) = self.latest(2 * rounds).split_at(rounds);
        let losses = |run: &[Shortfall]| Vec::from_iter(run.iter().map(Shortfall::guesses));
        Some(TrendChange {
            rounds,
            recent: average_loss(recent)?,
            earlier: average_loss(earlier)?,
            tendency: Tendency::between(&losses(earlier), &losses(recent)),
        })
    }

    /// Of the habits that recent advice has named, the one that has lost most. Of equals, it is the one made last.
    pub fn habit(&self) -> Option<Habit> {
        if !self.is_ready() {
            return None;
        }
        let latest = self.latest(RECENT_ROUNDS);
        let mistakes = Vec::from_iter(latest.iter().filter_map(|round| round.habit));
        let times = |mistake| mistakes.iter().filter(|made| **made == mistake).count();
        let lost_through = |mistake: &MistakeKind| -> u64 {
            latest.iter().map(|round| round.lost_through(*mistake)).sum()
        };
        let mistake = mistakes.iter().copied().max_by_key(lost_through)?;
        Some(Habit { mistake, times: times(mistake), rounds: latest.len() })
    }

    /// The average loss of each run of `window` rounds, oldest first.
    pub fn running_average(&self, window: usize) -> Vec<f64> {
        let mut sum = 0.0;
        let mut sums = vec![sum];
        for round in &self.rounds {
            sum += round.guesses();
            sums.push(sum);
        }
        sums.windows(window + 1).map(|run| (run[window] - run[0]) / window as f64).collect()
    }
}

fn average_loss(rounds: &[Shortfall]) -> Option<f64> {
    if rounds.is_empty() {
        return None;
    }
    // Whole thousandths add up exactly, so equal losses give equal averages.
    let thousandths: u64 = rounds.iter().map(|round| u64::from(round.thousandths)).sum();
    Some(thousandths as f64 / (1000 * rounds.len()) as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::modes::review::Mistake;

    fn round(thousandths: u32, habit: Option<MistakeKind>) -> Shortfall {
        let mistakes = Vec::from_iter(habit.map(|kind| Mistake { row: 0, kind, thousandths }));
        Shortfall { thousandths, is_estimate: false, habit, mistakes }
    }

    #[test]
    fn noise_makes_no_trend() {
        let between = Tendency::between;
        assert_eq!(between(&[2.7, 2.7, 2.7], &[2.6, 2.6, 2.6]), Tendency::Steady);
        assert_eq!(between(&[0.1, 2.0, 0.9], &[0.0, 1.2, 0.3]), Tendency::Steady);
        assert_eq!(between(&[2.7, 2.2, 3.0], &[0.4, 0.9, 0.1]), Tendency::Improving);
        assert_eq!(between(&[0.1, 0.2, 0.0], &[0.9, 0.7, 1.2]), Tendency::Slipping);
    }

    #[test]
    fn the_running_average_is_that_of_each_run() {
        let rounds = [1000, 0, 500, 2500, 0].map(|lost| round(lost, None)).to_vec();
        let trend = Trend { rounds, pending: 0 };
        assert_eq!(trend.running_average(2), [0.5, 0.25, 1.5, 1.25]);
    }

    #[test]
    fn the_habit_is_the_mistake_that_has_cost_most() {
        let mut rounds = vec![round(2700, Some(MistakeKind::MovedDigit)); 3];
        rounds.extend(vec![round(300, Some(MistakeKind::WeakChoice)); 13]);
        let habit = Habit { mistake: MistakeKind::MovedDigit, times: 3, rounds: 16 };
        assert_eq!(Trend { rounds, pending: 0 }.habit(), Some(habit));
    }

    #[test]
    fn the_habit_is_recent_and_the_later_of_equals() {
        let mut rounds = vec![round(500, Some(MistakeKind::WeakChoice)); 30];
        rounds.extend(vec![round(500, Some(MistakeKind::MovedDigit)); 7]);
        rounds.extend(vec![round(500, Some(MistakeKind::TooFewKept)); 7]);
        rounds.extend(vec![round(0, None); 3]);
        let habit = Habit { mistake: MistakeKind::TooFewKept, times: 7, rounds: 20 };
        assert_eq!(Trend { rounds, pending: 0 }.habit(), Some(habit));
    }
}
