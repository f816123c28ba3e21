//! Everything that the player reads comes from the Fluent catalogue, through [`t!`].

pub mod ascii;
pub mod coaching;
pub mod facts;
pub mod notices;
pub mod phrases;
pub mod reasons;
pub mod records;
pub mod refusals;
pub mod share;
#[cfg(test)]
mod tests;
pub mod typed;
pub mod working;

use std::cell::Cell;
use std::sync::OnceLock;

use i18n_embed::LanguageLoader;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};

use crate::settings::{Language, name_of};

#[derive(rust_embed::RustEmbed)]
#[folder = "assets/i18n"]
struct Catalogues;

/// The message with this key. The key and its arguments are checked at compile time.
macro_rules! t {
    ($($message:tt)*) => { i18n_embed_fl::fl!($crate::text::catalogue(), $($message)*) };
}
pub(crate) use t;

thread_local! {
    /// Only the main thread makes text. Being its own lets tests run in both languages at once.
    static LANGUAGE: Cell<Language> = Cell::default();
}

pub fn speak(language: Language) {
    LANGUAGE.set(language);
}

pub fn catalogue() -> &'static FluentLanguageLoader {
    static LOADED: [OnceLock<FluentLanguageLoader>; 2] = [const { OnceLock::new() }; 2];
    let language = LANGUAGE.get();
    LOADED[language as usize].get_or_init(|| {
        let loader = fluent_language_loader!();
        let wanted = Vec::from_iter(name_of(language).parse());
        loader.load_languages(&Catalogues, &wanted).expect("the catalogues are compiled in");
        // Isolation marks show up as boxes in terminals.
        loader.set_use_isolating(false);
        loader
    })
}

/// The columns that `text` takes in a terminal.
pub fn width(text: &str) -> usize {
    textwrap::core::display_width(text)
}

/// `text` with spaces after it, up to this many columns.
pub fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}
