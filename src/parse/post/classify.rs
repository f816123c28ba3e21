//! Accounts for every entry of a post: as a clue, a rule, talk or a doubt.

use bulls_and_cows::{Clue, Code};

use super::cues::{self, Cue};
use super::entries::{self, Entry, EntryList};
use super::notation::{self, Legend, Notation};
use super::stated_score::StatedScore;
use super::{Assumption, Doubt, MOST_CLUES, Post, PostError, Reason, StatedRules, labels, remark};
use crate::parse::Unclear;
use crate::parse::score::Form;

/// The part of a page that an entry stands in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PagePart {
    Puzzle,
    Example,
    /// From the answer on. Nothing there is taken as a clue or a rule.
    Answer,
}

/// An entry in its place on the page.
struct Placed<'a> {
    entry: &'a Entry<'a>,
    section: PagePart,
    /// A clue has none.
    cues: Vec<Cue>,
    legend: Option<Legend>,
}

pub fn of(reading: &EntryList, mut notation: Notation) -> Result<Post, PostError> {
    let forms = Vec::from_iter(reading.entries.iter().filter_map(Entry::form));
    notation.is_b_exact |= forms.contains(&Form::WithC);
    let placed = place(&reading.entries, notation);
    let mut post = Post { notation, ..Post::default() };
    settle_notation(&placed, &forms, &mut post)?;
    for (index, item) in placed.iter().enumerate() {
        let outcome = match (item.entry.segment.guess, &item.entry.saying) {
            (Some(guess), Ok(saying)) => {
                take(guess, *saying, &placed[index..], &mut post).map(|()| StatedRules::default())
            }
            _ => rules(item, reading.length),
        };
        match outcome {
            Ok(rules) if rules.agrees_with(&post.rules) => post.rules = post.rules.or(&rules),
            Ok(_) => return Err(PostError::CannotFollow(item.entry.lines[0].quote())),
            Err(reason) => name(item.entry, &reason, &mut post.doubts),
        }
        if post.clues.len() > MOST_CLUES {
            return Err(PostError::TooManyClues);
        }
    }
    Ok(post)
}

fn place<'a>(entries: &'a [Entry], notation: Notation) -> Vec<Placed<'a>> {
    let mut placed: Vec<Placed> = Vec::new();
    let mut section = PagePart::Puzzle;
    let mut has_clues = false;
    let mut example_line = 0;
    for entry in entries {
        let text = if entry.is_clue() { String::new() } else { entry.segment.text() };
        let cues = cues::of(labels::strip(&text));
        if section == PagePart::Example
            && placed.last().is_some_and(|last| ends_the_example(last, entry, example_line))
        {
            section = PagePart::Puzzle;
        }
        if has_clues && remark::opens_the_answer(&cues) && !text.ends_with('?') {
            section = PagePart::Answer;
        } else if section == PagePart::Puzzle && cues.contains(&Cue::Example) {
            section = PagePart::Example;
            example_line = entry.lines[0].number;
        }
        has_clues |= entry.is_clue() && section == PagePart::Puzzle;
        let mut legend = None;
        if entry.saying.is_err() && section != PagePart::Answer {
            legend = notation::legend(&text, notation.is_b_exact);
        }
        placed.push(Placed { entry, section, cues, legend });
    }
    placed
}

/// An example ends with its first line if that has a score, and otherwise with its paragraph.
fn ends_the_example(last: &Placed, next: &Entry, first_line: usize) -> bool {
    if last.entry.lines[0].number != first_line {
        return next.lines[0].follows_a_blank;
    }
    next.lines[0].number != first_line
        && (last.entry.saying.is_ok() || remark::is_like_a_clue(&last.cues))
}

/// A text has one notation, wherever it is stated. What can't be followed matters only if a score
/// has one of the `forms` that it speaks of.
fn settle_notation(placed: &[Placed], forms: &[Form], post: &mut Post) -> Result<(), PostError> {
    let header = placed.iter().find_map(|item| item.legend?.order());
    post.notation.order = header.unwrap_or(post.notation.order);
    for item in placed {
        post.notation.is_b_exact |= item.legend == Some(Legend::BIsExact);
        let is_followed = item.legend.is_none_or(|legend| legend.can_be_followed(header, forms));
        if !is_followed || (item.section != PagePart::Answer && item.cues.contains(&Cue::Untrue)) {
            return Err(PostError::CannotFollow(item.entry.lines[0].quote()));
        }
    }
    Ok(())
}

