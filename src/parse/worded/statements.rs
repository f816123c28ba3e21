//! Gives each count the qualities that are said of it.

use super::Unclear;
use super::terms::{Quality, Term, opposite};
use super::word::Word;

/// Which digits a statement is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Some(usize),
    /// So many besides those already spoken of.
    More(usize),
    All,
    Both,
    Neither,
    Rest,
}

/// Some digits, and what is said of them.
#[derive(Clone, Copy, Debug)]
pub struct Statement {
    pub subject: Subject,
    /// `Present` or `Absent`.
    pub presence: Option<Quality>,
    /// `Exact`, `Misplaced` or `NotExact`.
    pub place: Option<Quality>,
    /// It says "of them".
    pub is_part: bool,
    /// It says "but" or "only", and so narrows what came before.
    pub narrows: bool,
    /// It says "in total".
    pub is_total: bool,
    /// Its count is in figures, as in a table of scores.
    pub in_figures: bool,
}

impl Statement {
    /// The statement that a count begins, after these linking words.
    fn new(count: Word, links: &[Word]) -> Self {
        let subject = match count {
            Word::Count(number) | Word::Figure(number) => Subject::Some(number),
            Word::Another => Subject::More(1),
            Word::All => Subject::All,
            Word::Both => Subject::Both,
            Word::Neither => Subject::Neither,
            Word::Rest => Subject::Rest,
            _ => Subject::Some(0),
        };
        Self {
            subject,
            presence: None,
            place: None,
            is_part: links.contains(&Word::OfThem),
            narrows: links.contains(&Word::But) || links.contains(&Word::Only),
            is_total: links.contains(&Word::Altogether),
            in_figures: matches!(count, Word::Figure(_)),
        }
    }

    fn is_bare(&self) -> bool {
        self.presence.is_none() && self.place.is_none()
    }

    fn add(&mut self, quality: Quality) -> Result<(), Unclear> {
        let slot = match quality {
            Quality::Present | Quality::Absent => &mut self.presence,
            Quality::Exact | Quality::Misplaced | Quality::NotExact => &mut self.place,
        };
        match (*slot, quality) {
            (None, _) | (Some(Quality::NotExact), Quality::Misplaced) => *slot = Some(quality),
            (Some(Quality::Misplaced), Quality::NotExact) => {}
            (Some(known), _) if known == quality => {}
            (Some(_), _) => return Err(Unclear::Contradictory),
        }
        Ok(())
    }
}

/// The statements that `terms` make, in order.
pub fn read(terms: &[Term]) -> Result<Vec<Statement>, Unclear> {
    let terms = with_all_said(terms)?;
    let clauses = terms.split_inclusive(|term| term.word().is_some_and(Word::ends_clause));
    let terms = count_in_front(clauses.flat_map(counts_first).collect())?;
    let mut statements: Vec<Statement> = Vec::new();
    // These are the words since the last count or quality, such as "but" and "of them".
    let mut links = Vec::new();
    for &term in &terms {
        match (term, statements.last_mut()) {
            (Term::Said(quality), Some(last)) => {
                last.is_part |= last.is_bare() && links.contains(&Word::OfThem);
                links.clear();
                last.add(quality)?;
            }
            (Term::Other(Word::Not), _) => deny_the_last_said(&mut statements)?,
            (Term::Other(word), Some(last)) if word.counts() && last.is_bare() => {
                last.subject = one_subject(last.subject, word)?;
            }
            (Term::Other(word), _) if word.counts() => {
                statements.push(Statement::new(word, &std::mem::take(&mut links)));
            }
            (Term::Other(Word::Altogether), Some(last)) if links.is_empty() => last.is_total = true,
            (Term::Other(word), _) => links.push(word),
            _ => {}
        }
    }
    if statements.iter().any(Statement::is_bare) {
        return Err(Unclear::NoCount);
    }
    if terms.contains(&Term::LoosePlace) && statements.iter().all(|it| it.place.is_none()) {
        return Err(Unclear::NoPlaces);
    }
    Ok(statements)
}

fn is_count(term: &Term) -> bool {
    term.word().is_some_and(Word::counts)
}

/// Spells out the two clues that leave something unsaid: "none" and "these are wrong".
fn with_all_said(terms: &[Term]) -> Result<Vec<Term>, Unclear> {
    use Word::{All, Colon, Not, OfThem, Pause, These, Zero};
    let is_spare = |term: &&Term| matches!(term.word(), Some(OfThem | Pause | Colon));
    match Vec::from_iter(terms.iter().filter(|term| !is_spare(term)).copied())[..] {
        [Term::Other(These), Term::Said(Quality::Absent)]
        | [Term::Said(Quality::Absent), Term::Other(These)] => {
            Ok(vec![Term::Other(All), Term::Said(Quality::Absent)])
        }
        _ if terms.iter().any(Term::is_said) => Ok(terms.to_vec()),
        [Term::Other(Zero)]
        | [Term::Other(Zero), Term::Other(These)]
        | [Term::Other(All), Term::Other(Zero | Not)]
        | [Term::Other(These), Term::Other(All), Term::Other(Zero | Not)] => {
            Ok(vec![Term::Other(Zero), Term::Said(Quality::Present)])
        }
        _ => Err(Unclear::NoClue),
    }
}

/// Moves counts before their qualities: the first one always, and all of them in a clause such as
/// "right digits: 2 right places: 1".
fn counts_first(clause: &[Term]) -> Vec<Term> {
    let content = Vec::from_iter(clause.iter().filter(|it| is_count(it) || it.is_said()));
    let are_counts_last =
        matches!(content[..], [first, .., last] if first.is_said() && is_count(last));
    let mut ordered = clause.to_vec();
    let mut start = 0;
    while let Some(count) = ordered[start..].iter().position(is_count) {
        let group = &mut ordered[start..=start + count];
        group.sort_by_key(Term::is_said);
        if !are_counts_last {
            break;
        }
        start += count + 1;
    }
    ordered
}

/// Qualities may stand clauses before the first count, as in "right, but misplaced: one".
fn count_in_front(mut terms: Vec<Term>) -> Result<Vec<Term>, Unclear> {
    let first_count = terms.iter().position(is_count).ok_or(Unclear::NoCount)?;
    terms[..=first_count].sort_by_key(Term::is_said);
    Ok(terms)
}

/// Joins two counts of the same digits, as in "two others" and 两个都.
fn one_subject(first: Subject, second: Word) -> Result<Subject, Unclear> {
    match (first, second) {
        // 没有全对 is "not all are right".
        (Subject::Some(0) | Subject::Neither, _) => Err(Unclear::NoCount),
        (_, Word::All | Word::Both) => Ok(first),
        (Subject::Some(count), Word::Rest | Word::Another) => Ok(Subject::More(count)),
        _ => Err(Unclear::NoCount),
    }
}

/// Reads "two are right: one is in place, and the other is not".
fn deny_the_last_said(statements: &mut [Statement]) -> Result<(), Unclear> {
    // Without a total before it, "not" could deny the digit or only its place.
    let has_total = statements.first().is_some_and(|first| first.place.is_none());
    match statements {
        [.., before, last] if has_total && last.is_bare() => {
            let said = before.place.or(before.presence).ok_or(Unclear::NoCount)?;
            last.add(opposite(said)?)
        }
        _ => Err(Unclear::NoPlaces),
    }
}
