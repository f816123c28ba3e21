//! The lessons, against brute force and the reasoner's own telling.

use bulls_and_cows::{Cancel, Code, Score, Seed};
use itertools::{Itertools, iproduct};

use super::{Course, Example, Lesson, LessonMove, LessonPlay, LessonStage, PageFigure, Task};
use crate::coach::tests::fitting;
use crate::coach::{Advice, Excess, Hint, Position, RowState};
use crate::modes::Saved;
use crate::modes::puzzle::tests::hardest;
use crate::modes::puzzle::{PuzzleMove, Source, Wanted};
use crate::modes::tests::{saved_by, step};
use crate::reason::{Explanation, Technique};
use crate::setup::codes::right_digits;

#[test]
fn each_task_needs_its_idea_and_nothing_later() {
    let with_puzzles = Lesson::all()[2..].iter().filter(|lesson| lesson.tasks() > 1);
    let tasks = |&lesson: &Lesson| (0..lesson.tasks()).map(move |index| Task { lesson, index });
    for task in with_puzzles.flat_map(tasks) {
        let position =
            Source::Task(task, Seed::new(0)).puzzle(&Cancel::default()).unwrap().unwrap().position;
        let codes = fitting(position.rules, &position.clues);
        let sorted = |code: &Code| Vec::from_iter(itertools::sorted(code.digits().to_vec()));
        match (task.lesson, task.wanted()) {
            _ if task.has_many_answers() => assert!(codes.len() >= 12),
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

/// The solutions of a few tasks like this one.
fn solutions(lesson: Lesson, index: usize) -> Vec<Explanation> {
    let task = Task { lesson, index };
    let cancel = Cancel::default();
    let solve = |seed| {
        let clues = task.clues(Seed::new(seed), &cancel).unwrap();
        Position::new(task.rules(), clues).explain(&cancel).unwrap()
    };
    (10..12).map(solve).collect()
}

#[test]
fn rows_with_nothing_right_have_to_be_found_among_others() {
    for index in 0..Lesson::NothingRight.tasks() {
        for Explanation { sheet, .. } in solutions(Lesson::NothingRight, index) {
            let empty = sheet.rows.iter().filter(|row| right_digits(row.clue.score()) == 0).count();
            assert!(empty >= 2 && sheet.rows.len() > empty);
        }
    }
}

#[test]
fn a_task_on_places_gives_its_digits_away_in_a_few_rows() {
    for index in 0..Lesson::NotThere.tasks() {
        for Explanation { steps, sheet } in solutions(Lesson::NotThere, index) {
            assert_eq!(steps[0].technique, Technique::AllFound);
            assert_eq!(sheet.rows.len(), 2 + index);
        }
    }
}

#[test]
fn a_task_on_supposing_needs_one_short_supposition() {
    for index in 0..Lesson::Suppose.tasks() {
        for Explanation { steps, .. } in solutions(Lesson::Suppose, index) {
            let step = steps.iter().filter(|step| !step.inner.is_empty()).exactly_one().unwrap();
            assert!(step.inner.len() <= 3);
            assert!(step.inner.iter().all(|inner| inner.technique <= Technique::ExactDigits));
        }
    }
}

/// The scores that each page's words quote, and then what they conclude: `5` is in, `-4` is out,
/// and `5@2` is second.
fn claims(lesson: Lesson) -> Vec<(&'static str, &'static str)> {
    match lesson {
        Lesson::FirstRound => vec![("1A1B", "")],
        Lesson::Scores => vec![("0A0B 1A0B 0A2B 1A2B", "")],
        Lesson::NothingRight => vec![("0A2B 0A0B 0A0B", "4 5 7")],
        Lesson::WhatIsLeft => vec![("0A0B 0A1B", "5")],
        Lesson::NotThere => vec![("0A3B 0A3B", "3@1 1@2 2@3")],
        Lesson::Exact => vec![("0A0B 1A0B", "5@2")],
        Lesson::Misplaced => vec![("1A0B 0A1B", "-6")],
        Lesson::Outside => vec![("0A1B", "4 5")],
        Lesson::AddRows => vec![("0A2B 1A1B", "-9 -0")],
        Lesson::OneChange => vec![("0A1B 0A2B", "5 -4"), ("0A1B 0A1B", "")],
        Lesson::CompareExacts => vec![("1A1B 2A1B", "5@4"), ("1A2B 3A0B", "4@3 3@4")],
        Lesson::Suppose => vec![("0A1B 0A1B 0A1B", "-1"); 3],
        Lesson::GuessWhatFits => vec![("0A1B 1A1B 0A1B", ""); 5],
        Lesson::OwnRound => Vec::new(),
        Lesson::SharperGuesses => {
            let mut pages = vec![("3A0B 3A0B", "1@1 2@2 3@3"); 5];
            pages.insert(4, ("1A0B 0A1B 0A1B", ""));
            pages
        }
        Lesson::Repeats => vec![("2A0B 0A1B 0A2B 1A2B", ""), ("2A0B 0A1B", "5@2 5@3")],
        Lesson::LongCodes => vec![
            ("0A6B", "8 9"),
            ("0A6B 3A4B 0A7B", "0 1 4 5"),
            ("0A6B 3A4B 0A7B 3A5B", "-2 -7"),
            ("0A6B 3A4B 0A7B 3A5B 5A3B", "5@1 8@3"),
            ("0A6B 3A4B 0A7B 3A5B 5A3B", ""),
        ],
    }
}

fn holds(fact: &str, code: Code) -> bool {
    let code = code.to_string();
    if let Some(digit) = fact.strip_prefix('-') {
        return !code.contains(digit);
    }
    match fact.split_once('@') {
        Some((digit, place)) => code[place.parse::<usize>().unwrap() - 1..].starts_with(digit),
        None => code.contains(fact),
    }
}

#[test]
fn what_a_lesson_says_of_its_examples_is_true() {
    for &lesson in Lesson::all() {
        for (example, (scores, facts)) in Example::pages(lesson).iter().zip_eq(claims(lesson)) {
            let Position { rules, clues, .. } = &example.position;
            assert_eq!(clues.iter().map(|clue| clue.score()).join(" "), scores, "{lesson:?}");
            for (code, fact) in iproduct!(fitting(*rules, clues), facts.split_whitespace()) {
                assert!(holds(fact, code), "{lesson:?}: {fact} of {code}");
            }
        }
    }
}

fn example(lesson: Lesson, page_number: usize) -> Position {
    Example::pages(lesson)[page_number - 1].position.clone()
}

#[test]
fn a_change_that_gains_nothing_leaves_both_digits_in_or_both_out() {
    let Position { rules, clues, .. } = example(Lesson::OneChange, 2);
    let codes = fitting(rules, &clues);
    assert!(codes.iter().all(|code| holds("4", *code) == holds("8", *code)));
    assert!(!codes.iter().map(|code| holds("4", *code)).all_equal());
}

#[test]
fn the_worked_guess_fails_at_row_3_and_then_fits() {
    let states = |page: &Example| {
        let PageFigure::Typed(typed) = &page.figure else { panic!("nothing is typed") };
        page.position.clues.iter().map(|clue| typed.state(clue)).collect_vec()
    };
    let pages = Example::pages(Lesson::GuessWhatFits);
    let met = RowState::Met;
    let open = RowState::Open(Score::new(0, 1));
    assert_eq!(states(&pages[1]), [open, open, met]);
    assert_eq!(states(&pages[2]), [met; 3]);
    assert_eq!(states(&pages[3]), [met, met, RowState::Broken(Excess::Exact(1))]);
    assert_eq!(states(&pages[4]), [met; 3]);
    let long = &Example::pages(Lesson::LongCodes)[4];
    assert!(matches!(states(long)[1], RowState::Open(needs) if needs.exact() == 2));
}

/// The guesses that find all of `codes`, by playing `guess` and from then on the first that fits.
fn total_guesses(guess: Code, codes: &[Code]) -> usize {
    let missed = codes.iter().copied().filter(|code| *code != guess);
    let groups = missed.into_group_map_by(|code| code.score(&guess));
    codes.len() + groups.values().map(|group| total_guesses(group[0], group)).sum::<usize>()
}

#[test]
fn guesses_that_fit_come_within_half_a_guess_of_perfect_play() {
    // This is the published least total for the classic game.
    const PERFECT: f64 = 26274.0 / 5040.0;
    let codes = fitting(example(Lesson::GuessWhatFits, 1).rules, &[]);
    let average = total_guesses(codes[0], &codes) as f64 / 5040.0;
    assert!(average < 5.6 && average - PERFECT < 0.5, "{average}");
}

#[test]
fn the_best_guess_agrees_with_the_lesson_on_one_that_cannot_win() {
    let position = example(Lesson::SharperGuesses, 2);
    let codes = fitting(position.rules, &position.clues);
    let splitter = position.rules.parse("5607").unwrap();
    assert_eq!(codes.iter().join(" "), "1235 1236 1237 1238 1239");
    let idle = position.rules.parse("4012").unwrap();
    assert!(codes.iter().all(|code| code.score(&idle).to_string() == "0A2B"));
    assert_eq!(
        codes.iter().map(|code| code.score(&splitter)).join(" "),
        "0A1B 0A1B 1A0B 0A0B 0A0B"
    );
    assert!(codes.iter().all(|code| total_guesses(*code, &codes) == 15));
    assert_eq!(total_guesses(splitter, &codes), 12);

    let advice = Advice::find(&position, &Cancel::default()).unwrap();
    assert!(advice.probe.is_some());
    let solver = position.solver(&Cancel::default());
    assert_eq!(solver.analyse(&position.clues).unwrap().least_total(), Ok(Some(12)));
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
    for number in 1..=3 {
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
fn a_hint_for_choosing_a_guess_builds_one_that_fits() {
    let mut play = at_first_task(Lesson::GuessWhatFits);
    step(&mut play, LessonMove::Puzzle(PuzzleMove::Hint));
    let LessonStage::Solving(task) = &play.stage else { panic!("no puzzle") };
    let Some(Hint::Fit { fit, .. }) = task.hint_state.shown() else { panic!("nothing is built") };
    assert!(fitting(task.rules(), task.clues()).contains(&fit.code));
}

#[test]
fn a_lesson_goes_on_where_it_was_left_and_a_finished_one_begins_again() {
    let mut course = Course::default();
    for (solved, next) in [(2, 3), (1, 3), (3, 1)] {
        course.raise(Lesson::Exact, solved);
        assert_eq!(LessonPlay::new(Lesson::Exact, course, Seed::new(1)).task_number(), next);
    }
}
