//! Reading the values of flags as people type them.

use std::ffi::OsStr;
use std::num::NonZeroU64;
use std::ops::RangeInclusive;

use bulls_and_cows::{Limit, Seed};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use jiff::civil::Date;

use crate::modes::lesson::Lesson;
use crate::parse::tidy;
use crate::settings::Language;
use crate::setup::named::Named;
use crate::setup::{MOST_TRIES, parse_limit, parse_range};
use crate::stats::GameLabel;
use crate::text::t;

pub fn sample(text: &str) -> Result<NonZeroU64, String> {
    tidy(text).parse().map_err(|_| t!("cli-bad-sample"))
}

pub fn length(text: &str) -> Result<usize, String> {
    tidy(text).parse().map_err(|_| t!("rules-bad-length"))
}

pub fn range(text: &str) -> Result<RangeInclusive<u8>, String> {
    parse_range(&tidy(text)).ok_or_else(|| t!("rules-bad-range"))
}

pub fn tries(text: &str) -> Result<Limit, String> {
    parse_limit(&tidy(text)).ok_or_else(|| t!("cli-bad-tries", most = MOST_TRIES))
}

pub fn date(text: &str) -> Result<Date, String> {
    match Date::strptime("%Y-%m-%d", tidy(text)) {
        Ok(date) if date.year() > 0 => Ok(date),
        _ => Err(t!("cli-bad-date")),
    }
}

pub fn game_label(text: &str) -> Result<GameLabel, String> {
    GameLabel::parse(&tidy(text)).ok_or_else(|| t!("cli-bad-round-number"))
}

/// Takes a puzzle's label, with or without its letter.
pub fn puzzle_number(text: &str) -> Result<i64, String> {
    match GameLabel::parse(&tidy(text)) {
        Some(GameLabel::Puzzle(number) | GameLabel::Round(number)) => Ok(number),
        Some(GameLabel::Duel(_)) | None => Err(t!("cli-bad-puzzle-label")),
    }
}

pub fn lesson(text: &str) -> Result<Lesson, String> {
    let number = tidy(text).parse().ok();
    let found = Lesson::all().iter().find(|lesson| Some(lesson.number()) == number);
    found.copied().ok_or_else(|| t!("cli-bad-lesson", most = Lesson::COUNT - 1))
}

pub fn seed(text: &str) -> Result<Seed, String> {
    tidy(text).parse().map(Seed::new).map_err(|_| t!("cli-bad-seed", most = u64::MAX.to_string()))
}

/// Takes one of a choice's names, and offers them all in help and completions.
pub fn one_of<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    let names = T::ALL.iter().map(|value| value.name());
    PossibleValuesParser::new(names)
        .try_map(|name| T::from_name(&name.to_ascii_lowercase()).ok_or(name))
}

/// Takes any locale of a language, and offers only the short names.
#[derive(Clone)]
pub struct LanguageName;

impl TypedValueParser for LanguageName {
    type Value = Language;

    fn parse_ref(
        &self,
        command: &clap::Command,
        flag: Option<&clap::Arg>,
        text: &OsStr,
    ) -> Result<Language, clap::Error> {
        let read = |text: &str| Language::of_locale(text).ok_or_else(|| t!("cli-bad-language"));
        read.parse_ref(command, flag, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Language::ALL.iter().map(|language| PossibleValue::new(language.name()))))
    }
}
