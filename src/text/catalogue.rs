//! The Fluent catalogues, and the language that is spoken.

use std::cell::{Cell, OnceCell};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::settings::Language;
use crate::setup::named::Named;

/// The message with this key. A test checks every call against the catalogues.
macro_rules! t {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::message($key, &[$((stringify!($name), &$value)),*])
    };
}
pub(crate) use t;

/// What a message can be given. Passed by reference, so that each of the many calls compiles to little.
pub trait MessageArgument {
    fn value(&self) -> FluentValue<'_>;
}

macro_rules! arguments {
    ($($kind:ty),*) => {
        $(impl MessageArgument for $kind {
            fn value(&self) -> FluentValue<'_> {
                self.into()
            }
        })*
    };
}
arguments!(String, u8, u16, u32, u64, usize, i32);

impl MessageArgument for &str {
    fn value(&self) -> FluentValue<'_> {
        (*self).into()
    }
}

thread_local! {
    /// Each thread has its own, so that tests can run in every language at once. A new thread
    /// speaks English until it calls [`speak`].
    static LANGUAGE: Cell<Language> = Cell::default();
    static BUNDLES: [OnceCell<FluentBundle<FluentResource>>; Language::ALL.len()] = Default::default();
}

pub fn speak(language: Language) {
    LANGUAGE.set(language);
}

pub fn language() -> Language {
    LANGUAGE.get()
}

pub(super) fn source(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("../../assets/i18n/en/bulls.ftl"),
        Language::Chinese => include_str!("../../assets/i18n/zh/bulls.ftl"),
        Language::TraditionalChinese => include_str!("../../assets/i18n/zh-Hant/bulls.ftl"),
    }
}

fn bundle(language: Language) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(Vec::from_iter(language.name().parse()));
    // Isolation marks show up as boxes in terminals.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source(language).into());
    bundle.add_resource_overriding(resource.expect("a test parses every catalogue"));
    bundle
}

/// The message with a key that is put together at run time. Prefer [`t!`], which a test checks.
pub fn message(key: &str, arguments: &[(&str, &dyn MessageArgument)]) -> String {
    let mut values = FluentArgs::new();
    for (name, argument) in arguments {
        values.set(*name, argument.value());
    }
    BUNDLES.with(|bundles| {
        let bundle = bundles[language() as usize].get_or_init(|| bundle(language()));
        format(bundle, key, &values)
    })
}

/// A fault in a catalogue fails a test, but must not end a player's game.
fn format(bundle: &FluentBundle<FluentResource>, key: &str, values: &FluentArgs) -> String {
    let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else {
        if cfg!(test) {
            panic!("there is no message {key}");
        }
        return key.into();
    };
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(values), &mut errors);
    if cfg!(test) {
        assert!(errors.is_empty(), "{key}: {errors:?}");
    }
    text.into()
}
