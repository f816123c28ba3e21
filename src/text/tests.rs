//! The catalogues, against each other and against the code.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::*;
use crate::settings::Language;
use crate::setup::named::Named;

/// Each key, with the arguments that its message uses.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut key = "";
    for line in catalogue::source(language).lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            key = line.split(' ').next().unwrap();
            assert!(messages.insert(key, BTreeSet::new()).is_none(), "{key} is there twice");
        }
        for rest in line.split('$').skip(1).filter(|rest| rest.starts_with(char::is_lowercase)) {
            messages.get_mut(key).unwrap().insert(rest.split(' ').next().unwrap());
        }
    }
    messages
}

fn sources(path: &Path) -> String {
    if path.is_file() {
        return std::fs::read_to_string(path).unwrap();
    }
    path.read_dir().unwrap().map(|entry| sources(&entry.unwrap().path())).collect()
}

/// The key and the names of the arguments, from the text after a call's opening bracket.
fn call(text: &str) -> Option<(&str, BTreeSet<&str>)> {
    let (key, rest) = text.trim_start().strip_prefix('"')?.split_once('"')?;
    let mut depth = 0;
    let mut names = BTreeSet::new();
    for (at, character) in rest.char_indices() {
        match character {
            '(' | '[' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' => depth -= 1,
            ',' if depth == 0 => names.extend(
                rest[at + 1..].split_whitespace().next().filter(|name| !name.starts_with(')')),
            ),
            _ => {}
        }
    }
    Some((key, names))
}

#[test]
fn the_catalogues_and_the_calls_agree() {
    let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let is_call = |(at, _): &(usize, &str)| !code[..*at].ends_with(char::is_alphanumeric);
    let calls = Vec::from_iter(
        code.match_indices("t!(")
            .filter(is_call)
            .filter_map(|(at, _)| call(&code[at + 3..]))
            .filter(|(key, _)| key.starts_with(char::is_lowercase)),
    );
    let english = messages(Language::English);
    for &language in Language::ALL {
        speak(language);
        assert!(!t!("title").is_empty());
        let theirs = messages(language);
        assert_eq!(Vec::from_iter(theirs.keys()), Vec::from_iter(english.keys()));
        for (key, given) in &calls {
            let needed = theirs.get(key).unwrap_or_else(|| panic!("no message {key}"));
            assert!(needed.is_subset(given), "{key} needs {needed:?}");
            // Only English needs a count for its plurals.
            assert!(
                given
                    .iter()
                    .all(|name| needed.contains(name)
                        || english[key].contains(name) && *name == "count"),
                "{key} drops one of {given:?}"
            );
        }
    }
    // The keys of lessons are made from their names.
    let is_used =
        |key: &&str| key.starts_with("course-") || calls.iter().any(|(used, _)| used == key);
    assert_eq!(Vec::from_iter(english.into_keys().filter(|key| !is_used(key))), [""; 0]);
}

#[test]
fn both_scripts_have_the_same_messages_and_arguments() {
    assert_eq!(messages(Language::TraditionalChinese), messages(Language::Chinese));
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

#[test]
fn chinese_lines_fit_and_keep_their_punctuation_and_numbers() {
    assert_lines_fit(Language::Chinese);
    assert_lines_fit(Language::TraditionalChinese);
}

fn assert_lines_fit(language: Language) {
    speak(language);
    let mut wrapped = 0;
    for (key, names) in messages(language) {
        let text = filled_in(key, &names);
        for (paragraph, columns) in itertools::iproduct!(text.lines(), [34, 40, 51]) {
            let lines = textwrap::wrap(paragraph, wrapping(columns));
            wrapped += lines.len() - 1;
            for line in &lines {
                assert!(width(line) <= columns, "{lines:?}");
            }
            for (line, next) in lines.iter().zip(&lines[1..]) {
                assert!(!line.ends_with(['（', '「']), "{lines:?}");
                assert!(!next.starts_with(['，', '。', '、', '；', '）', '」']), "{lines:?}");
            }
            let whole: usize = lines.iter().map(|line| line.matches("4528").count()).sum();
            assert_eq!(whole, paragraph.matches("4528").count(), "{lines:?}");
        }
    }
    assert!(wrapped > 100);
}

/// A message, with a code for each of its arguments.
fn filled_in(key: &str, names: &BTreeSet<&str>) -> String {
    let code: &dyn catalogue::MessageArgument = &4528;
    message(key, &Vec::from_iter(names.iter().map(|name| (*name, code))))
}

#[test]
fn every_score_is_read_back_from_its_pegs() {
    for (exact, misplaced) in itertools::iproduct!(0..=4, 0..=4) {
        if exact + misplaced > 4 {
            continue;
        }
        let shown = bulls_and_cows::Score::new(exact, misplaced);
        let pegs = crate::text::share::pegs(shown, 4).concat();
        for text in [format!("{shown} {pegs}"), pegs] {
            for form in [crate::text::ascii::only(&text), text] {
                assert_eq!(crate::parse::score::read(&form, 4).unwrap().score, shown, "{form}");
            }
        }
    }
}

#[test]
fn ascii_leaves_no_character_of_doubtful_width_in_any_catalogue() {
    // Every character from here on is two columns wide, on any terminal.
    const FIRST_WIDE: char = '\u{2e80}';
    for &language in Language::ALL {
        speak(language);
        let shown = ascii::only(catalogue::source(language));
        let doubtful = shown.chars().filter(|one| !one.is_ascii() && *one < FIRST_WIDE);
        assert_eq!(String::from_iter(doubtful), "");
    }
}
