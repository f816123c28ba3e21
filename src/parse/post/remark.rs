//! What a sentence that is no clue does: it states rules, is talk, or is in doubt.

use super::cues::Cue::{self, *};
use super::rules::is_of_digits;
use super::{Reason, StatedRules};

/// What is said of a word is looked for among this many that follow it.
const NEAR: usize = 8;

/// The rules that a sentence states. Talk states none.
pub fn rules(cues: &[Cue], is_question: bool, length: usize) -> Result<StatedRules, Reason> {
    let mut stated = StatedRules::default();
    let mut other_clauses = Vec::new();
    let speaks_of_digits = cues.iter().any(is_of_digits);
    for clause in cues.split(|cue| matches!(cue, Break | And)) {
        match StatedRules::of(clause, speaks_of_digits) {
            Some(rule) if !is_question && rule.agrees_with(&stated) => stated = stated.or(&rule),
            _ => other_clauses.extend(clause.iter().chain(&[Break])),
        }
    }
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

/// Whether words have a score, or judge some number of digits.
pub fn is_like_a_clue(cues: &[Cue]) -> bool {
    let is_score =
        |pair: &[Cue]| matches!(pair, [Count | Number(_), Bull | Cow | LetterA | LetterB]);
    let has_count = cues.iter().any(|cue| matches!(cue, Count | All | Number(..=10)));
    cues.windows(2).any(is_score) || (has_count && cues.contains(&Judges))
}

/// Whether a sentence that speaks of the counts does nothing else.
pub fn only_explains(cues: &[Cue]) -> bool {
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
