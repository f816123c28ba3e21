//! Reviews of rounds and duels line by line, and the practice or lesson that may follow a round.

use std::io;

use bulls_and_cows::Board;

use super::console::{Console, index_of};
use super::driver::Driver;
use super::failure::Failure;
use crate::modes::duel::{Duel, Side};
use crate::modes::lesson::Lesson;
use crate::modes::review::{Review, Turn};
use crate::modes::round::{Game, ReviewPlay};
use crate::text::phrases::{count, row_number};
use crate::text::{duels, lessons, past, review, t, verdict};

/// A script may have sent more guesses than the round needed, and an endless one must end too.
pub const MOST_STRAY_LINES: usize = 10_000;
/// The columns that the chart's longest bar takes.
const CHART_WIDTH: f64 = 40.0;
/// A script ends at once, so a round up to this size is judged before its next line is read.
/// A larger one is left to the statistics.
const LONGEST_QUICK_CODE: usize = 6;
const MOST_QUICK_ROWS: usize = 30;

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
pub fn after_round(mut play: ReviewPlay, driver: &mut Driver) -> Result<AfterRound, Failure> {
    if !driver.console.has_person() && is_quick_to_judge(&play.game.board) {
        driver.judge(&mut play)?;
    }
    driver.console.guide(t!("plain-over"))?;
    // A round that was given up before any guess can still be retried from its start.
    let rows = play.game.board.clues().len().max(1);
    let mut stray_lines = 0;
    while stray_lines < MOST_STRAY_LINES {
        let review = play.review.clone();
        let read = |console: &mut Console| console.read(&t!("plain-over"));
        let Some(line) = driver.read_while_reviewing(&mut play, review, read)? else { break };
        let console = &driver.console;
        if let Some(number) = line.strip_prefix("retry") {
            if let Some(row) = index_of(number.trim())
                && row < rows
            {
                console.say(t!("plain-practice", row = row_number(row)))?;
                return Ok(AfterRound::Practice(Box::new(play.game.practice(row))));
            }
            console.warn(t!("plain-bad-retry", most = rows))?;
        } else if line == "review" {
            print(&mut play, driver)?;
        } else if line == "learn" {
            driver.judge(&mut play)?;
            if let Some(lesson) = Lesson::advised_by(&play.review) {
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

fn is_quick_to_judge(board: &Board) -> bool {
    board.rules().length() <= LONGEST_QUICK_CODE && board.clues().len() <= MOST_QUICK_ROWS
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

/// Reviews a round: the verdict, and then the figures.
pub fn print(play: &mut ReviewPlay, driver: &mut Driver) -> Result<(), Failure> {
    driver.judge(play)?;
    print_verdict(&play.review, &driver.console)?;
    for (row, turn) in play.review.turns.iter().enumerate() {
        print_turn(row, turn, &driver.console)?;
    }
    driver.settle(play)?;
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
        Ok(game) => {
            return ReviewPlay::new(&game).map_or(Ok(()), |mut play| print(&mut play, driver));
        }
        Err(unjudged) => unjudged,
    };
    for clue in duel.boards[side].clues() {
        driver.console.say(format!("{} {}", clue.guess(), clue.score()))?;
    }
    Ok(driver.console.say(past::unjudged(unjudged))?)
}

fn print_turn(row: usize, turn: &Turn, console: &Console) -> io::Result<()> {
    console.say(turn_line(row, turn))?;
    let remarks = [
        review::oversight(turn),
        review::told_nothing(turn),
        review::thrown_chance(turn),
        review::best_cannot_win(turn),
    ];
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
    if let Some(clues) = review.solver_game() {
        console.say(review::solver_game(clues))?;
        console.say(review::solver_guesses(clues))?;
    }
    console.say(review::certainty(review))?;
    if let Some(grade) = review.grade() {
        console.say(t!("grade", grade = grade))?;
    }
    if let Some(verdict) = review.verdict() {
        console.say(review::headline(&verdict.loss_and_luck))?;
    }
    if let Some(yardstick) = review::yardstick(review) {
        console.say(yardstick)?;
    }
    Ok(())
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

fn print_verdict(review: &Review, console: &Console) -> io::Result<()> {
    let Some(sentence) = verdict::sentence(review) else { return Ok(()) };
    console.say(sentence)?;
    let Some(lesson) = Lesson::advised_by(review) else { return Ok(()) };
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
