//! What the coach makes of a whole round. Its words, marks, lesson and practice all read this.

use itertools::Itertools;

use super::{Fault, LossAndLuck, MistakeKind, Turn};
use crate::coach::NOTABLE_LOSS;

/// No round under this grade is praised.
const LEAST_PRAISED: u8 = 90;

/// How a round was played.
#[derive(Clone, Debug, PartialEq)]
pub struct RoundVerdict {
    /// The average skill, rounded down. A round that was given up has none, since its hardest
    /// guesses were never made.
    pub grade: Option<u8>,
    pub loss_and_luck: LossAndLuck,
    pub summary: Summary,
    /// The rows of every habit that cost enough for advice, in order.
    pub mistakes: Vec<usize>,
    pub did_all_fit: bool,
}

/// The one thing to say of a round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Summary {
    Advice(Takeaway),
    /// The player took the coach's guesses, and so earned neither praise nor blame.
    Hinted,
    Flawless,
    WellPlayed,
    /// No habit cost enough to name, but too much was lost for praise.
    SmallLosses,
}

/// The habit that cost most.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Takeaway {
    pub kind: MistakeKind,
    /// The row in which it cost most, or the last row if the fault was to give up.
    pub row: usize,
    /// What all its guesses lost together.
    pub lost: f64,
}

/// What a verdict goes by, besides the guesses.
#[derive(Clone, Copy, Debug)]
pub struct Circumstances {
    pub is_given_up: bool,
    pub is_assisted: bool,
}

impl RoundVerdict {
    /// `None` for a round without a guess.
    pub fn of(turns: &[Turn], circumstances: Circumstances) -> Option<Self> {
        let accounts = turns.iter().map(|turn| turn.loss_and_luck);
        let loss_and_luck = accounts.reduce(LossAndLuck::followed_by)?;
        let skill: usize = turns.iter().map(|turn| usize::from(turn.skill)).sum();
        let average_skill = (skill / turns.len()) as u8;

        let habits = costly_habits(turns);
        let costliest = habits.iter().copied().reduce(costlier);
        let is_mistake = |turn: &Turn| habits.iter().any(|habit| kind_of(turn) == Some(habit.kind));
        // A hint before the first guess doesn't make a round assisted, so that guess is left out.
        let later_turns = &turns[usize::from(turns.len() > 1)..];
        let summary = if let Some(habit) = costliest {
            Summary::Advice(habit)
        } else if circumstances.is_given_up {
            Summary::Advice(Takeaway { kind: MistakeKind::GaveUp, row: turns.len() - 1, lost: 0.0 })
        } else if circumstances.is_assisted && later_turns.iter().all(|turn| turn.is_hinted) {
            Summary::Hinted
        } else if loss_and_luck.is_flawless() && !loss_and_luck.is_estimate {
            Summary::Flawless
        } else if average_skill >= LEAST_PRAISED {
            Summary::WellPlayed
        } else {
            Summary::SmallLosses
        };
        Some(Self {
            grade: if circumstances.is_given_up { None } else { Some(average_skill) },
            loss_and_luck,
            summary,
            mistakes: turns.iter().positions(is_mistake).collect(),
            did_all_fit: turns.iter().all(|turn| turn.fits),
        })
    }

    pub fn takeaway(&self) -> Option<Takeaway> {
        let Summary::Advice(takeaway) = self.summary else { return None };
        Some(takeaway)
    }
}

fn kind_of(turn: &Turn) -> Option<MistakeKind> {
    turn.fault.as_ref().map(Fault::kind)
}

/// The earlier wins a tie.
fn costlier(earlier: Takeaway, later: Takeaway) -> Takeaway {
    if later.lost > earlier.lost { later } else { earlier }
}

/// The habits that are worth advice, in the order in which they first showed.
fn costly_habits(turns: &[Turn]) -> Vec<Takeaway> {
    let mut habits = Vec::new();
    for kind in turns.iter().filter_map(kind_of).unique() {
        let rows = turns.iter().positions(|turn| kind_of(turn) == Some(kind)).collect_vec();
        let alone =
            |row: &usize| Takeaway { kind, row: *row, lost: turns[*row].loss_and_luck.lost };
        let lost = rows.iter().map(|row| alone(row).lost).sum();
        let has_thrown_a_chance = rows.iter().any(|row| turns[*row].thrown_chance().is_some());
        if lost >= NOTABLE_LOSS || has_thrown_a_chance {
            let worst = rows.iter().map(alone).reduce(costlier);
            habits.extend(worst.map(|worst| Takeaway { lost, ..worst }));
        }
    }
    habits
}
