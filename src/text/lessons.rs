//! The course in words.

use bulls_and_cows::{Board, Code, Score};

use super::phrases::sentences;
use super::{message, score_steps, t};
use crate::modes::lesson::{Course, Lesson, PageFigure, Reset};
use crate::setup::named::Named;

pub fn title(lesson: Lesson) -> String {
    message(&format!("course-{}", lesson.name()), &[])
}

pub fn heading(lesson: Lesson) -> String {
    t!("lesson-heading", number = lesson.number(), title = title(lesson))
}

/// The words on one page of a lesson, counted from 0.
pub fn idea(lesson: Lesson, page: usize) -> String {
    let name = lesson.name();
    if page == 0 {
        return message(&format!("course-{name}-idea"), &[]);
    }
    message(&format!("course-{name}-idea-{}", page + 1), &[])
}

/// The title over a page's board.
pub fn caption(figure: &PageFigure) -> String {
    match figure {
        PageFigure::Nothing | PageFigure::Typed(_) => t!("lesson-example"),
        PageFigure::Secret(secret) => t!("lesson-secret", secret = secret.to_string()),
        PageFigure::Placed(guess) => t!("lesson-placed", guess = guess.to_string()),
    }
}

/// The idea in a line, to keep in view during the tasks.
pub fn tip(lesson: Lesson) -> String {
    message(&format!("course-{}-tip", lesson.name()), &[])
}

/// What stands above the input in the round that ends the core: the method, and then its tip.
pub fn own_round(board: &Board) -> String {
    if board.clues().is_empty() { idea(Lesson::OwnRound, 0) } else { tip(Lesson::OwnRound) }
}

pub fn progress(course: &Course, lesson: Lesson) -> String {
    if course.is_done(lesson) {
        return t!("lesson-is-done");
    }
    match course.solved(lesson) {
        0 => String::new(),
        solved => format!("{solved}/{}", lesson.tasks()),
    }
}

/// The heading of the part of the course that begins with this lesson, if one does.
pub fn part_heading(lesson: Lesson) -> Option<String> {
    match lesson.number() {
        0 => Some(t!("lesson-core")),
        Lesson::CORE_COUNT => Some(t!("lesson-further")),
        _ => None,
    }
}

pub fn total(course: &Course) -> String {
    t!("lesson-total", done = course.lessons_done(), all = Lesson::COUNT)
}

/// What a reset would do, for the question before it.
pub fn reset_warning(reset: Reset) -> String {
    match reset {
        Reset::One(lesson) => t!("ask-reset-one", number = lesson.number(), title = title(lesson)),
        Reset::All => t!("ask-reset-all"),
    }
}

pub fn reset_done(reset: Reset) -> String {
    match reset {
        Reset::One(lesson) => t!("lesson-reset-one", number = lesson.number()),
        Reset::All => t!("lesson-reset-all"),
    }
}

/// The answer to a score that the player gave.
pub fn marking(secret: Code, guess: Code, given: Score) -> String {
    let score = secret.score(&guess);
    let verdict = if given == score {
        t!("lesson-score-right", score = score.to_string())
    } else {
        t!("lesson-score-wrong", score = score.to_string(), given = given.to_string())
    };
    sentences([verdict, score_steps::in_short(secret.digits(), guess.digits())])
}

pub fn farewell(lesson: Lesson) -> String {
    match lesson.next() {
        Some(_) if lesson == Lesson::OwnRound => t!("lesson-core-done"),
        Some(next) => t!("lesson-done", number = lesson.number(), next = title(next)),
        None => t!("lesson-last-done"),
    }
}
