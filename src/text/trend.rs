//! A player's progress in words: the guesses lost, the usual mistake and the best times.

use super::phrases::{count, duration};
use super::t;
use crate::modes::review::{MistakeKind, to_a_tenth};
use crate::stats::{BestTime, FEWEST_ROUNDS, Tendency, Trend};

/// Guesses lost, marked as in a review if they are an estimate.
pub fn loss(guesses: f64, is_estimate: bool) -> String {
    let mark = if is_estimate { "~" } else { "" };
    format!("{mark}{:.1}", to_a_tenth(guesses))
}

/// Says what will be shown, and when.
pub fn promise(trend: &Trend) -> String {
    t!("trend-promise", needed = FEWEST_ROUNDS, rounds = trend.rounds.len() + trend.pending)
}

pub fn verdict(trend: &Trend) -> Option<String> {
    let change = trend.change()?;
    let rounds = change.rounds;
    let recent = loss(change.recent, trend.is_estimate());
    let earlier = loss(change.earlier, trend.is_estimate());
    Some(match change.tendency {
        Tendency::Improving => {
            t!("trend-improving", recent = recent, rounds = rounds, earlier = earlier)
        }
        Tendency::Slipping => {
            t!("trend-slipping", recent = recent, rounds = rounds, earlier = earlier)
        }
        Tendency::Steady => t!("trend-steady", recent = recent, rounds = rounds, earlier = earlier),
    })
}

/// Names the most frequent recent mistake, or says that there is none.
pub fn habit(trend: &Trend) -> String {
    let Some(habit) = trend.habit() else { return t!("trend-no-habit") };
    t!("trend-habit", mistake = mistake(habit.mistake), times = habit.times, rounds = habit.rounds)
}

fn mistake(kind: MistakeKind) -> String {
    match kind {
        MistakeKind::RuledOutDigit => t!("habit-ruled-out-digit"),
        MistakeKind::RuledOutPlace => t!("habit-ruled-out-place"),
        MistakeKind::MovedDigit => t!("habit-moved-digit"),
        MistakeKind::MiscountedRepeats => t!("habit-miscounted-repeats"),
        MistakeKind::TooFewKept => t!("habit-too-few-kept"),
        MistakeKind::TooManyKept => t!("habit-too-many-kept"),
        MistakeKind::WrongExacts => t!("habit-wrong-exacts"),
        MistakeKind::ToldNothing => t!("habit-told-nothing"),
        MistakeKind::TooFewDigits => t!("habit-too-few-digits"),
        MistakeKind::OneAtATime => t!("habit-one-at-a-time"),
        MistakeKind::ThrownChance => t!("habit-thrown-chance"),
        MistakeKind::WeakChoice => t!("habit-weak-choice"),
        MistakeKind::GaveUp => t!("habit-gave-up"),
    }
}

pub fn pending(rounds: usize) -> String {
    t!("trend-pending", count = count(rounds as u64))
}

/// A line for each time, in columns.
pub fn best_times(times: &[BestTime]) -> Vec<String> {
    let mut rows = Vec::new();
    for (place, best) in (1..).zip(times) {
        rows.push([
            format!("{place}."),
            duration(best.time),
            t!("past-won", guesses = best.guesses),
            best.day.to_string(),
        ]);
    }
    super::records::columns(&rows)
}
