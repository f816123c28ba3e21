//! What follows a line-by-line round: its review, and practice.

use super::driver::Driver;
use super::failure::Failure;
use crate::modes::round::{Game, ReviewPlay, Turn};
use crate::text::coaching::{self, rating};
use crate::text::phrases::{count, row_number};
use crate::text::t;

/// A script may have sent more guesses than the round needed, and an endless one must end too.
pub const MOST_STRAY_LINES: usize = 10_000;
const CHART_WIDTH: f64 = 40.0;

pub fn is_command(line: &str) -> bool {
    line == "review" || line.starts_with("retry")
}

/// Takes commands until the player leaves, or asks to practise.
pub fn after_round(game: &Game, driver: &mut Driver) -> Result<Option<Game>, Failure> {
    driver.console.guide(t!("plain-over"))?;
    let (rows, mut stray_lines) = (game.board.clues().len().max(1), 0);
    while stray_lines < MOST_STRAY_LINES {
        let console = &mut driver.console;
        let Some(line) = console.read(&t!("plain-over"))? else { break };
        if let Some(number) = line.strip_prefix("retry") {
            let row = number.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            if let Some(row) = row.filter(|row| *row < rows) {
                console.say(t!("plain-practice", row = row_number(row)))?;
                return Ok(Some(game.practice(row)));
            }
            console.refuse(t!("plain-bad-retry", most = rows))?;
        } else if is_command(&line) {
            print(game, driver)?;
        } else {
            stray_lines += 1;
            if stray_lines == 1 || console.has_person() {
                console.refuse(t!("plain-over"))?;
            }
        }
    }
    Ok(None)
}

fn turn_line(row: usize, turn: &Turn) -> String {
    t!(
        "plain-review-turn",
        row = row_number(row),
        guess = turn.clue.guess().to_string(),
        score = turn.clue.score().to_string(),
        before = count(turn.before),
        after = count(turn.after),
        best = turn.best.to_string(),
        skill = rating(turn.skill, turn),
        luck = rating(turn.luck, turn)
    )
}

/// Each row is printed as soon as it is judged.
pub fn print(game: &Game, driver: &mut Driver) -> Result<(), Failure> {
    let Some(mut play) = ReviewPlay::new(game) else { return Ok(()) };
    for row in 0.. {
        if !driver.step(&mut play)? {
            break;
        }
        if let Some(turn) = play.review.turns.get(row) {
            driver.console.say(turn_line(row, turn))?;
            let cost = turn
                .cost
                .filter(|cost| cost.extra > 0)
                .map(|cost| coaching::cost(turn.clue.guess(), cost));
            for words in cost.into_iter().chain(coaching::mistake(turn)) {
                driver.console.say(format!("  {words}"))?;
            }
        }
    }
    let (review, console) = (play.review, &driver.console);
    if review.turns.iter().any(|turn| turn.is_estimate) {
        console.say(t!("review-estimates"))?;
    }
    if !review.turns.is_empty() {
        console.say(t!("plain-review-key"))?;
    }
    for (row, turn) in review.turns.iter().enumerate().filter(|_| console.has_charts()) {
        if row == 0 {
            console.say(t!("plain-review-chart"))?;
        }
        let bar = "#".repeat((review.bar(turn.after) * CHART_WIDTH).ceil() as usize);
        console.say(format!("{:>4} {bar} {}", row_number(row), count(turn.after)))?;
    }
    review.grade().map(|grade| console.say(coaching::grade(grade))).transpose()?;
    Ok(coaching::summary(&review).into_iter().flatten().try_for_each(|line| console.say(line))?)
}
