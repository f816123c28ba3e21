//! The kinds of mistake that a review gives advice on. Each can be checked against one row.

use bulls_and_cows::{Clue, Code};

use crate::coach::{Contradiction, contradictions};
use crate::setup::codes::right_digits;
use strum::{IntoStaticStr, VariantArray};

/// What went wrong in a round. The ways to break a row come first, from the easiest to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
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
    /// It broke no row in a way that the best guess did not, and was still the weaker choice.
    #[strum(serialize = "weak-choice")]
    WeakChoice,
    /// No guess lost much, but the round was given up.
    #[strum(serialize = "gave-up")]
    GaveUp,
}

/// The mistake that a review's one piece of advice is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Takeaway {
    pub kind: MistakeKind,
    /// The row of the guess at fault, or the last row if the fault was to give up.
    pub row: usize,
    pub guess: Code,
    pub best: Code,
    /// The earlier row that the guess broke, if that is the mistake.
    pub broken: Option<Contradiction>,
}

impl Takeaway {
    /// The plainest mistake in a guess that was played after these clues, and fell short of `best`.
    pub fn of_guess(clues: &[Clue], guess: Code, best: Code) -> Self {
        let row = clues.len();
        let mut plainest = Self { kind: MistakeKind::WeakChoice, row, guess, best, broken: None };
        for broken in contradictions(clues, guess) {
            // The best guess may be a probe. What it does too can't be advised against.
            if !broken.clue.fits(&best) {
                continue;
            }
            let kind = kind_of_break(guess, broken);
            if kind < plainest.kind {
                plainest.kind = kind;
                plainest.broken = Some(broken);
            }
        }
        plainest
    }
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