/// Adds the clue of the first of `items` to the post.
fn take(guess: Code, saying: StatedScore, items: &[Placed], post: &mut Post) -> Result<(), Reason> {
    let Placed { entry, section, .. } = items[0];
    let score = match saying {
        StatedScore::Worded(_) if items.get(1).is_some_and(|next| may_go_on(entry, next)) => None,
        StatedScore::Worded(score) => Some(score),
        StatedScore::Scored(reading) => Some(post.notation.apply(reading, guess.digits().len())?),
    };
    let clue = Clue::new(guess, score.ok_or(Reason::Words(Unclear::NoCount))?);
    let is_worded = matches!(saying, StatedScore::Worded(_));
    // A transcript says its rows again behind labels and in words, and so does an answer.
    let may_restate = section != PagePart::Puzzle
        || (!post.is_interpreted && (is_worded || labels::opens(&entry.segment.lead)));
    match section {
        _ if may_restate && post.clues.contains(&clue) => return Ok(()),
        PagePart::Answer => return Err(Reason::BelowTheAnswer),
        PagePart::Example => return Err(Reason::NotAsserted),
        PagePart::Puzzle => post.clues.push(clue),
    }
    post.is_interpreted |= is_worded || post.notation != Notation::default();
    let assumption = Assumption::LoneB(clue.score().misplaced());
    let is_lone_b = entry.form() == Some(Form::LoneB) && clue.score().misplaced() > 0;
    if is_lone_b && !post.assumptions.contains(&assumption) {
        post.assumptions.push(assumption);
    }
    Ok(())
}

/// Whether words that are not understood may be the rest of a clue, which then can't be trusted.
fn may_go_on(clue: &Entry, next: &Placed) -> bool {
    let segment = &next.entry.segment;
    let is_apart = segment.line.follows_a_blank && segment.line.number != clue.segment.line.number;
    if segment.guess.is_some() || is_apart || labels::opens(&segment.rest) {
        return false;
    }
    let opening = next.cues.iter().find(|cue| !matches!(cue, Cue::Filler | Cue::Uses));
    let opens_with_a_count = matches!(opening, Some(Cue::Count | Cue::Number(_) | Cue::Condition));
    let judges = next.cues.iter().any(|cue| matches!(cue, Cue::Judges | Cue::Cow));
    judges && (opens_with_a_count || entries::is_tied(&clue.segment.rest, &segment.rest))
}

/// The rules that an entry states which is no clue. Talk states none.
fn rules(item: &Placed, length: usize) -> Result<StatedRules, Reason> {
    let segment = &item.entry.segment;
    let stated = match item.legend {
        Some(_) if remark::only_explains(&item.cues) => Ok(StatedRules::default()),
        _ => remark::rules(&item.cues, segment.rest.ends_with('?'), length),
    };
    let is_talk = stated == Ok(StatedRules::default());
    match (stated, &item.entry.saying, item.section) {
        (Ok(rules), Err(_), section) if is_talk || section == PagePart::Puzzle => Ok(rules),
        (_, _, PagePart::Answer) => Err(Reason::BelowTheAnswer),
        (_, Ok(_), _) => Err(Reason::NoGuess),
        (_, Err(reason), _) if segment.guess.is_some() => Err(reason.clone()),
        (stated, ..) => stated.and(Err(Reason::NotAsserted)),
    }
}

/// A line is named once, however many faults it has.
fn name(entry: &Entry, reason: &Reason, doubts: &mut Vec<Doubt>) {
    for line in &entry.lines {
        if doubts.last().is_none_or(|last| last.quote.line < line.number) {
            doubts.push(Doubt { quote: line.quote(), reason: reason.clone() });
        }
    }
}
