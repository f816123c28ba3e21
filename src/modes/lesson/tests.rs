//! The lessons, against brute force and the reasoner's own telling.

use bulls_and_cows::{Cancel, Code, Seed};

use super::{Example, Lesson, Task};
use crate::coach::Position;
use crate::coach::tests::fitting;
use crate::modes::puzzle::tests::hardest;
use crate::modes::puzzle::{Source, Wanted};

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
                let idea = task.idea();
                let ceiling = task.ceiling();
                let top = hardest(position.rules, &position.clues).unwrap();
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
