use std::collections::{BTreeMap, BTreeSet};

use clap::ValueEnum;

use super::*;

/// Each key, with the arguments that its message uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let file = Catalogues::get(&format!("{}/bulls.ftl", name_of(language))).unwrap();
    let (mut messages, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), String::new());
    for line in str::from_utf8(&file.data).unwrap().lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            key = line.split(' ').next().unwrap().into();
            assert!(
                messages.insert(key.clone(), BTreeSet::new()).is_none(),
                "{key} is there twice"
            );
        }
        // An argument that only picks a plural form is of no use to every language.
        for rest in line.split('$').skip(1).filter(|rest| !rest.ends_with("->") || key == "ordinal")
        {
            messages.get_mut(&key).unwrap().insert(rest.split(' ').next().unwrap().into());
        }
    }
    messages
}

#[test]
fn every_catalogue_has_the_same_keys_and_arguments() {
    let english = messages(Language::English);
    for &language in Language::value_variants() {
        let theirs = messages(language);
        assert_eq!(Vec::from_iter(theirs.keys()), Vec::from_iter(english.keys()));
        for (key, arguments) in &english {
            assert_eq!(&theirs[key], arguments, "{key}");
        }
        // Fluent passes over a message that it can't parse.
        speak(language);
        let loader = catalogue();
        let parsed =
            loader.with_message_iter(&loader.current_language(), |messages| messages.count());
        assert_eq!(parsed, english.len());
    }
}

#[test]
fn large_counts_shorten_as_each_language_counts() {
    let counts = [999_999, 1_000_000, 80_400_000, 999_600_000, 1_347_845_940, 10_000_000_000];
    assert_eq!(
        counts.map(phrases::short_count),
        ["999,999", "1.0 m", "80 m", "1.0 bn", "1.3 bn", "10 bn"]
    );
    speak(Language::Chinese);
    assert_eq!(
        counts.map(phrases::short_count),
        ["999,999", "100万", "8040万", "10亿", "13亿", "100亿"]
    );
}
