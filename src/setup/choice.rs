//! Rules and limits as a player chooses them, and as they are written down.

use std::num::NonZeroU16;
use std::ops::RangeInclusive;

use bulls_and_cows::{Limit, Rules, RulesError};

use super::MOST_TRIES;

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
        if self.leading_zero { Ok(rules) } else { rules.without_leading_zero() }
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
    Some(lowest.trim().parse().ok()?..=highest.trim().parse().ok()?)
}

pub fn limit_text(limit: Limit) -> String {
    match limit {
        Limit::Standard => "standard".into(),
        Limit::Guesses(guesses) => guesses.to_string(),
        Limit::Unlimited => "none".into(),
    }
}

pub fn parse_limit(text: &str) -> Option<Limit> {
    match text {
        "standard" => Some(Limit::Standard),
        "none" => Some(Limit::Unlimited),
        _ => text
            .parse()
            .ok()
            .filter(|guesses: &NonZeroU16| guesses.get() <= MOST_TRIES)
            .map(Limit::Guesses),
    }
}
