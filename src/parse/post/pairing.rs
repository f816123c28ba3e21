//! Reads a post at one length: joins the lines of each clue, and names what is left over.

use std::collections::VecDeque;

use bulls_and_cows::{Clue, CodeError};

use super::cutting::{self, Cutting};
use super::lines::PostedLine;
use super::saying::{self, Saying};
use super::{Post, figures, labels};
use crate::codes::any_digits;
use crate::parse::clues::MOST_CLUES;
use crate::parse::guess;
use crate::text::{refusals, t};

/// Reading stops after this many faults, which are more than anyone would mend at once.
const MOST_UNREAD: usize = 100;
/// A clue may run over this many lines besides that of its guess.
const MOST_WRAPS: usize = 3;
/// A line that starts or ends with one of these is part of a longer sentence.
const JOINERS: &str = "and but another plus while with though yet & 但 且 而 另 还 還 其中 并 並";

/// A post as it reads if its guesses have one certain length.
pub struct Paired {
    pub post: Post,
    pub length: usize,
    /// How many guesses had a row number among their own digits, as `1 2 3 4 5` may.
    pub numbered_rows: usize,
    pub wrong_lengths: usize,
    /// The number of the line that has the first clue.
    pub first_line: Option<usize>,
}

pub fn read(lines: &[PostedLine], length: usize) -> Paired {
    let post = Post::default();
    let mut paired = Paired { post, length, numbered_rows: 0, wrong_lengths: 0, first_line: None };
    let mut rest = cuttings(lines, length);
    while paired.post.unread.len() < MOST_UNREAD
        && let Some(mut cutting) = rest.pop_front()
    {
        if cutting.guess.is_none() {
            take_later_guess(&mut cutting, &mut rest, length);
        } else if is_echo(&cutting, rest.front()) {
            continue;
        } else if !cutting.is_guess_last {
            take_later_words(&mut cutting, &mut rest, length);
        }
        if let Err(reason) = paired.take(&cutting) {
            paired.name(cutting.line, reason);
        }
        if paired.post.clues.len() > MOST_CLUES {
            paired.name(cutting.line, t!("clues-too-many", most = MOST_CLUES));
            break;
        }
    }
    paired
}

fn cuttings<'a>(lines: &'a [PostedLine], length: usize) -> VecDeque<Cutting<'a>> {
    let mut cuttings = VecDeque::new();
    let mut row = 1;
    for line in lines {
        let found = cutting::cut(line, length, row);
        row += found.iter().filter(|cutting| cutting.guess.is_some()).count();
        cuttings.extend(found);
    }
    cuttings
}

/// A terminal shows a guess as it was typed, and then the game's row for it.
fn is_echo(cutting: &Cutting, next: Option<&Cutting>) -> bool {
    cutting.words.is_empty() && next.is_some_and(|next| next.guess == cutting.guess)
}

/// Whether a cutting is only words, with nothing like a guess of any length.
fn is_only_words(cutting: &Cutting) -> bool {
    cutting.guess.is_none() && figures::find(&cutting.words).is_empty()
}

/// Adds to a guess the lines that go on with its clue.
fn take_later_words(clue: &mut Cutting, rest: &mut VecDeque<Cutting>, length: usize) {
    for _ in 0..MOST_WRAPS {
        let Some(next) = rest.front() else { return };
        if !is_only_words(next) || !goes_on(clue, next, length) {
            return;
        }
        // A rule under a guess is no row of empty pegs.
        if !saying::is_blank(&next.words) {
            let words = saying::without_closing_prose(&next.words, length);
            clue.words = format!("{} {words}", clue.words);
        }
        rest.pop_front();
    }
}

fn goes_on(clue: &Cutting, next: &Cutting, length: usize) -> bool {
    let so_far = saying::read(&clue.words, length);
    if so_far.is_err() && saying::is_blank(&clue.words) {
        return true;
    }
    if next.is_labelled || saying::is_blank(&next.words) {
        return false;
    }
    let reads_joined = || saying::read(&format!("{} {}", clue.words, next.words), length).is_ok();
    let is_tied = is_joined(&clue.words, &next.words);
    match so_far {
        Err(_) => reads_joined() || (is_tied && !saying::is_prose(&next.words, length)),
        Ok(Saying::Scored(_)) => is_tied && reads_joined(),
        Ok(Saying::Worded(_)) => {
            if is_tied {
                return saying::speaks_of_rightness(&next.words, length) || reads_joined();
            }
            // Words that are a clue by themselves may have lost their guess, so they are named.
            let stands_alone = saying::read(&next.words, length).is_ok();
            let is_apart = next.line.follows_a_blank || next.line.may_be_commentary;
            !is_apart && !stands_alone && !saying::is_prose(&next.words, length)
        }
    }
}

