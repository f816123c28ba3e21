//! The settings, a row each, so that two games that change different ones both have their way.

use bulls_and_cows::Rules;

use super::columns::text;
use super::{Store, Trouble};
use crate::named::Named;
use crate::settings::{Colours, Language, Settings};
use crate::setup::{limit_text, parse_limit, parse_range, range_text};

impl Store {
    pub fn settings(&mut self) -> Result<Settings, Trouble> {
        self.read(|file| {
            let mut settings = Settings::default();
            let mut query = file.connection.prepare("SELECT name, value FROM settings")?;
            let mut rows = query.query([])?;
            while let Some(row) = rows.next()? {
                set(&mut settings, text(row, "name")?, text(row, "value")?);
            }
            Ok(settings)
        })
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
        ("warn", settings.warns.to_string()),
        ("language", settings.language.map_or("system", Language::name).into()),
        ("colours", settings.colours.name().into()),
        ("ascii", settings.is_ascii.to_string()),
        ("animation", settings.animates.to_string()),
        ("mouse", settings.has_mouse.to_string()),
        ("bell", settings.has_bell.to_string()),
    ]
}

/// Takes one stored entry. One that makes no sense is passed over, since a later release may have
/// written it.
fn set(settings: &mut Settings, name: &str, value: &str) -> Option<()> {
    let choice = &mut settings.choice;
    match name {
        "length" => {
            choice.length = value.parse().ok().filter(|length| Rules::LENGTHS.contains(length))?
        }
        "range" => choice.range = parse_range(value)?,
        "repeats" => choice.repeats = value.parse().ok()?,
        "leading_zero" => choice.leading_zero = value.parse().ok()?,
        "guess_limit" => settings.limit = parse_limit(value)?,
        "hard" => settings.is_hard = value.parse().ok()?,
        "codes_left" => settings.shows_left = value.parse().ok()?,
        "warn" => settings.warns = value.parse().ok()?,
        "language" => settings.language = Language::from_name(value),
        "colours" => settings.colours = Colours::from_name(value)?,
        "ascii" => settings.is_ascii = value.parse().ok()?,
        "animation" => settings.animates = value.parse().ok()?,
        "mouse" => settings.has_mouse = value.parse().ok()?,
        "bell" => settings.has_bell = value.parse().ok()?,
        _ => return None,
    }
    Some(())
}
