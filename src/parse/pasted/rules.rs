//! The rules that a text can state: the digits in use, repeats, and a leading zero.

use std::ops::RangeInclusive;

use super::cues::Cue::{self, *};

/// Rules as far as they are stated.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StatedRules {
    pub range: Option<RangeInclusive<u8>>,
    pub repeats: Option<bool>,
    pub leading_zero: Option<bool>,
}

impl StatedRules {
    /// These rules, and the others where these say nothing.
    pub fn or(&self, others: &Self) -> Self {
        Self {
            range: self.range.clone().or(others.range.clone()),
            repeats: self.repeats.or(others.repeats),
            leading_zero: self.leading_zero.or(others.leading_zero),
        }
    }

    pub fn agrees_with(&self, others: &Self) -> bool {
        self.or(others) == others.or(self)
    }

    /// The rule that a clause states, if all its words are those of a rule.
    pub(super) fn of(clause: &[Cue], speaks_of_digits: bool) -> Option<Self> {
        let mut core = clause.to_vec();
        core.retain(|cue| {
            let is_spare =
                matches!(cue, All | Answer | Pronoun | Is | Means | To | Heading | Filler);
            !is_of_digits(cue) && !is_spare && *cue != LetterA
        });
        core.sort_unstable();
        let range = |range| Self { range: Some(range), ..Self::default() };
        let repeats = |allowed| Self { repeats: Some(allowed), ..Self::default() };
        let leading_zero = |allowed| Self { leading_zero: Some(allowed), ..Self::default() };
        match core[..] {
            [Range(low, high)] | [May, Range(low, high)] if speaks_of_digits => {
                Some(range(low..=high))
            }
            [Distinct, Range(low, high)] | [Not, Repeat, Range(low, high)] => {
                Some(range(low..=high).or(&repeats(false)))
            }
            [Not, Number(0)] | [Not, May, Number(0)] => Some(range(1..=9)),
            [Not, Repeat] | [Not, May, Repeat] => Some(repeats(false)),
            [Distinct] if speaks_of_digits => Some(repeats(false)),
            [May, Repeat] | [Not, May, Distinct] => Some(repeats(true)),
            // "With repeats" allows them, while "it has repeats" demands them.
            [Repeat] if !clause.iter().any(|cue| matches!(cue, Is | Code | Digit)) => {
                Some(repeats(true))
            }
            [Not, Start, Number(0)] | [Not, May, Start, Number(0)] => Some(leading_zero(false)),
            [Not, Number(0), First] | [Not, May, Number(0), First] => Some(leading_zero(false)),
            [May, Start, Number(0)] | [May, Number(0), First] => Some(leading_zero(true)),
            _ => None,
        }
    }
}

pub fn is_of_digits(cue: &Cue) -> bool {
    matches!(cue, Digit | Digits | Code | Length(_) | Uses)
}
