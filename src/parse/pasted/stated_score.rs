//! The score that a segment gives. One that names both its counts may stand among any words.
//! Every other kind is taken only where all the words around it are known to change nothing.

use bulls_and_cows::Score;
use itertools::Itertools;

use super::cues::{self, Cue, Cue::*};
use super::labels::is_mark;
use super::segments::Segment;
use super::{PagePart, Reason, figures, labels, named_score, remark};
use crate::parse::score::{self, Form, Reading, ScoreError};
use crate::parse::{Unclear, worded};

/// No clue in words has more bytes than this, so that a long sentence costs little.
const LONGEST: usize = 500;
/// At most this many words or signs may lead from a guess to such a score.
const MOST_WORDS: usize = 12;

/// The score that a text gives. Counts are as they were written, so their size is not yet checked.
#[derive(Clone, Copy)]
pub enum StatedScore {
    Named(Reading),
    /// Bare counts, pegs, or one count whose other is left out.
    Unnamed(Reading),
    Worded(Score),
}

/// The reason is `NoScore` where nothing looks like one.
pub fn of(segment: &Segment, length: usize) -> Result<StatedScore, Reason> {
    let whole = whole(segment, length);
    if let Ok(StatedScore::Worded(_)) = whole {
        // By itself, "Wrong!" only says that the guess did not win.
        let counts = |cue: &Cue| matches!(cue, Count | Number(_) | All | Digit | Digits);
        let is_talk = segment.guess.is_none() && !cues::of(&segment.rest).iter().any(counts);
        return if is_talk { Err(Reason::NoScore) } else { whole };
    }
    if whole.is_err() && segment.has_a_year_or_a_quantity() {
        return Err(Reason::NoGuess);
    }
    match named_score::find(&segment.rest, length) {
        Ok(named) if named.around.len() > 2 => {
            check_words_around(segment, &named.around, length)?;
            Ok(StatedScore::Named(named.reading))
        }
        _ if whole.is_ok() => whole,
        // "No bulls" leaves the cows open.
        Ok(one)
            if segment.rest.contains(" no ")
                || !one.around.iter().all(|it| cues::only_link(it)) =>
        {
            Err(Reason::Score(ScoreError::CountMissing))
        }
        Ok(one) => in_a_story(segment, StatedScore::Unnamed(one.reading)),
        Err(Reason::NoScore) => in_a_story(segment, after_links(segment, length)?),
        Err(reason) => Err(reason),
    }
}

/// Whether a segment is a guess and its counts, with nothing but a label before them.
pub fn is_plain(segment: &Segment, length: usize) -> bool {
    labels::strip(&segment.lead).is_empty() && counts(&segment.rest, length).is_ok()
}

/// Reads a segment in which every word is part of the clue.
fn whole(segment: &Segment, length: usize) -> Result<StatedScore, Reason> {
    // Without its guess, "two digits of" is "two digits".
    let lead = labels::strip(&segment.lead).trim_end().trim_end_matches(" of");
    if !lead.is_empty() {
        return words(&format!("{lead} {}", segment.rest), length).map(StatedScore::Worded);
    }
    let rest = &segment.rest;
    // Behind a guess, a number is no label, but a count.
    let is_count =
        segment.guess.is_some() && labels::skip_marks(rest).starts_with(char::is_numeric);
    read(rest, length).or_else(|_| read(if is_count { rest } else { labels::strip(rest) }, length))
}

/// Only a denial, or a second guess or score, puts a named score in doubt.
fn check_words_around(segment: &Segment, around: &[String], length: usize) -> Result<(), Reason> {
    let lead = &segment.lead;
    let since_a_rival = figures::find(lead).last().map(|rival| cues::of(&lead[rival.span().end..]));
    let is_doubtful = since_a_rival.is_some_and(|cues| !cues.contains(&Plays))
        || named_score::find(lead, length).is_ok_and(|other| other.around.len() > 2)
        || !figures::find(&around[0]).is_empty()
        || cues::of(&around[1]).iter().any(|cue| matches!(cue, Hedge | Judges | Means | Digit));
    if is_doubtful {
        return Err(Reason::Pairing);
    }
    if remark::denies(&[lead, &around[0], &around[1]], &around[2]) {
        return Err(Reason::Denied);
    }
    Ok(())
}

