//! How a score or a pasted text was read, and why some of it was not.

use itertools::Itertools;

use super::phrases::{number, row_number, row_numbers, rules_line};
use super::{excerpt, t};
use crate::modes::rows::ClueSheet;
use crate::parse::pasted::{
    Assumption, Doubt, MOST_CLUES, PagePart, PasteError, Quote, Reason, StatedRules,
};
use crate::parse::score::{Reading, ScoreError};
use crate::parse::{LineError, Unclear};

/// Of the lines that have one reason, this many are quoted. The others get only their numbers.
const MOST_QUOTED: usize = 5;
/// More lines than this are only counted, since nobody would mend so many.
const MOST_NAMED: usize = 100;

pub fn line_error(error: LineError) -> String {
    match error {
        LineError::ZeroByte => t!("line-utf-16"),
        LineError::Escape => t!("line-escape"),
        LineError::BareReturn => t!("line-bare-return"),
    }
}

pub fn score_error(error: ScoreError) -> String {
    match error {
        ScoreError::NoScore => t!("score-form"),
        ScoreError::CountMissing => t!("score-need-both"),
        ScoreError::TooLarge(score, length) => {
            t!("score-too-large", score = score.to_string(), length = length)
        }
        ScoreError::Ten => t!("score-ten"),
    }
}

/// How a score was read, if its writer may have meant another.
pub fn doubtful_score(reading: Reading) -> Option<String> {
    if !reading.is_doubtful() {
        return None;
    }
    Some(assumption(Assumption::LoneB(reading.score.misplaced())))
}

pub fn assumptions(sheet: &ClueSheet) -> Vec<String> {
    sheet.assumptions.iter().copied().map(assumption).collect()
}

fn assumption(assumption: Assumption) -> String {
    match assumption {
        Assumption::LoneB(count) => t!("score-lone-b", count = count),
        Assumption::Numbered(length) => t!("paste-read-as-numbered", length = length),
        Assumption::Unnumbered(length) => t!("paste-read-as-whole", length = length),
    }
}

/// The rules in force, if a text stated any.
pub fn rules_as_read(sheet: &ClueSheet) -> Option<String> {
    if sheet.stated == StatedRules::default() {
        return None;
    }
    Some(t!("solve-rules-read", rules = rules_line(sheet.rules().ok()?)))
}

/// The rules and the clues, as far as the player should check them.
pub fn as_read(sheet: &ClueSheet) -> Vec<String> {
    let mut lines = Vec::from_iter(rules_as_read(sheet));
    if !sheet.is_interpreted && sheet.doubts.is_empty() {
        return lines;
    }
    lines.push(t!("solve-read-as"));
    for (index, clue) in sheet.clues.iter().enumerate() {
        let guess = clue.guess().to_string();
        let score = clue.score().to_string();
        lines.push(t!("plain-row", row = row_number(index), guess = guess, score = score));
    }
    lines
}

/// Lists the lines in doubt, where they can't change the answer.
pub fn unused(doubts: &[Doubt]) -> Vec<String> {
    if doubts.is_empty() {
        return Vec::new();
    }
    [vec![t!("paste-unused")], listed(&Vec::from_iter(doubts))].concat()
}

/// Gives each reason once, above the lines that it holds for.
pub fn in_doubt(doubts: &[Doubt]) -> Vec<String> {
    let reasons = Vec::from_iter(doubts.iter().map(|doubt| reason(&doubt.reason)));
    let mut lines = vec![t!("paste-in-doubt", count = doubts.len())];
    for shared in reasons.iter().unique().take(MOST_NAMED) {
        let sharing = doubts.iter().zip(&reasons).filter(|(_, reason)| *reason == shared);
        lines.push(shared.clone());
        lines.extend(listed(&Vec::from_iter(sharing.map(|(doubt, _)| doubt))));
    }
    lines
}

fn listed(doubts: &[&Doubt]) -> Vec<String> {
    let quoted = |doubt: &&Doubt| {
        t!("paste-line", line = doubt.quote.line, text = excerpt(&doubt.quote.text))
    };
    let mut lines = Vec::from_iter(doubts.iter().take(MOST_QUOTED).map(quoted));
    let named = doubts.iter().take(MOST_NAMED).skip(MOST_QUOTED);
    let indices = Vec::from_iter(named.map(|doubt| doubt.quote.line - 1));
    if !indices.is_empty() {
        lines.push(t!("paste-other-lines", count = indices.len(), lines = row_numbers(&indices)));
    }
    if doubts.len() > MOST_NAMED {
        lines.push(t!("paste-more-lines", count = doubts.len() - MOST_NAMED));
    }
    lines.into_iter().map(|line| format!("  {line}")).collect()
}

fn unread(quote: &Quote, reason: String) -> String {
    t!("paste-unread", line = quote.line, text = excerpt(&quote.text), reason = reason)
}

pub fn paste_error(error: &PasteError) -> String {
    match error {
        PasteError::TooLong => t!("paste-too-long"),
        PasteError::TooManyClues => t!("clues-too-many", most = MOST_CLUES),
        PasteError::Line(quote, error) => unread(quote, line_error(*error)),
        PasteError::CannotFollow(quote) => unread(quote, t!("paste-cannot-follow")),
        PasteError::RowNumberOrDigit(quote, length) => {
            unread(quote, t!("paste-row-number-or-digit", shorter = *length, longer = length + 1))
        }
    }
}

pub fn reason(reason: &Reason) -> String {
    match reason {
        Reason::NoScore | Reason::Words(Unclear::NoClue) => t!("paste-no-score"),
        Reason::NoGuess => t!("paste-no-guess"),
        Reason::WrongLength(expected, found) => {
            t!("code-wrong-length", expected = number(*expected), found = number(*found))
        }
        Reason::Score(error) => score_error(*error),
        Reason::Condition => t!("paste-condition"),
        Reason::SetAside(PagePart::Puzzle | PagePart::Example) => t!("paste-supposed"),
        Reason::SetAside(PagePart::Quote) => t!("paste-quoted"),
        Reason::Denied => t!("paste-denied"),
        Reason::Pairing => t!("paste-pairing"),
        Reason::UnclearOrder => t!("paste-unclear-order"),
        Reason::SetAside(PagePart::Answer) => t!("paste-below-the-answer"),
        Reason::Words(Unclear::NoPlaces) => t!("paste-no-places"),
        Reason::Words(Unclear::NoCount) => t!("paste-no-count"),
        Reason::Words(Unclear::Contradictory) => t!("paste-contradictory"),
        Reason::Words(Unclear::TooMany) => t!("paste-too-many"),
        Reason::Words(Unclear::UnknownWord(word)) => t!("paste-unknown-word", word = excerpt(word)),
    }
}
