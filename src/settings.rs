//! What the player chooses in the menu.

use std::ops::RangeInclusive;

use bulls_and_cows::{Limit, Rules, RulesError};

use crate::play::Setup;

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
}

impl Default for Settings {
    fn default() -> Self {
        Self { choice: Rules::CLASSIC.into(), limit: Limit::Standard }
    }
}

impl Settings {
    pub fn setup(&self) -> Result<Setup, RulesError> {
        Ok(Setup { rules: self.choice.rules()?, limit: self.limit })
    }

    pub fn adopt(&mut self, setup: Setup) {
        self.choice = setup.rules.into();
        self.limit = setup.limit;
    }
}
