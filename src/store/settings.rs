//! The settings, a row each, so that two games that change different ones both have their way.

use std::ops::RangeInclusive;

use bulls_and_cows::Rules;
use rusqlite::Row;

use super::columns::text;
use super::rows::sound;
use super::{BadRow, Store, Trouble};
use crate::settings::{Colours, Language, Settings};
use crate::setup::named::Named;
use crate::setup::{limit_text, parse_limit, parse_range, range_text};

/// What is stored for a player who has chosen no language.
const SYSTEM_LANGUAGE: &str = "system";

impl Store {
    pub fn settings(&mut self) -> Result<Settings, Trouble> {
        let mut settings = Settings::default();
        let take = |row: &Row| sound(set(&mut settings, text(row, "name")?, text(row, "value")?));
        let query = "SELECT name, value FROM settings";
        self.read(|file| file.each_named(query, take, BadRow::Setting))?;
        Ok(settings)
    }

    /// Writes only what differs from `before`, which keeps one run's flags out of the file.
    pub fn save_settings(&mut self, settings: &Settings, before: &Settings) -> Result<(), Trouble> {
        self.write(|connection| {
            for (entry, old) in entries(settings).into_iter().zip(entries(before)) {
                if entry != old {
                    connection.execute("REPLACE INTO settings VALUES (?, ?)", entry)?;
                }
            }
            Ok(())
        })
    }
}

/// Each setting as its stored key and value.
fn entries(settings: &Settings) -> Vec<(&'static str, String)> {
    let choice = &settings.choice;
    vec![
        ("length", choice.length.to_string()),
        ("range", range_text(&choice.range)),
        ("repeats", choice.repeats.to_string()),
        ("leading_zero", choice.leading_zero.to_string()),
        ("guess_limit", limit_text(settings.limit)),
        ("hard", settings.is_hard.to_string()),
        ("codes_left", settings.shows_left.to_string()),
        ("bookkeeping", settings.has_bookkeeping.to_string()),
        ("warn", settings.checks.to_string()),
        ("language", settings.language.map_or(SYSTEM_LANGUAGE, Language::name).into()),
        ("colours", settings.colours.name().into()),
        ("ascii", settings.is_ascii.to_string()),
        ("animation", settings.animates.to_string()),
        ("mouse", settings.has_mouse.to_string()),
        ("bell", settings.has_bell.to_string()),
    ]
}

/// Takes one stored entry, or returns `None` if its value makes no sense. An unknown name is passed
/// over, since a later release may have written it.
fn set(settings: &mut Settings, name: &str, value: &str) -> Option<()> {
    let choice = &mut settings.choice;
    match name {
        "length" => {
            choice.length = value.parse().ok().filter(|length| Rules::LENGTHS.contains(length))?
        }
        "range" => choice.range = parse_range(value).filter(has_only_digits)?,
        "repeats" => choice.repeats = value.parse().ok()?,
        "leading_zero" => choice.leading_zero = value.parse().ok()?,
        "guess_limit" => settings.limit = parse_limit(value)?,
        "hard" => settings.is_hard = value.parse().ok()?,
        "codes_left" => settings.shows_left = value.parse().ok()?,
        "bookkeeping" => settings.has_bookkeeping = value.parse().ok()?,
        "warn" => settings.checks = value.parse().ok()?,
        "language" if value == SYSTEM_LANGUAGE => settings.language = None,
        "language" => settings.language = Some(Language::from_name(value)?),
        "colours" => settings.colours = Colours::from_name(value)?,
        "ascii" => settings.is_ascii = value.parse().ok()?,
        "animation" => settings.animates = value.parse().ok()?,
        "mouse" => settings.has_mouse = value.parse().ok()?,
        "bell" => settings.has_bell = value.parse().ok()?,
        _ => {}
    }
    Some(())
}

fn has_only_digits(range: &RangeInclusive<u8>) -> bool {
    !range.is_empty() && *range.end() <= 9
}