/// Takes any other score only behind words that tell a story: "Then Ann tried".
fn in_a_story(segment: &Segment, score: StatedScore) -> Result<StatedScore, Reason> {
    let lead = cues::of(labels::strip(&segment.lead));
    // Two bare numbers are a score only where nothing says that they are something else.
    let is_bare = matches!(score, StatedScore::Unnamed(Reading { form: Form::Bare, .. }));
    let is_strange = is_bare && lead.contains(&Other) && !lead.contains(&Plays);
    let is_told = cues::only_narrate(&lead) && !is_strange;
    is_told.then_some(score).ok_or(Reason::SetAside(PagePart::Example))
}

/// Reads what stands behind words such as "and the lock said", and before any remark in brackets.
fn after_links(segment: &Segment, length: usize) -> Result<StatedScore, Reason> {
    let text = &segment.rest;
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || c == '\'';
    let pairs = text.char_indices().take_while(|(_, c)| !c.is_ascii_digit()).tuple_windows();
    let ends =
        pairs.filter(|((_, a), (_, b))| a.is_alphabetic() && !(is_in_word(*a) && is_in_word(*b)));
    let links =
        ends.map(|(_, (end, _))| end).take(MOST_WORDS).filter(|end| cues::only_link(&text[..*end]));
    let rest = &text[links.last().unwrap_or(0)..];
    let (clue, remark) = rest.rsplit_once('(').unwrap_or((rest, ""));
    let is_aside = |score| {
        cues::only_narrate(&cues::of(remark))
            || counts(remark, length).is_ok_and(|it| it.score == score)
    };
    match (read(rest, length), words(clue, length)) {
        (Ok(score), _) => Ok(score),
        (_, Ok(score)) if is_aside(score) => Ok(StatedScore::Worded(score)),
        (Err(reason), _) if remark::may_hold_a_score(&segment.lead, text) => Err(reason),
        _ if remark::opens_the_answer(&cues::of(&segment.text())) => Err(Reason::NoGuess),
        _ => Err(Reason::NoScore),
    }
}

fn read(text: &str, length: usize) -> Result<StatedScore, Reason> {
    let error = match counts(text, length) {
        Ok(reading) => return Ok(StatedScore::Unnamed(reading)),
        Err(error) => error,
    };
    let has_words = text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2);
    if !has_words || error != ScoreError::NoScore {
        return Err(Reason::Score(error));
    }
    words(text, length).map(StatedScore::Worded)
}

fn words(text: &str, length: usize) -> Result<Score, Reason> {
    // The grammar expects a count before its words, and would misread "well placed: 2".
    let is_listed = || cues::of(text).windows(3).any(|it| matches!(it, [Judges, Means, Number(_)]));
    if text.len() > LONGEST || text.trim_end().ends_with('?') || is_listed() {
        return Err(Reason::Words(Unclear::NoClue));
    }
    worded::meaning(text.trim_matches(|c| is_mark(c) || "*✅❌✔".contains(c)), length)
        .map_err(Reason::Words)
}

fn counts(text: &str, length: usize) -> Result<Reading, ScoreError> {
    // The pegs of a row with nothing right are all dashes in ASCII.
    if text.starts_with(' ') && text.trim() == "-".repeat(length) {
        return score::counts(text, length);
    }
    let has_empty_cell = ["| |", ",,"].iter().any(|cell| text.contains(cell));
    let text = text.replace(['|', '│', '"'], " ");
    // A dash is a sign only where there is a plus too.
    let is_signed = text.contains('+');
    let start = text.trim_start_matches(|c| is_mark(c) && !(is_signed && c == '-'));
    if start.is_empty() {
        return Err(ScoreError::NoScore);
    }
    let reading = score::counts(start, length).or_else(|_| {
        // Beside a count, a star is italic type. Without one it may be a peg.
        let is_italic = start.starts_with('*') && start.contains(|c: char| c.is_ascii_digit());
        let bare = start.trim_end_matches(is_mark);
        score::counts(if is_italic { bare.trim_matches('*') } else { bare }, length)
    })?;
    if reading.form == Form::Bare && (has_empty_cell || text.matches(char::is_numeric).count() < 2)
    {
        return Err(ScoreError::CountMissing);
    }
    Ok(reading)
}

/// Whether a text is a rule across the page, or a label such as "Clue 2" with nothing after it.
pub fn is_only_a_label(text: &str) -> bool {
    let is_number = text.chars().all(|c| c.is_ascii_digit());
    let has_pegs = text.contains(['●', '○', '⚫', '⚪', '🔴']) || text.contains("··");
    let is_score = counts(text, 0).is_ok() && text.contains(char::is_numeric);
    labels::strip(text).is_empty() && !is_number && !has_pegs && !is_score
}
