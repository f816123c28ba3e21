//! Everything that the player reads comes from the Fluent catalogue, through [`t!`].

pub mod coaching;
pub mod phrases;
pub mod records;
pub mod share;
pub mod typed;
pub mod working;

use std::sync::OnceLock;

use i18n_embed::LanguageLoader;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};

#[derive(rust_embed::RustEmbed)]
#[folder = "assets/i18n"]
struct Catalogues;

/// The message with this key. The key and its arguments are checked at compile time.
macro_rules! t {
    ($($message:tt)*) => { i18n_embed_fl::fl!($crate::text::catalogue(), $($message)*) };
}
pub(crate) use t;

pub fn catalogue() -> &'static FluentLanguageLoader {
    static LOADED: OnceLock<FluentLanguageLoader> = OnceLock::new();
    LOADED.get_or_init(|| {
        let loader = fluent_language_loader!();
        loader.load_fallback_language(&Catalogues).expect("the catalogue is compiled in");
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