/// Whether a comma or a conjunction ties two texts together.
fn is_joined(first: &str, second: &str) -> bool {
    let first = first.trim_end();
    let last_word = first.rsplit(' ').next().unwrap_or_default();
    first.ends_with([',', ';'])
        || labels::after_word(last_word, JOINERS) == Some("")
        || labels::after_word(second.trim_start(), JOINERS).is_some()
}

/// Gives words the guess that follows them, on the next line or at the end of it.
fn take_later_guess<'a>(words: &mut Cutting<'a>, rest: &mut VecDeque<Cutting<'a>>, length: usize) {
    if !is_only_words(words) || words.line.may_be_commentary {
        return;
    }
    let mut joined = words.words.clone();
    for (index, next) in rest.iter().take(MOST_WRAPS).enumerate() {
        let is_whole =
            saying::read(&next.words, length).is_ok() && !is_joined(&joined, &next.words);
        let has_later_words =
            next.guess.is_some() && !next.is_guess_last && !saying::is_blank(&next.words);
        if is_whole || has_later_words {
            return;
        }
        joined = format!("{joined} {}", next.words);
        if next.guess.is_none() {
            continue;
        }
        if saying::is_prose(&words.words, length) || saying::read(&joined, length).is_err() {
            return;
        }
        words.guess = next.guess.clone();
        words.words = joined;
        rest.drain(..=index);
        return;
    }
}

impl Paired {
    fn take(&mut self, cutting: &Cutting) -> Result<(), String> {
        let Some(digits) = &cutting.guess else { return self.pass_over(cutting) };
        let rules = any_digits(self.length).map_err(refusals::rules_error)?;
        let guess =
            guess::code(digits, rules).map_err(|error| refusals::code_error(error, rules))?;
        let saying = saying::read(&cutting.words, self.length)?;
        let is_worded = matches!(saying, Saying::Worded(_));
        let score = match saying {
            Saying::Worded(score) => score,
            Saying::Scored(reading) => {
                self.remark(reading.remark);
                reading.score
            }
        };
        let clue = Clue::new(guess, score);
        // A transcript says its rows again in its history, its readings and its review.
        if cutting.line.may_be_commentary && self.post.clues.contains(&clue) {
            return Ok(());
        }
        self.post.clues.push(clue);
        self.post.is_worded |= is_worded;
        self.first_line.get_or_insert(cutting.line.number);
        if cutting.lost_first_digit {
            self.numbered_rows += 1;
        }
        Ok(())
    }

    /// Text without a guess may be passed over only if it is no clue.
    fn pass_over(&mut self, cutting: &Cutting) -> Result<(), String> {
        let words = cutting.words.as_str();
        if let Some(figure) = figures::find(words).first() {
            let before = labels::strip(&words[..figure.span().start]);
            let after = &words[figure.span().end..];
            let others = format!("{before} {after}");
            let opens_as_clue = before.is_empty() && !saying::has_words(after);
            let is_scored = saying::read_score(after, self.length).is_ok();
            if !opens_as_clue && !is_scored && saying::is_prose(&others, self.length) {
                return Ok(());
            }
            self.wrong_lengths += 1;
            let rules = any_digits(self.length).map_err(refusals::rules_error)?;
            let error = CodeError::WrongLength { expected: self.length, found: figure.length() };
            return Err(refusals::code_error(error, rules));
        }
        if cutting.line.may_be_commentary || saying::is_prose(words, self.length) {
            return Ok(());
        }
        Err(t!("post-no-guess"))
    }

    fn remark(&mut self, remark: Option<String>) {
        if let Some(remark) = remark
            && !self.post.remarks.contains(&remark)
        {
            self.post.remarks.push(remark);
        }
    }

    /// A line is named once, however many faults it has.
    fn name(&mut self, line: &PostedLine, reason: String) {
        if self.post.unread.last().is_none_or(|last| last.line != line.number) {
            self.post.unread.push(line.unread(reason));
        }
    }
}
