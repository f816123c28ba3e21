//! Binds "right" and "wrong" to the digit or to its place, and "not" to what it denies.

use super::Unclear;
use super::word::Word;

/// What is said of some digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quality {
    Present,
    Absent,
    Exact,
    Misplaced,
    /// Not in the right place, which an absent digit is not either.
    NotExact,
}

/// A unit of a clue's meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Said(Quality),
    /// A place of which nothing is said yet.
    LoosePlace,
    /// A word that needs no binding: a count, a link or a pause.
    Other(Word),
}

impl Term {
    pub fn word(&self) -> Option<Word> {
        if let Self::Other(word) = self { Some(*word) } else { None }
    }

    pub fn is_said(&self) -> bool {
        matches!(self, Self::Said(_))
    }
}

/// The terms that plain `words` make.
pub fn read(words: &[Word]) -> Result<Vec<Term>, Unclear> {
    let mut terms = Vec::new();
    let mut words = words;
    while let Some(&word) = words.first() {
        let taken = match placing(words) {
            Some((taken, found)) => {
                terms.extend(found);
                taken
            }
            None => {
                terms.extend(alone(word)?);
                1
            }
        };
        words = &words[taken..];
    }
    negated(&terms)
}

/// The phrase about a place that `words` start with, and how many of them it takes.
fn placing(words: &[Word]) -> Option<(usize, Vec<Term>)> {
    use Word::*;
    let said = |taken, quality| Some((taken, vec![Term::Said(quality)]));
    match words {
        [In, Its, Right | Same | Wrong | Different, Place, ..] => said(4, of_place(words[2])),
        [In, Right | Same | Wrong | Different, Place, ..] => said(3, of_place(words[1])),
        [In, Place, Right | Wrong | Not, ..] => Some((1, vec![])),
        [In, Its, Place, ..] => said(3, Quality::Exact),
        [In, Place, ..] => said(2, Quality::Exact),
        [Not, Its, Place, ..] => said(3, Quality::NotExact),
        [Not, Place, ..] => said(2, Quality::NotExact),
        // In 号码正确位置错误, the place has a judgement of its own.
        [Right, Place | Placed, after @ ..] if has_own_judgement(after) => None,
        [Right, Placed, In, ..] => None,
        [Right, Its, Place, after @ ..] if !has_own_judgement(after) => said(3, Quality::Exact),
        [Right | Same | Wrong | Different, Place | Placed, ..] => said(2, of_place(words[0])),
        [Place | Placed, after @ ..] => judged_after(after),
        _ => None,
    }
}

fn of_place(judgement: Word) -> Quality {
    match judgement {
        Word::Right | Word::Same => Quality::Exact,
        _ => Quality::Misplaced,
    }
}

/// Whether the words after a place judge that place, and not something further on.
fn has_own_judgement(after: &[Word]) -> bool {
    // A bare count starts the next statement, as in "1 right place 2 wrong".
    if let [Word::Colon, count, next, ..] | [count, next, ..] = after
        && count.counts()
        && *count != Word::All
        && *next != Word::Digit
    {
        return false;
    }
    judged_after(after)
        .is_some_and(|(taken, _)| !matches!(after.get(taken - 1), Some(Word::Place | Word::Placed)))
}

/// Reads "the place is not right" and 位置只有一个对, given the words after the place.
fn judged_after(after: &[Word]) -> Option<(usize, Vec<Term>)> {
    use Word::*;
    const LONGEST_GAP: usize = 5;
    let in_gap = |word: &&Word| word.counts() || matches!(word, Not | Even | Only | Digit | Colon);
    let gap = after.iter().take(LONGEST_GAP).take_while(in_gap).count();
    let mut terms: Vec<Term> =
        after[..gap].iter().filter(|word| **word != Digit).map(|word| Term::Other(*word)).collect();
    let quality = match (&after[..gap], &after[gap..]) {
        (_, [Right | Same, ..]) => Quality::Exact,
        (_, [Wrong | Different, ..]) => Quality::NotExact,
        ([Not], [] | [Pause | And | But, ..]) => {
            return Some((2, vec![Term::Said(Quality::NotExact)]));
        }
        _ => return None,
    };
    terms.push(Term::Said(quality));
    Some((gap + 2, terms))
}

fn alone(word: Word) -> Result<Option<Term>, Unclear> {
    Ok(Some(match word {
        Word::Right | Word::Same | Word::Present => Term::Said(Quality::Present),
        Word::Wrong | Word::Absent => Term::Said(Quality::Absent),
        Word::Exact => Term::Said(Quality::Exact),
        Word::Misplaced => Term::Said(Quality::Misplaced),
        Word::Place | Word::Placed => Term::LoosePlace,
        Word::More => return Err(Unclear::NoCount),
        Word::Different => return Err(Unclear::NoPlaces),
        Word::Digit | Word::Its | Word::In | Word::Of => return Ok(None),
        other => Term::Other(other),
    }))
}

/// Applies each "not" to the quality after it. One that ends a clause is left for the statement.
fn negated(terms: &[Term]) -> Result<Vec<Term>, Unclear> {
    let mut result = Vec::new();
    let mut denying = false;
    for &term in terms {
        if !denying {
            denying = term == Term::Other(Word::Not);
            result.push(term);
            continue;
        }
        match term {
            Term::Said(quality) => {
                result.pop();
                result.push(Term::Said(opposite(quality)?));
                denying = false;
            }
            Term::Other(word) if word.ends_clause() => {
                result.push(term);
                denying = false;
            }
            Term::LoosePlace => {}
            // "Not all" and "not two" leave the count open.
            Term::Other(_) => return Err(Unclear::NoCount),
        }
    }
    Ok(result)
}

/// What holds of digits that lack `quality`.
pub fn opposite(quality: Quality) -> Result<Quality, Unclear> {
    match quality {
        Quality::Present => Ok(Quality::Absent),
        Quality::Absent => Ok(Quality::Present),
        Quality::Exact => Ok(Quality::NotExact),
        Quality::Misplaced | Quality::NotExact => Err(Unclear::NoPlaces),
    }
}
