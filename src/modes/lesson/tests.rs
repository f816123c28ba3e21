//! The lessons, against brute force and the reasoner's own telling.

use bulls_and_cows::{Cancel, Code, Score, Seed};

use super::{Course, Example, Lesson, LessonMove, LessonPlay, LessonStage, Task};
use crate::coach::Position;
use crate::coach::tests::fitting;
use crate::modes::Saved;
use crate::modes::puzzle::tests::hardest;
use crate::modes::puzzle::{PuzzleMove, Source, Wanted};
use crate::modes::tests::{saved_by, step};

#[test]
fn each_task_needs_its_idea_and_nothing_later() {
    for (&lesson, index, seed) in itertools::iproduct!(&Lesson::all()[2..], 0..Lesson::TASKS, 0..4)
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
        ("1A1B", ""),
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

fn at_first_task(lesson: Lesson) -> LessonPlay {
    let mut play = LessonPlay::new(lesson, Course::default(), Seed::new(1));
    step(&mut play, LessonMove::Next);
    play
}

fn right_score(play: &LessonPlay) -> Score {
    let LessonStage::Scoring { secret, guess, .. } = play.stage else { panic!("nothing to score") };
    secret.score(&guess)
}

#[test]
fn three_right_answers_finish_a_lesson_and_each_is_saved() {
    let mut play = at_first_task(Lesson::Scores);
    for number in 1..=Lesson::TASKS {
        let answer = LessonMove::Score(right_score(&play));
        assert_eq!(saved_by(&mut play, answer), Some(Saved::Lesson(Lesson::Scores, number)));
        assert_eq!(saved_by(&mut play, answer), None);
        assert_eq!(play.task_number(), number);
        step(&mut play, LessonMove::Next);
    }
    assert!(matches!(play.stage, LessonStage::Done));
}

#[test]
fn a_missed_task_has_no_second_answer_and_is_followed_by_another() {
    let mut play = at_first_task(Lesson::Scores);
    let right = right_score(&play);
    step(&mut play, LessonMove::Score(Score::new(0, 0)));
    assert_eq!(saved_by(&mut play, LessonMove::Score(right)), None);
    assert_eq!(play.outcome(), Some(false));
    step(&mut play, LessonMove::Next);
    assert_eq!(play.outcome(), None);
    assert_eq!(play.task_number(), 1);
}

#[test]
fn a_task_cannot_be_skipped_and_one_for_digits_takes_any_order() {
    let mut play = at_first_task(Lesson::NothingRight);
    let LessonStage::Solving(task) = &play.stage else { panic!("no puzzle") };
    let ticket = task.attempt().ticket;
    let answer = fitting(task.rules(), task.clues())[0];
    let backwards = Vec::from_iter(answer.digits().iter().rev().copied());
    let backwards = task.rules().code(&backwards).unwrap();

    step(&mut play, LessonMove::Next);
    assert!(matches!(&play.stage, LessonStage::Solving(task) if task.attempt().ticket == ticket));
    assert_eq!(saved_by(&mut play, LessonMove::Puzzle(PuzzleMove::Hint)), None);
    let saved = saved_by(&mut play, LessonMove::Puzzle(PuzzleMove::Answer(backwards)));
    assert_eq!(saved, Some(Saved::Lesson(Lesson::NothingRight, 1)));
}

#[test]
fn a_lesson_goes_on_where_it_was_left_and_a_finished_one_begins_again() {
    let mut course = Course::default();
    for (solved, next) in [(2, 3), (1, 3), (3, 1)] {
        course.raise(Lesson::Exact, solved);
        assert_eq!(LessonPlay::new(Lesson::Exact, course, Seed::new(1)).task_number(), next);
    }
}
