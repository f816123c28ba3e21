//! Rules and limits as a player chooses them, and as they are written down.

use std::num::NonZeroU16;
use std::ops::RangeInclusive;

use bulls_and_cows::{Limit, Rules, RulesError};

use super::MOST_TRIES;

/// The ranges of digits that the menu offers.
pub const MENU_RANGES: [RangeInclusive<u8>; 4] = [0..=9, 1..=9, 1..=8, 1..=6];

/// Rules as they are being chosen. Unlike [`Rules`], they may allow no code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleChoice {
    pub length: usize,
    pub range: RangeInclusive<u8>,
    pub repeats: bool,
    pub leading_zero: bool,
}

impl RuleChoice {
    pub fn rules(&self) -> Result<Rules, RulesError> {
        let rules = Rules::new(self.length, self.range.clone(), self.repeats)?;
        if self.leading_zero {
            return Ok(rules);
        }
        rules.without_leading_zero()
    }
}

impl From<Rules> for RuleChoice {
    fn from(rules: Rules) -> Self {
        Self {
            length: rules.length(),
            range: rules.range(),
            repeats: rules.repeats(),
            leading_zero: rules.leading_zero(),
        }
    }
}

pub fn range_text(range: &RangeInclusive<u8>) -> String {
    format!("{}-{}", range.start(), range.end())
}

/// Reads `1-6`.
pub fn parse_range(text: &str) -> Option<RangeInclusive<u8>> {
    let (lowest, highest) = text.split_once('-')?;
    let lowest = lowest.trim().parse().ok()?;
    let highest = highest.trim().parse().ok()?;
    Some(lowest..=highest)
}

pub fn limit_text(limit: Limit) -> String {
    match limit {
        Limit::Standard => "standard".into(),
        Limit::Guesses(guesses) => guesses.to_string(),
        Limit::Unlimited => "none".into(),
    }
}

/// Reads what [`limit_text`] writes.
pub fn parse_limit(text: &str) -> Option<Limit> {
    match text {
        "standard" => Some(Limit::Standard),
        "none" => Some(Limit::Unlimited),
        _ => guess_limit(text.parse().ok()?),
    }
}

/// Returns the limit of this many guesses, if a player can set it.
pub(super) fn guess_limit(guesses: u16) -> Option<Limit> {
    if guesses > MOST_TRIES {
        return None;
    }
    NonZeroU16::new(guesses).map(Limit::Guesses)
}
