//! `bulls learn`, line by line.

use super::console::Console;
use super::driver::Driver;
use super::failure::Failure;
use super::puzzle::{self, Holder};
use crate::modes::lesson::{Course, Example, Lesson, LessonMove, LessonPlay, LessonStage, Task};
use crate::modes::puzzle::PuzzlePlay;
use crate::text::typed::score;
use crate::text::{self, lessons, phrases, puzzles, t};

impl Holder for LessonPlay {
    fn in_hand(&self) -> Option<&PuzzlePlay> {
        if let LessonStage::Solving(play) = &self.stage { Some(play) } else { None }
    }

    fn wrap(chosen: crate::modes::puzzle::PuzzleMove) -> LessonMove {
        LessonMove::Puzzle(chosen)
    }
}

pub fn list(course: &Course, console: &Console) -> std::io::Result<()> {
    for &lesson in Lesson::all() {
        let (title, progress) =
            (text::padded(&lessons::title(lesson), 28), lessons::progress(course, lesson));
        console.say(format!("{:>2}. {title}{progress}", lesson.number()).trim_end())?;
    }
    console.say(lessons::total(course))?;
    course
        .first_open()
        .map_or(Ok(()), |next| console.say(t!("plain-lesson-next", number = next.number())))
}

pub fn run(mut play: LessonPlay, driver: &mut Driver) -> Result<(), Failure> {
    let (lesson, console) = (play.lesson, &driver.console);
    let example = Example::of(lesson).position;
    console.say(lessons::heading(lesson))?;
    console.say(phrases::rules_line(example.rules))?;
    console.rows(&example.clues)?;
    console.say(lessons::idea(lesson))?;
    if lesson != Lesson::Scores {
        console.guide(t!("plain-lesson-help"))?;
    }
    loop {
        driver.play(&mut play, LessonMove::Next)?;
        let console = &driver.console;
        let rules = Task { lesson, index: play.solved }.rules();
        let task = t!("lesson-task", number = play.task_number(), tasks = Lesson::TASKS);
        let is_over = match &play.stage {
            LessonStage::Scoring { .. } => {
                console.say(format!("\n{task}"))?;
                take_score(&mut play, driver)?
            }
            LessonStage::Solving(solving) => {
                console.say(format!("\n{task}\n{}", phrases::rules_line(rules)))?;
                console.rows(solving.clues())?;
                if let Some(Ok(made)) = solving.puzzle() {
                    console.say(puzzles::question(made, solving.wanted()))?;
                }
                puzzle::solve(&mut play, driver)?
            }
            LessonStage::Idea | LessonStage::Done => {
                console.say(format!("\n{}", lessons::farewell(lesson)))?;
                lesson
                    .next()
                    .map(|next| console.say(t!("plain-lesson-next", number = next.number())))
                    .transpose()?;
                false
            }
        };
        if !is_over {
            return Ok(());
        }
    }
}

/// False if the player leaves first.
fn take_score(play: &mut LessonPlay, driver: &mut Driver) -> Result<bool, Failure> {
    let LessonStage::Scoring { secret, guess, .. } = play.stage else { return Ok(false) };
    let rules = Task { lesson: play.lesson, index: play.solved }.rules();
    let question = t!("plain-lesson-score", secret = secret.to_string(), guess = guess.to_string());
    driver.console.say(&question)?;
    while let Some(line) = driver.console.read(&question)? {
        match score::read(&line, rules) {
            Ok(reading) => {
                driver.play(play, LessonMove::Score(reading.score))?;
                driver.console.say(lessons::marking(secret, guess, reading.score))?;
                return Ok(true);
            }
            Err(cause) => driver.console.refuse(cause)?,
        }
    }
    Ok(false)
}
