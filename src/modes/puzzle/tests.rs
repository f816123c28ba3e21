//! Levels and lessons, against brute force and the reasoner's own telling.

use bulls_and_cows::{Cancel, Clue, Code, Rules, Seed};

use super::{NoPuzzle, Source, Wanted};
use crate::coach::Position;
use crate::coach::tests::fitting;
use crate::modes::lesson::{Example, Lesson, Task};
use crate::named::Named;
use crate::reason::{Level, Technique};

/// The hardest technique of the solution, if there is one that reaches a code.
fn hardest(rules: Rules, clues: &[Clue]) -> Option<Technique> {
    let steps = Position::new(rules, clues.to_vec()).explain(&Cancel::default()).unwrap().steps;
    let last = steps.last()?;
    last.before.with(last.facts)?.code(rules)?;
    steps.iter().map(|step| step.technique).max()
}

fn check_level(rules: Rules, level: Level, seed: u64) {
    let about = format!("{rules:?} {level:?} {seed}");
    let puzzle = Source::Level(rules, level, Seed::new(seed))
        .puzzle(&Cancel::default())
        .unwrap()
        .expect(&about);
    let (clues, length) = (puzzle.position.clues, rules.length());
    let top = hardest(rules, &clues).expect(&about);
    assert!(
        top <= level.ceiling() && level.below().is_none_or(|below| top > below.ceiling()),
        "{about}: {top:?}"
    );
    assert!(
        clues.iter().all(|clue| clue.score().exact() < length - usize::from(length > 3)),
        "{about}"
    );
    assert_eq!(puzzle.fitting, 1, "{about}");
    if length <= 5 {
        assert_eq!(fitting(rules, &clues), [puzzle.answer], "{about}");
        for spare in 0..clues.len() {
            let rest = [&clues[..spare], &clues[spare + 1..]].concat();
            assert!(
                hardest(rules, &rest).is_none_or(|top| top > level.ceiling()),
                "{about}: row {spare}"
            );
        }
    }
}

#[test]
fn a_level_is_needed_and_is_enough_with_no_clue_to_spare() {
    for (length, seeds) in [(3, 40), (4, 40), (5, 6), (6, 2), (8, 1), (10, 1)] {
        for (repeats, &level, seed) in itertools::iproduct!([false, true], Level::ALL, 0..seeds) {
            check_level(Rules::new(length, 0..=9, repeats).unwrap(), level, seed);
        }
    }
    let mastermind = Rules::new(4, 1..=6, true).unwrap();
    for (rules, &level) in itertools::iproduct!(
        [mastermind, Rules::CLASSIC.without_leading_zero().unwrap()],
        Level::ALL
    ) {
        (0..10).for_each(|seed| check_level(rules, level, seed));
    }
}

#[test]
fn rules_that_are_too_small_are_refused() {
    for (range, repeats, level) in [(1..=3, false, Level::Hard), (1..=1, true, Level::Easy)] {
        let rules = Rules::new(3, range, repeats).unwrap();
        let made = Source::Level(rules, level, Seed::new(0)).puzzle(&Cancel::default());
        assert_eq!(made, Ok(Err(NoPuzzle::TooSmall(rules, level))));
    }
}

#[test]
fn each_task_needs_its_idea_and_nothing_later() {
    for (&lesson, index, seed) in itertools::iproduct!(&Lesson::all()[1..], 0..Lesson::TASKS, 0..4)
    {
        let task = Task { lesson, index };
        let position = Source::Task(task, Seed::new(seed))
            .puzzle(&Cancel::default())
            .unwrap()
            .unwrap()
            .position;
        let codes = fitting(position.rules, &position.clues);
        let sorted = |code: &Code| Vec::from_iter(itertools::sorted(code.digits().to_vec()));
        match (lesson, task.wanted()) {
            (Lesson::GuessWhatFits, _) => assert!(codes.len() >= 12),
            (_, Wanted::Digits) => {
                assert!(codes.iter().all(|code| sorted(code) == sorted(&codes[0])), "{task:?}")
            }
            (_, Wanted::Code) => {
                let ((idea, ceiling), top) =
                    (task.techniques(), hardest(position.rules, &position.clues).unwrap());
                assert!(
                    codes.len() == 1 && top <= ceiling && idea.is_none_or(|idea| idea <= top),
                    "{task:?}"
                );
            }
        }
    }
}

#[test]
fn what_a_lesson_says_of_its_example_is_true() {
    // The scores that its words quote, and then what they conclude: `5` is in, `-4` is out, `5@2` is second.
    let said = [
        ("0A0B 1A0B 0A2B 1A2B", ""),
        ("0A0B 0A0B", "4 5 7"),
        ("0A0B 0A1B", "5"),
        ("0A3B 0A3B", "3@1 1@2 2@3"),
        ("0A0B 1A0B", "5@2"),
        ("1A0B 0A1B", "-6"),
        ("0A1B", "4 5"),
        ("0A2B 1A1B", "-9 -0"),
        ("0A1B 0A2B", "5 -4"),
        ("1A2B 3A0B", "4@3 3@4"),
        ("0A1B 0A1B 0A1B", "-1"),
        ("0A1B 1A1B", ""),
        ("2A0B 0A1B", "5@2 5@3"),
    ];
    assert_eq!(said.len(), Lesson::COUNT);
    for (&lesson, (scores, facts)) in Lesson::all().iter().zip(said) {
        let Position { rules, clues, .. } = Example::of(lesson).position;
        assert_eq!(
            Vec::from_iter(clues.iter().map(|clue| clue.score().to_string())).join(" "),
            scores,
            "{lesson:?}"
        );
        for (code, fact) in itertools::iproduct!(fitting(rules, &clues), facts.split_whitespace()) {
            let code = code.to_string();
            let holds = match (fact.strip_prefix('-'), fact.split_once('@')) {
                (Some(digit), _) => !code.contains(digit),
                (_, Some((digit, place))) => {
                    code[place.parse::<usize>().unwrap() - 1..].starts_with(digit)
                }
                _ => code.contains(fact),
            };
            assert!(holds, "{lesson:?}: {fact} of {code}");
        }
    }
}
