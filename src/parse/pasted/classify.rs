//! Accounts for every entry of a pasted text: as a clue, a rule, talk or a doubt.

use bulls_and_cows::Clue;

use super::entries::{Entry, EntryList};
use super::notation::{self, Notation};
use super::parts::{self, PagePart};
use super::stated_score::{self, StatedScore};
use super::{Assumption, Doubt, MOST_CLUES, PasteError, PastedText, Reason, StatedRules, remark};
use crate::parse::score::Form;

/// The rules that an entry states, or why it is in doubt.
type Outcome = Result<StatedRules, Reason>;

pub fn of(reading: &EntryList, notation: Notation) -> Result<PastedText, PasteError> {
    let EntryList { entries, length } = reading;
    let parts = parts::of(entries);
    let clue_parts = entries.iter().zip(&parts).filter(|(entry, _)| entry.is_clue());
    let last_used = clue_parts.map(|(_, part)| *part).min().unwrap_or(PagePart::Puzzle);
    let above_the_answer = parts.partition_point(|part| *part != PagePart::Answer);
    let notation = notation::settle(&entries[..above_the_answer], notation)?;

    let mut pasted = PastedText { notation, ..PastedText::default() };
    let mut doubts = Vec::new();
    for (index, (entry, &part)) in entries.iter().zip(&parts).enumerate() {
        let set_aside = (part > last_used).then_some(Reason::SetAside(part));
        let outcome = match clue(entry, entries.get(index + 1), notation) {
            Ok(clue) => take(clue, entry, set_aside, &mut pasted),
            Err(reason) => rules(entry, reason, set_aside, *length),
        };
        match outcome {
            Ok(rules) if rules.agrees_with(&pasted.rules) => pasted.rules = pasted.rules.or(&rules),
            Ok(_) => return Err(PasteError::CannotFollow(entry.lines[0].quote())),
            Err(reason) => doubts.extend(entry.lines.iter().map(|line| (*line, reason.clone()))),
        }
        if pasted.clues.len() > MOST_CLUES {
            return Err(PasteError::TooManyClues);
        }
    }
    // A line is named once, however many faults it has.
    doubts.sort_by_key(|(line, _)| line.number);
    doubts.dedup_by_key(|(line, _)| line.number);
    pasted
        .doubts
        .extend(doubts.into_iter().map(|(line, reason)| Doubt { quote: line.quote(), reason }));
    Ok(pasted)
}

fn clue(entry: &Entry, next: Option<&Entry>, notation: Notation) -> Result<Clue, Reason> {
    let guess = entry.segment.guess.ok_or(Reason::NoGuess)?;
    let length = guess.digits().len();
    let score = match entry.score.clone()? {
        StatedScore::Named(reading) => notation.apply(reading, length)?,
        _ if next.is_some_and(|next| remark::may_go_on(entry, next)) => {
            return Err(Reason::Pairing);
        }
        StatedScore::Unnamed(reading) => notation.apply(reading, length)?,
        StatedScore::Worded(score) => score,
    };
    Ok(Clue::new(guess, score))
}

/// Adds a clue to the pasted text, and returns any rules that stand beside it.
fn take(clue: Clue, entry: &Entry, set_aside: Option<Reason>, pasted: &mut PastedText) -> Outcome {
    let Entry { segment, lines, score } = entry;
    let is_plain = lines.len() == 1 && stated_score::is_plain(segment, clue.guess().digits().len());
    // A transcript says its rows again behind labels and in words, and so does an answer.
    let may_restate = set_aside.is_some() || !is_plain || !segment.lead.is_empty();
    if !(may_restate && pasted.clues.contains(&clue)) {
        set_aside.map_or(Ok(()), Err)?;
        pasted.clues.push(clue);
        pasted.is_interpreted |= !is_plain || pasted.notation != Notation::default();
    }
    let assumption = Assumption::LoneB(clue.score().misplaced());
    let is_lone_b = entry.form() == Some(Form::LoneB) && clue.score().misplaced() > 0;
    if is_lone_b && !pasted.assumptions.contains(&assumption) {
        pasted.assumptions.push(assumption);
    }
    if is_plain || !matches!(score, Ok(StatedScore::Named(_))) {
        return Ok(StatedRules::default());
    }
    remark::rules_beside_a_clue(&segment.text())
}

/// The rules that an entry states, where `unread` is why it is no clue. Talk states none.
fn rules(entry: &Entry, unread: Reason, set_aside: Option<Reason>, length: usize) -> Outcome {
    if remark::ends_a_round(&entry.segment.line.text) {
        return Ok(StatedRules::default());
    }
    let holds_evidence = unread != Reason::NoGuess || entry.score.is_ok();
    let stated =
        if holds_evidence { Err(unread) } else { remark::rules(&entry.segment.text(), length) };
    match set_aside {
        Some(reason) if stated != Ok(StatedRules::default()) => Err(reason),
        _ => stated,
    }
}
