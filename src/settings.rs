//! What the player chooses in the menu.

use bulls_and_cows::{Limit, Rules, RulesError};

use crate::modes::round::{Aids, FrontEnd};
use strum::{IntoStaticStr, VariantArray};

use crate::setup::named::Named;
use crate::setup::{RuleChoice, Setup};

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Language {
    #[default]
    #[strum(serialize = "en")]
    English,
    /// In Simplified script.
    #[strum(serialize = "zh")]
    Chinese,
    #[strum(serialize = "zh-Hant")]
    TraditionalChinese,
}

impl Language {
    /// Reads `zh`, `zh-Hant`, `zh-TW` or `en_US.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let locale = locale.trim().to_ascii_lowercase();
        let mut parts = locale.split(['-', '_', '.', '@']);
        let language = Self::from_name(parts.next()?)?;
        // A script comes before a region, so it decides: `zh-Hans-HK` is Simplified.
        let is_traditional = matches!(parts.next(), Some("hant" | "tw" | "hk" | "mo"));
        if language.is_chinese() && is_traditional {
            return Some(Self::TraditionalChinese);
        }
        Some(language)
    }

    /// Whether it is Chinese, in either script.
    pub fn is_chinese(self) -> bool {
        matches!(self, Self::Chinese | Self::TraditionalChinese)
    }

    /// The language that the locale variables ask for, or else the system's. English stands in
    /// for one that the game does not speak.
    pub fn of_system() -> Self {
        let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
        // Each of these overrides those after it, whatever language it names.
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
        let wanted = match locale.as_deref() {
            Some("C" | "POSIX") => Vec::new(),
            Some(locale) => {
                let preferred = variable("LANGUAGE").unwrap_or_default();
                Vec::from_iter(preferred.split(':').chain([locale]).map(String::from))
            }
            // Elsewhere, a locale that is not set is C.
            None if cfg!(any(windows, target_os = "macos")) => sys_locale::get_locales().collect(),
            None => Vec::new(),
        };
        wanted.iter().find_map(|locale| Self::of_locale(locale)).unwrap_or_default()
    }
}

/// A colour scheme for the full-screen game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Colours {
    #[default]
    #[strum(serialize = "terminal")]
    Terminal,
    #[strum(serialize = "night")]
    Night,
    #[strum(serialize = "paper")]
    Paper,
    #[strum(serialize = "contrast")]
    Contrast,
    #[strum(serialize = "none")]
    None,
}

/// The choices that are kept from one run to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub choice: RuleChoice,
    pub limit: Limit,
    pub is_hard: bool,
    /// Whether each row tells how many codes are left.
    pub shows_left: bool,
    /// Whether the notes show by themselves what a row rules out alone.
    pub has_bookkeeping: bool,
    /// Whether the rows answer what is typed.
    pub checks: bool,
    /// Whether a guess that can't be the secret is held back once. Only a flag sets it.
    pub warns: bool,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub colours: Colours,
    pub is_ascii: bool,
    pub animates: bool,
    pub has_mouse: bool,
    /// Whether a duel may ring the terminal's bell.
    pub has_bell: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            choice: Rules::CLASSIC.into(),
            limit: Limit::Standard,
            is_hard: false,
            shows_left: true,
            has_bookkeeping: true,
            checks: true,
            warns: false,
            language: None,
            colours: Colours::Terminal,
            is_ascii: false,
            animates: true,
            has_mouse: true,
            has_bell: true,
        }
    }
}

impl Settings {
    pub fn setup(&self) -> Result<Setup, RulesError> {
        Ok(Setup { rules: self.choice.rules()?, limit: self.limit, is_hard: self.is_hard })
    }

    pub fn aids(&self, front_end: FrontEnd) -> Aids {
        Aids {
            checks: self.checks,
            warns: self.warns,
            shows_left: self.shows_left,
            has_bookkeeping: self.has_bookkeeping,
            is_newcomer: false,
            front_end,
        }
    }

    /// Lays a run's flags over the stored choices.
    pub fn apply(&mut self, flags: Overrides) {
        if let Some(setup) = flags.setup {
            self.choice = setup.rules.into();
            self.limit = setup.limit;
            self.is_hard = setup.is_hard;
        }
        if let Some(shows_left) = flags.shows_left {
            self.shows_left = shows_left;
        }
        if flags.language.is_some() {
            self.language = flags.language;
        }
        self.checks |= flags.warns;
        self.warns |= flags.warns;
        self.has_bell &= !flags.mutes_bell;
        self.is_ascii |= flags.is_ascii;
    }
}

/// What flags change, for one run.
#[derive(Clone, Copy, Default)]
pub struct Overrides {
    pub setup: Option<Setup>,
    pub shows_left: Option<bool>,
    pub warns: bool,
    pub mutes_bell: bool,
    pub language: Option<Language>,
    pub is_ascii: bool,
}
