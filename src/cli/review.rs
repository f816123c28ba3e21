//! Reviews of rounds and duels line by line, and the practice or lesson that may follow a round.

use std::io;

use super::console::{Console, index_of};
use super::driver::Driver;
use super::failure::Failure;
use crate::modes::duel::{Duel, Side};
use crate::modes::lesson::Lesson;
use crate::modes::review::{Review, Turn};
use crate::modes::round::{Game, ReviewPlay};
use crate::text::phrases::{count, row_number};
use crate::text::{duels, lessons, past, review, t};

/// A script may have sent more guesses than the round needed, and an endless one must end too.
pub const MOST_STRAY_LINES: usize = 10_000;
/// The columns that the chart's longest bar takes.
const CHART_WIDTH: f64 = 40.0;

/// What the player asks for after a round.
pub enum AfterRound {
    Practice(Box<Game>),
    Lesson(Lesson),
    Leave,
}

pub fn is_command(line: &str) -> bool {
    line == "review" || line == "learn" || line.starts_with("retry")
}

/// Takes commands until the player leaves, or asks for something else to play.
pub fn after_round(game: &Game, driver: &mut Driver) -> Result<AfterRound, Failure> {
    driver.console.guide(t!("plain-over"))?;
    // A round that was given up before any guess can still be retried from its start.
    let rows = game.board.clues().len().max(1);
    let mut stray_lines = 0;
    while stray_lines < MOST_STRAY_LINES {
        let console = &mut driver.console;
        let Some(line) = console.read(&t!("plain-over"))? else { break };
        if let Some(number) = line.strip_prefix("retry") {
            if let Some(row) = index_of(number.trim())
                && row < rows
            {
                console.say(t!("plain-practice", row = row_number(row)))?;
                return Ok(AfterRound::Practice(Box::new(game.practice(row))));
            }
            console.warn(t!("plain-bad-retry", most = rows))?;
        } else if line == "review" {
            print(game, driver)?;
        } else if line == "learn" {
            if let Some(lesson) = advised_lesson(game, driver)? {
                return Ok(AfterRound::Lesson(lesson));
            }
            driver.console.warn(t!("plain-no-lesson"))?;
        } else {
            stray_lines += 1;
            if stray_lines == 1 || console.has_person() {
                console.warn(t!("plain-over"))?;
            }
        }
    }
    Ok(AfterRound::Leave)
}

fn advised_lesson(game: &Game, driver: &mut Driver) -> Result<Option<Lesson>, Failure> {
    let Some(mut play) = ReviewPlay::new(game) else { return Ok(None) };
    driver.settle(&mut play)?;
    Ok(play.review.takeaway().map(|takeaway| Lesson::remedy(takeaway.kind)))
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
        lost = review::lost_figure(&turn.loss_and_luck),
        luck = review::luck_figure(&turn.loss_and_luck)
    )
}

/// Reviews a round. Each row is printed as soon as it is judged.
pub fn print(game: &Game, driver: &mut Driver) -> Result<(), Failure> {
    let Some(mut play) = ReviewPlay::new(game) else { return Ok(()) };
    let mut row = 0;
    while driver.step(&mut play)? {
        if let Some(turn) = play.review.turns.get(row) {
            print_turn(row, turn, &driver.console)?;
        }
        row += 1;
    }
    Ok(print_summary(&play.review, &driver.console)?)
}

/// Reviews both boards of a duel that is over, each under its title.
pub fn print_duel(duel: &Duel, driver: &mut Driver) -> Result<(), Failure> {
    driver.console.say(past::duel_ending(duel))?;
    for side in Side::BOTH {
        driver.console.say(format!("\n{}", past::board_title(duel, side)))?;
        if let Some(secret) = duel.secrets[side.other()] {
            driver.console.say(duels::secret(duel, side.other(), secret))?;
        }
        print_board(duel, side, driver)?;
    }
    Ok(())
}

/// Reviews one board of a duel that is over. One that can't be judged is only listed.
pub fn print_board(duel: &Duel, side: Side, driver: &mut Driver) -> Result<(), Failure> {
    let unjudged = match duel.as_round(side) {
        Ok(game) => return print(&game, driver),
        Err(unjudged) => unjudged,
    };
    for clue in duel.boards[side].clues() {
        driver.console.say(format!("{} {}", clue.guess(), clue.score()))?;
    }
    Ok(driver.console.say(past::unjudged(unjudged))?)
}

fn print_turn(row: usize, turn: &Turn, console: &Console) -> io::Result<()> {
    console.say(turn_line(row, turn))?;
    let remarks =
        [review::mistake(turn), review::thrown_chance(turn), review::best_cannot_win(turn)];
    for remark in remarks.into_iter().flatten() {
        console.say(format!("  {remark}"))?;
    }
    Ok(())
}

fn print_summary(review: &Review, console: &Console) -> io::Result<()> {
    if !review.turns.is_empty() {
        console.say(t!("plain-review-key"))?;
        if console.has_charts() {
            print_chart(review, console)?;
        }
    }
    if let Some(row) = review.main_row() {
        print_split(&review.turns[row], console)?;
    }
    if let Some(clues) = &review.solver_game {
        console.say(review::solver_game(clues))?;
        console.say(review::solver_guesses(clues))?;
    }
    console.say(review::certainty(review))?;
    if let Some(grade) = review.grade() {
        console.say(review::grade(grade))?;
    }
    if let Some(loss_and_luck) = review.loss_and_luck() {
        console.say(review::headline(&loss_and_luck))?;
    }
    if let Some(yardstick) = review::yardstick(review) {
        console.say(yardstick)?;
    }
    print_advice(review, console)
}

/// A guess that was as good as the best needs no comparison.
pub fn print_split(turn: &Turn, console: &Console) -> io::Result<()> {
    if turn.skill == 100 {
        return Ok(());
    }
    console.say(review::split_heading(turn))?;
    for part in &turn.split.parts {
        let own = review::part_size(turn, part.own);
        let best = review::part_size(turn, part.best);
        let mark = if part.score == turn.clue.score() { ">" } else { " " };
        console.say(format!("{mark} {} {own:>7} | {best:>7}", part.score))?;
    }
    review::few_codes(turn).map_or(Ok(()), |codes| console.say(codes))
}

fn print_advice(review: &Review, console: &Console) -> io::Result<()> {
    let Some(conclusion) = review::conclusion(review) else { return Ok(()) };
    console.say(conclusion)?;
    let Some(takeaway) = review.takeaway() else { return Ok(()) };
    let lesson = Lesson::remedy(takeaway.kind);
    console.say(t!("plain-review-lesson", title = lessons::title(lesson), number = lesson.number()))
}

/// Draws a bar for the codes that were left after each row.
fn print_chart(review: &Review, console: &Console) -> io::Result<()> {
    console.say(t!("plain-review-chart"))?;
    for (row, turn) in review.turns.iter().enumerate() {
        let length = (review.bar(turn.after) * CHART_WIDTH).ceil() as usize;
        let bar = "#".repeat(length);
        console.say(format!("{:>4} {bar} {}", row_number(row), count(turn.after)))?;
    }
    Ok(())
}
