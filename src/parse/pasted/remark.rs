//! What a sentence that is no clue does: it states rules, is talk, or is in doubt.

use super::cues::Cue::{self, *};
use super::entries::{self, Entry};
use super::rules::is_of_digits;
use super::{Reason, StatedRules, cues, labels, notation};

/// What is said of a word is looked for among this many that follow it.
const NEAR: usize = 8;

/// The lines that end a round of this game start with one of these, and go on with codes alone.
const LAST_LINES: &str =
    "the secret was |答案是 |it plays |它依次猜 |daily streak: |challenge code: ";

pub fn ends_a_round(line: &str) -> bool {
    let is_code = |word: &str| word == "and" || !word.contains(char::is_alphabetic);
    let codes = LAST_LINES.split('|').find_map(|start| line.strip_prefix(start));
    codes.is_some_and(|codes| codes.split(' ').all(|word| is_code(word) || word.contains('-')))
}

/// The rules that some clauses state, and the cues of the other clauses.
fn rule_clauses(cues: &[Cue], is_question: bool) -> (StatedRules, Vec<Cue>) {
    let mut stated = StatedRules::default();
    let mut other_clauses = Vec::new();
    let speaks_of_digits = cues.iter().any(is_of_digits);
    for clause in cues.split(|cue| matches!(cue, Break | And)) {
        match StatedRules::of(clause, speaks_of_digits) {
            Some(rule) if !is_question && rule.agrees_with(&stated) => stated = stated.or(&rule),
            _ => other_clauses.extend(clause.iter().chain(&[Break])),
        }
    }
    (stated, other_clauses)
}

/// The rules that a sentence states. Talk states none.
pub fn rules(text: &str, length: usize) -> Result<StatedRules, Reason> {
    let cues = &cues::of(labels::strip(text))[..];
    if notation::speaks_of_counts(text) && only_explains(cues) {
        return Ok(StatedRules::default());
    }
    let is_question = text.ends_with('?');
    let (stated, other_clauses) = rule_clauses(cues, is_question);
    let is_clue = !is_question && is_like_a_clue(&other_clauses);
    match *cues {
        [Figure(found), ..] if found != length && (is_clue || cues.len() == 1) => {
            return Err(Reason::WrongLength(length, found));
        }
        _ if is_clue => return Err(Reason::NoGuess),
        _ => {}
    }
    let is_hedged = cues.contains(&Hedge) || cues.contains(&Example);
    let is_rule = stated != StatedRules::default();
    if may_set_a_condition(&other_clauses, length) || (is_rule && is_hedged) {
        return Err(Reason::Condition);
    }
    Ok(stated)
}

/// Beside a clue, words are in doubt only if they plainly set a condition.
pub fn rules_beside_a_clue(text: &str) -> Result<StatedRules, Reason> {
    let (stated, others) = rule_clauses(&cues::of(text), false);
    let is_condition = |pair: &[Cue]| match *pair {
        [Condition, _] => !others.contains(&Judges),
        [Repeat, _] => !others.contains(&Not),
        [Range(low, high), _] => (low, high) != (0, 9),
        _ => pair == [Is, Trait],
    };
    if others.windows(2).any(is_condition) { Err(Reason::Condition) } else { Ok(stated) }
}

/// Whether the texts that lead to a guess and its counts, or the text after them, take them back.
pub fn denies(before: &[&String], after: &str) -> bool {
    let negates = |cues: Vec<Cue>| {
        let clause = cues.rsplit(|cue| matches!(cue, Break | Means)).next().unwrap_or_default();
        cues.contains(&Denies) || (clause.contains(&Not) && !clause.contains(&Repeat))
    };
    let after = cues::of(after);
    let is_undone = after.iter().any(|cue| matches!(cue, Denies | Reversed));
    is_undone
        || matches!(after[..], [Is, Not | Judges, ..])
        || before.iter().any(|text| negates(cues::of(text)))
}

