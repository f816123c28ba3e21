//! What the player chooses in the menu.

use std::num::NonZeroU16;
use std::ops::RangeInclusive;

use bulls_and_cows::{Limit, Rules, RulesError};

use crate::play::{MOST_TRIES, Setup};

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub choice: RuleChoice,
    pub limit: Limit,
    pub is_hard: bool,
    pub shows_left: bool,
    /// Whether a guess that can't be the secret gets a note.
    pub warns: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            choice: Rules::CLASSIC.into(),
            limit: Limit::Standard,
            is_hard: false,
            shows_left: true,
            warns: false,
        }
    }
}

impl Settings {
    pub fn setup(&self) -> Result<Setup, RulesError> {
        Ok(Setup { rules: self.choice.rules()?, limit: self.limit, is_hard: self.is_hard })
    }

    pub fn apply(&mut self, flags: Overrides) {
        if let Some(setup) = flags.setup {
            (self.choice, self.limit, self.is_hard) =
                (setup.rules.into(), setup.limit, setup.is_hard);
        }
        self.shows_left = flags.shows_left.unwrap_or(self.shows_left);
        self.warns |= flags.warns;
    }
}

/// What flags change, for one run.
#[derive(Clone, Copy, Default)]
pub struct Overrides {
    pub setup: Option<Setup>,
    pub shows_left: Option<bool>,
    pub warns: bool,
}

/// Reads `1-6`.
pub fn parse_range(text: &str) -> Option<RangeInclusive<u8>> {
    let (lowest, highest) = text.split_once('-')?;
    Some(lowest.trim().parse().ok()?..=highest.trim().parse().ok()?)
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
