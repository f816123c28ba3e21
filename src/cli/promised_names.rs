//! Pins the names in flags, in JSON and in the saved file. Names may be added, and none may change.

use std::time::Duration;

use bulls_and_cows::{Limit, Status};
use itertools::Itertools;
use rusqlite::Connection;

use super::args::StrategyName;
use crate::modes::duel::{Opponent, Strength, Verdict};
use crate::modes::lesson::Lesson;
use crate::modes::puzzle::Origin;
use crate::modes::review::MistakeKind;
use crate::reason::{Level, Technique};
use crate::settings::{Colours, Language, Settings};
use crate::setup::RuleChoice;
use crate::setup::clock::Clock;
use crate::setup::named::{Named, status_name};
use crate::store::Store;

fn names<T: Named>() -> Vec<&'static str> {
    T::ALL.iter().map(|value| value.name()).collect()
}

/// The rows that the file holds once every setting has been changed, as `key=value`.
fn stored_settings() -> Vec<String> {
    let changed = Settings {
        choice: RuleChoice { length: 5, range: 1..=8, repeats: true, leading_zero: false },
        limit: Limit::Unlimited,
        is_hard: true,
        shows_left: false,
        has_bookkeeping: false,
        checks: false,
        warns: false,
        language: Some(Language::Chinese),
        colours: Colours::Paper,
        is_ascii: true,
        animates: false,
        has_mouse: false,
        has_bell: false,
    };
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::new(Some(folder.path().into()), Clock { fixed: None }, Duration::ZERO);
    store.save_settings(&changed, &Settings::default()).unwrap();
    assert_eq!(store.settings().unwrap(), changed);

    let file = Connection::open(folder.path().join("bulls.db")).unwrap();
    let mut query =
        file.prepare("SELECT name || '=' || value FROM settings ORDER BY name").unwrap();
    query.query_map([], |row| row.get(0)).unwrap().try_collect().unwrap()
}

#[test]
fn promised_names_never_change() {
    assert_eq!(names::<Language>(), ["en", "zh", "zh-Hant"]);
    assert_eq!(names::<Colours>(), ["terminal", "night", "paper", "contrast", "none"]);
    assert_eq!(names::<Level>(), ["easy", "medium", "hard"]);
    assert_eq!(names::<Strength>(), ["easy", "medium", "perfect"]);
    assert_eq!(names::<StrategyName>(), ["best", "entropy", "minimax", "optimal"]);
    assert_eq!(
        [Status::Playing, Status::Won, Status::Lost, Status::GivenUp].map(status_name),
        ["playing", "won", "lost", "given up"]
    );
    assert_eq!(Origin::SAVED.map(Origin::name), ["easy", "medium", "hard", "random", "own"]);
    assert_eq!(names::<Opponent>(), ["easy", "medium", "perfect", "friend", "network"]);
    assert_eq!(names::<Verdict>(), ["won", "draw", "lost", "unfinished"]);
    assert_eq!(
        names::<MistakeKind>(),
        [
            "ruled-out-digit",
            "ruled-out-place",
            "moved-digit",
            "miscounted-repeats",
            "too-few-kept",
            "too-many-kept",
            "wrong-exacts",
            "told-nothing",
            "too-few-digits",
            "one-at-a-time",
            "thrown-chance",
            "weak-choice",
            "gave-up"
        ]
    );
    assert_eq!(
        names::<Lesson>(),
        [
            "first-round",
            "scores",
            "nothing-right",
            "not-there",
            "guess-what-fits",
            "own-round",
            "sharper-guesses",
            "what-is-left",
            "exact",
            "misplaced",
            "outside",
            "add-rows",
            "one-change",
            "compare-exacts",
            "suppose",
            "repeats",
            "long-codes"
        ]
    );
    assert_eq!(
        names::<Technique>(),
        [
            "nothing-matches",
            "all-found",
            "right-digits",
            "whole-code",
            "none-exact",
            "exact-digits",
            "only-place-left",
            "only-digit-left",
            "no-place-left",
            "misplaced-digits",
            "outside-the-row",
            "add-rows",
            "one-digit-changed",
            "subtract-rows",
            "compare-exacts",
            "count-exacts",
            "suppose",
            "search"
        ]
    );
    assert_eq!(
        stored_settings(),
        [
            "animation=false",
            "ascii=true",
            "bell=false",
            "bookkeeping=false",
            "codes_left=false",
            "colours=paper",
            "guess_limit=none",
            "hard=true",
            "language=zh",
            "leading_zero=false",
            "length=5",
            "mouse=false",
            "range=1-8",
            "repeats=true",
            "warn=false"
        ]
    );
}
