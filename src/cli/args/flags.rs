//! The groups of flags that several commands share.

use std::ops::RangeInclusive;

use bulls_and_cows::{Clue, Code, Limit, Rules, Seed};
use clap::Args;

use super::values::{length, range, seed, tries};
use crate::cli::failure::Failure;
use crate::coach::Position;
use crate::modes::rows::ClueSheet;
use crate::parse::guess;
use crate::parse::pasted::StatedRules;
use crate::session::Start;
use crate::settings::Overrides;
use crate::setup::challenge;
use crate::setup::{RuleChoice, Secret, Setup};
use crate::text::{refusals, share, t};

/// The flags that say which codes are legal.
#[derive(Args, Default, PartialEq)]
pub struct RuleFlags {
    #[arg(long, value_name = "N", value_parser = length, help = t!("flag-length"))]
    pub length: Option<usize>,
    #[arg(long, help = t!("flag-repeats"))]
    repeats: bool,
    #[arg(long, value_name = "LO-HI", value_parser = range, help = t!("flag-range"))]
    range: Option<RangeInclusive<u8>>,
    #[arg(long, help = t!("flag-no-leading-zero"))]
    no_leading_zero: bool,
}

impl RuleFlags {
    pub fn rules(&self) -> Result<Rules, Failure> {
        self.rules_of_length(self.length)
    }

    /// An empty sheet, on which these flags outrank any text.
    pub fn sheet(&self) -> ClueSheet {
        let asked = StatedRules {
            range: self.range.clone(),
            repeats: if self.repeats { Some(true) } else { None },
            leading_zero: if self.no_leading_zero { Some(false) } else { None },
        };
        ClueSheet::new(Rules::CLASSIC.into(), asked, self.length)
    }

    pub fn rules_of_length(&self, length: Option<usize>) -> Result<Rules, Failure> {
        let choice = RuleChoice {
            length: length.unwrap_or(Rules::CLASSIC.length()),
            range: self.range.clone().unwrap_or(Rules::CLASSIC.range()),
            repeats: self.repeats,
            leading_zero: !self.no_leading_zero,
        };
        Ok(choice.rules()?)
    }
}

/// The flags that set up a game: its rules, its limit and hard mode.
#[derive(Args, Default, PartialEq)]
pub struct SetupFlags {
    #[command(flatten)]
    rules: RuleFlags,
    #[arg(long, value_name = "N|none", value_parser = tries, help = t!("flag-tries"))]
    tries: Option<Limit>,
    #[arg(long, help = t!("flag-hard"))]
    hard: bool,
}

impl SetupFlags {
    /// `length` applies if no flag gives one.
    pub fn setup(&self, length: Option<usize>) -> Result<Setup, Failure> {
        let rules = self.rules.rules_of_length(self.rules.length.or(length))?;
        Ok(Setup { rules, limit: self.tries.unwrap_or_default(), is_hard: self.hard })
    }
}

/// The flags that give the solver a guess limit or hard mode. Without them it has neither.
#[derive(Args)]
pub struct TermsFlags {
    #[arg(long, value_name = "N|none", value_parser = tries, help = t!("flag-solver-tries"))]
    pub tries: Option<Limit>,
    #[arg(long, help = t!("flag-solver-hard"))]
    pub hard: bool,
}

impl TermsFlags {
    pub fn setup(&self, rules: Rules) -> Setup {
        Setup { rules, limit: self.tries.unwrap_or(Limit::Unlimited), is_hard: self.hard }
    }

    pub fn position(&self, rules: Rules, clues: Vec<Clue>) -> Position {
        let Setup { limit, is_hard, .. } = self.setup(rules);
        Position::new(rules, clues).under(limit, is_hard)
    }
}

/// The flags of one round, which `bulls` and `bulls play` both take.
#[derive(Args, Default, PartialEq)]
pub struct RoundFlags {
    #[command(flatten)]
    pub setup: SetupFlags,
    #[arg(long, value_name = "N", value_parser = seed, help = t!("flag-seed"))]
    seed: Option<Seed>,
    // It takes several values, since the shell cuts a code with spaces in it into words.
    #[arg(long, num_args = 1.., conflicts_with_all = ["RuleFlags", "tries", "seed"], help = t!("flag-code"))]
    code: Vec<String>,
    #[command(flatten)]
    pub coach: CoachFlags,
}

impl RoundFlags {
    pub fn start(&self) -> Result<Start, Failure> {
        if self.code.is_empty() {
            let setup = self.setup.setup(None)?;
            return Ok(Start::Round(setup, self.seed.map(Secret::Drawn)));
        }
        if let Some(date) = challenge::read_daily(&self.code.join(" ")) {
            return Ok(Start::Daily(Some(date)));
        }
        let (mut setup, secret) = challenge::parse(&self.code.join(" "))
            .map_err(share::challenge_error)
            .map_err(Failure::BadInput)?;
        setup.is_hard |= self.setup.hard;
        Ok(Start::Round(setup, Some(secret)))
    }

    /// Whether the flags settle the secret, which leaves the menu nothing to do.
    pub fn has_secret(&self) -> bool {
        self.seed.is_some() || !self.code.is_empty()
    }
}

/// The flags that say what the coach tells without being asked.
#[derive(Args, Default, PartialEq)]
pub struct CoachFlags {
    #[arg(long, help = t!("flag-warn"))]
    pub warn: bool,
    #[arg(long, overrides_with = "no_left", help = t!("flag-left"))]
    pub left: bool,
    #[arg(long, help = t!("flag-no-left"))]
    no_left: bool,
}

impl CoachFlags {
    pub fn overrides(&self) -> Overrides {
        let shows_left = if self.left || self.no_left { Some(self.left) } else { None };
        Overrides { shows_left, warns: self.warn, ..Overrides::default() }
    }
}

/// Reads a flag's value as a code. clap can't, since the rules come from other flags.
pub fn flag_code(flag: &str, text: &str, rules: Rules) -> Result<Code, Failure> {
    guess::code(text, rules).map_err(|error| {
        Failure::BadInput(format!("{flag}: {}", refusals::code_error(error, rules)))
    })
}
