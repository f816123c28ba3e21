//! What was wrong with a guess that did worse than the hint.

use bulls_and_cows::{Clue, Code, Digit};
use itertools::Itertools;
use strum::{IntoStaticStr, VariantArray};

use crate::coach::{Candidates, Contradiction, Cost, Position, contradictions};
use crate::reason::Spots;
use crate::setup::codes::right_digits;

/// A habit that costs guesses. The ways to break a row come first, from the easiest to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
pub enum MistakeKind {
    /// It used a digit of a row that had nothing right.
    #[strum(serialize = "ruled-out-digit")]
    RuledOutDigit,
    /// It left a digit in its place from a row that had nothing exact.
    #[strum(serialize = "ruled-out-place")]
    RuledOutPlace,
    /// It moved a digit of a row that had nothing misplaced.
    #[strum(serialize = "moved-digit")]
    MovedDigit,
    /// It kept the wrong number of a row's digits, and one of those kept is repeated.
    #[strum(serialize = "miscounted-repeats")]
    MiscountedRepeats,
    /// It kept fewer of a row's digits than were right.
    #[strum(serialize = "too-few-kept")]
    TooFewKept,
    /// It kept more of a row's digits than were right.
    #[strum(serialize = "too-many-kept")]
    TooManyKept,
    /// It left more or fewer of a row's digits in place than were exact.
    #[strum(serialize = "wrong-exacts")]
    WrongExacts,
    /// Its score was certain beforehand.
    #[strum(serialize = "told-nothing")]
    ToldNothing,
    /// It tried fewer digits that no row had tried than it could have.
    #[strum(serialize = "too-few-digits")]
    TooFewDigits,
    /// It fit, and could rule out no code but itself.
    #[strum(serialize = "one-at-a-time")]
    OneAtATime,
    /// It lowered the chance of winning within the limit.
    #[strum(serialize = "thrown-chance")]
    ThrownChance,
    /// It was the weaker choice, for none of the reasons above.
    #[strum(serialize = "weak-choice")]
    WeakChoice,
    /// No guess lost much, but the round was given up.
    #[strum(serialize = "gave-up")]
    GaveUp,
}

/// What a guess did wrong, beside the guess that a hint would have offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    pub weakness: Weakness,
    pub better: Code,
}

/// The plainest reason why a guess did worse, with what the advice on it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weakness {
    BrokeRow(MistakeKind, Contradiction),
    ToldNothing,
    /// It tried only this many digits for the first time.
    TooFewDigits(usize),
    /// These digits were sure of their places.
    OneAtATime(Spots),
    ThrownChance(Cost),
    /// It changed only so many places of this earlier row, and the better guess more.
    TooAlike {
        row: usize,
        changed: usize,
    },
    Other,
}

impl Fault {
    /// `cost` is that of `guess`, if it is known.
    pub fn find(
        position: &Position,
        candidates: &Candidates,
        guess: Code,
        better: Code,
        cost: Option<Cost>,
    ) -> Self {
        Self { weakness: weakness(position, candidates, guess, better, cost), better }
    }

    pub fn kind(&self) -> MistakeKind {
        match self.weakness {
            Weakness::BrokeRow(kind, _) => kind,
            Weakness::ToldNothing => MistakeKind::ToldNothing,
            Weakness::TooFewDigits(_) => MistakeKind::TooFewDigits,
            Weakness::OneAtATime(_) => MistakeKind::OneAtATime,
            Weakness::ThrownChance(_) => MistakeKind::ThrownChance,
            Weakness::TooAlike { .. } | Weakness::Other => MistakeKind::WeakChoice,
        }
    }
}

fn weakness(
    position: &Position,
    candidates: &Candidates,
    guess: Code,
    better: Code,
    cost: Option<Cost>,
) -> Weakness {
    let clues = &position.clues;
    let broken_row = plainest_break(clues, guess, better);
    let has_used_a_blank_row = matches!(broken_row, Some((MistakeKind::RuledOutDigit, _)));
    // With one code or one guess left, there is nothing to find out, and only a row to break.
    let can_learn = candidates.count() > 1 && position.guesses_left != Some(1);
    if can_learn && !has_used_a_blank_row && candidates.scores_of(guess) == 1 {
        return Weakness::ToldNothing;
    }
    let untried = untried_digits(guess, clues);
    let tries_too_few = can_learn && untried < untried_digits(better, clues);
    // Whoever plays 1111 after 0000 is not trying to fit the rows.
    if tries_too_few && 2 * different_digits(guess) <= different_digits(better) {
        return Weakness::TooFewDigits(untried);
    }
    if let Some((kind, broken)) = broken_row {
        return Weakness::BrokeRow(kind, broken);
    }
    if position.fits(guess) && candidates.are_tried_in_turn_by(guess, clues) {
        return Weakness::OneAtATime(candidates.settled_places());
    }
    if let Some(cost) = cost
        && cost.lowers_the_chance()
    {
        return Weakness::ThrownChance(cost);
    }
    if tries_too_few {
        return Weakness::TooFewDigits(untried);
    }
    if let Some((changed, row)) = nearest_row(guess, clues)
        && 2 * changed <= guess.digits().len()
        && nearest_row(better, clues).is_some_and(|(more, _)| more > changed)
    {
        return Weakness::TooAlike { row, changed };
    }
    Weakness::Other
}

fn different_digits(code: Code) -> usize {
    code.digits().iter().unique().count()
}

/// How many different digits of a code are in no row.
fn untried_digits(code: Code, clues: &[Clue]) -> usize {
    let is_tried = |digit: &Digit| clues.iter().any(|clue| clue.guess().digits().contains(digit));
    code.digits().iter().unique().filter(|digit| !is_tried(digit)).count()
}

/// In how few places a code differs from some row, and which row that is.
fn nearest_row(code: Code, clues: &[Clue]) -> Option<(usize, usize)> {
    let changed = |clue: &Clue| code.digits().len() - code.score(&clue.guess()).exact();
    clues.iter().map(changed).zip(0..).min()
}

/// The better guess may be a probe. What it does too can't be advised against.
pub(super) fn plainest_break(
    clues: &[Clue],
    guess: Code,
    better: Code,
) -> Option<(MistakeKind, Contradiction)> {
    let own = contradictions(clues, guess).filter(|broken| broken.clue.fits(&better));
    own.map(|broken| (kind_of_break(guess, broken), broken)).min_by_key(|(kind, _)| *kind)
}

fn kind_of_break(guess: Code, broken: Contradiction) -> MistakeKind {
    let did = broken.clue.score();
    let would = broken.would_score;
    if right_digits(did) == 0 {
        return MistakeKind::RuledOutDigit;
    }
    if did.exact() == 0 && would.exact() > 0 {
        return MistakeKind::RuledOutPlace;
    }
    if did.misplaced() == 0 && would.misplaced() > 0 {
        return MistakeKind::MovedDigit;
    }
    if right_digits(would) == right_digits(did) {
        return MistakeKind::WrongExacts;
    }
    if share_a_repeated_digit(guess, broken.clue.guess()) {
        return MistakeKind::MiscountedRepeats;
    }
    if right_digits(would) < right_digits(did) {
        return MistakeKind::TooFewKept;
    }
    MistakeKind::TooManyKept
}

/// Whether some digit is in both codes, and more than once in either.
fn share_a_repeated_digit(one: Code, other: Code) -> bool {
    one.digits().iter().any(|digit| {
        let copies = |code: Code| code.digits().iter().filter(|own| *own == digit).count();
        copies(other) > 0 && copies(one).max(copies(other)) > 1
    })
}