/// Whether the words around a guess look like a score, if not one that can be read.
pub fn may_hold_a_score(lead: &str, rest: &str) -> bool {
    let counts = |cue: &Cue| matches!(cue, Number(_) | Count | Bull | Cow);
    cues::of(rest).iter().any(counts) || is_like_a_clue(&cues::of(&format!("{lead} {rest}")))
}

/// Whether words that are not understood may be the rest of a clue, which then can't be trusted.
pub fn may_go_on(clue: &Entry, next: &Entry) -> bool {
    let segment = &next.segment;
    let is_apart = segment.line.follows_a_blank && segment.line.number != clue.segment.line.number;
    if segment.guess.is_some() || is_apart || labels::opens(&segment.rest) {
        return false;
    }
    let cues = cues::of(&segment.rest);
    if matches!(cues[..], [Judges | Other, Means, Number(_)]) {
        return true;
    }
    let opening = cues.iter().find(|cue| !matches!(cue, Filler | Uses));
    let judges = cues.iter().any(|cue| matches!(cue, Judges | Cow));
    judges
        && (matches!(opening, Some(Count | Number(_) | Condition))
            || entries::is_tied(&clue.segment.rest, &segment.rest))
}

/// Whether words have a score, or judge some number of digits.
pub fn is_like_a_clue(cues: &[Cue]) -> bool {
    let is_score =
        |pair: &[Cue]| matches!(pair, [Count | Number(_), Bull | Cow | LetterA | LetterB]);
    let has_count = cues.iter().any(|cue| matches!(cue, Count | All | Number(..=10)));
    cues.windows(2).any(is_score) || (has_count && cues.contains(&Judges))
}

/// Whether a sentence that speaks of the counts does nothing else.
fn only_explains(cues: &[Cue]) -> bool {
    let is_more = |cue: &Cue| {
        matches!(cue, Condition | Repeat | Distinct | Range(..) | Number(_) | Figure(_) | Count)
    };
    !cues.iter().any(is_more)
}

fn may_set_a_condition(cues: &[Cue], length: usize) -> bool {
    let names_the_code =
        cues.iter().any(|cue| matches!(cue, Digit | Digits | Code | Answer | Length(_)));
    let has_pronoun = cues.contains(&Pronoun);
    let is_dated = cues.contains(&Date) && !names_the_code && !cues.contains(&Plays);
    let is_telling = |(index, cue): (usize, &Cue)| {
        let clause = cues[index + 1..].iter().take(NEAR).take_while(|cue| **cue != Break);
        let mut next_words = clause.filter(|cue| !matches!(cue, Filler | Means | LetterA));
        match *cue {
            Condition | Repeat | Range(..) => true,
            Number(_) => !is_dated,
            Figure(digits) => {
                !is_dated && (digits == length || index == 0 || cues[index - 1] != Heading)
            }
            Length(stated) => stated != length,
            Trait | Distinct => names_the_code || has_pronoun,
            // "The digits spell a year", and "the code is a year".
            Digit | Digits => {
                matches!(next_words.next(), Some(Is | Other | Not | May | All | Count))
            }
            Code => {
                next_words.next() == Some(&Is)
                    && next_words.any(|cue| matches!(cue, Other | Not | Count))
            }
            _ => false,
        }
    };
    cues.iter().enumerate().any(is_telling)
}

/// Whether a sentence opens the answer, or the discussion below it.
pub fn opens_the_answer(cues: &[Cue]) -> bool {
    // "The answer has no repeats" is a rule.
    if cues.iter().any(|cue| matches!(cue, Repeat | Distinct | Range(..) | Not)) {
        return false;
    }
    let is_spare =
        |cue: &&Cue| matches!(cue, Filler | Heading | Hash | Means | To | Break | Number(_));
    let opening = Vec::from_iter(cues.iter().filter(|cue| !is_spare(cue)).take(3).copied());
    matches!(
        opening[..],
        [Answer, ..] | [Other, Answer] | [Other, Answer, Is] | [Code, Is, Figure(_)]
    )
}
