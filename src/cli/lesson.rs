//! `bulls learn`, line by line.

use std::io;

use bulls_and_cows::Rules;

use super::console::Console;
use super::driver::Driver;
use super::failure::Failure;
use super::puzzle::{self, HasPuzzle, PuzzleExit};
use crate::modes::lesson::{
    Course, Example, Lesson, LessonMove, LessonPlay, LessonStage, PageFigure, Task,
};
use crate::modes::puzzle::{PuzzleMove, PuzzlePlay};
use crate::parse::score;
use crate::text::{self, check, lessons, phrases, puzzles, reading, t};

/// The columns that a title takes in the list of lessons.
const TITLE_WIDTH: usize = 28;

impl HasPuzzle for LessonPlay {
    fn in_hand(&self) -> Option<&PuzzlePlay> {
        if let LessonStage::Solving(play) = &self.stage { Some(play) } else { None }
    }

    fn wrap(chosen: PuzzleMove) -> LessonMove {
        LessonMove::Puzzle(chosen)
    }
}

pub fn list(course: &Course, console: &Console) -> io::Result<()> {
    for &lesson in Lesson::all() {
        if let Some(heading) = lessons::part_heading(lesson) {
            console.say(heading)?;
        }
        let title = text::padded(&lessons::title(lesson), TITLE_WIDTH);
        let progress = lessons::progress(course, lesson);
        console.say(format!("{:>2}. {title}{progress}", lesson.number()).trim_end())?;
    }
    console.say(lessons::total(course))?;
    point_to(course.first_open(), console)
}

/// Tells how to start the next lesson, if there is one.
pub fn point_to(next: Option<Lesson>, console: &Console) -> io::Result<()> {
    let Some(next) = next else { return Ok(()) };
    console.say(t!("plain-lesson-next", number = next.number()))
}

pub fn run(mut play: LessonPlay, driver: &mut Driver) -> Result<(), Failure> {
    let lesson = play.lesson;
    introduce(lesson, &driver.console)?;
    loop {
        driver.play(&mut play, LessonMove::Next)?;
        let console = &driver.console;
        let exit = match &play.stage {
            LessonStage::Scoring { .. } => {
                announce_task(&play, console)?;
                take_score(&mut play, driver)?
            }
            LessonStage::Solving(solving) => {
                announce_task(&play, console)?;
                pose(solving, task_rules(&play), console)?;
                puzzle::solve(&mut play, driver)?
            }
            LessonStage::Idea | LessonStage::Done => {
                console.say(format!("\n{}", lessons::farewell(lesson)))?;
                return Ok(point_to(lesson.next(), console)?);
            }
        };
        if exit == PuzzleExit::Left {
            return Ok(());
        }
    }
}

/// Prints all of a lesson's pages, each board only once. It takes no line.
fn introduce(lesson: Lesson, console: &Console) -> io::Result<()> {
    console.say(lessons::heading(lesson))?;
    let mut last_board = None;
    for (page, Example { position, figure, .. }) in Example::pages(lesson).into_iter().enumerate() {
        if page > 0 {
            console.say("")?;
        }
        if last_board.as_ref() != Some(&position) {
            console.say(phrases::rules_line(position.rules))?;
            console.rows(&position.clues)?;
        }
        console.say(lessons::idea(lesson, page))?;
        if let PageFigure::Typed(typed) = figure
            && !typed.is_empty()
        {
            console.say(format!("check {typed}"))?;
            for (row, clue) in position.clues.iter().enumerate() {
                console.say(check::line(row, clue, &typed, true))?;
            }
        }
        last_board = Some(position);
    }
    if !matches!(lesson, Lesson::Scores | Lesson::SharperGuesses) {
        console.guide(t!("plain-lesson-help"))?;
    }
    if matches!(lesson, Lesson::GuessWhatFits | Lesson::LongCodes) {
        console.say(t!("plain-lesson-check"))?;
    }
    Ok(())
}

fn task_rules(play: &LessonPlay) -> Rules {
    Task { lesson: play.lesson, index: play.solved }.rules()
}

fn announce_task(play: &LessonPlay, console: &Console) -> io::Result<()> {
    let task = t!("lesson-task", number = play.task_number(), tasks = play.lesson.tasks());
    console.say(format!("\n{task}"))
}

fn pose(solving: &PuzzlePlay, rules: Rules, console: &Console) -> io::Result<()> {
    console.say(phrases::rules_line(rules))?;
    console.rows(solving.clues())?;
    if let Some(Ok(made)) = solving.puzzle() {
        console.say(puzzles::question(made, solving.wanted()))?;
    }
    Ok(())
}

/// Asks for the score of a guess, and marks the answer.
fn take_score(play: &mut LessonPlay, driver: &mut Driver) -> Result<PuzzleExit, Failure> {
    let LessonStage::Scoring { secret, guess, .. } = play.stage else {
        return Ok(PuzzleExit::Left);
    };
    let rules = task_rules(play);
    let question = t!("plain-lesson-score", secret = secret.to_string(), guess = guess.to_string());
    driver.console.say(&question)?;
    while let Some(line) = driver.console.read(&question)? {
        match score::read(&line, rules.length()) {
            Ok(reading) => {
                driver.play(play, LessonMove::Score(reading.score))?;
                driver.console.say(lessons::marking(secret, guess, reading.score))?;
                return Ok(PuzzleExit::Finished);
            }
            Err(error) => driver.console.warn(reading::score_error(error))?,
        }
    }
    Ok(PuzzleExit::Left)
}
