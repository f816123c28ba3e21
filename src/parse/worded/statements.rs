//! Gives each count the qualities that are said of it.

use super::terms::{Quality, Term, opposite};
use super::unclear::Unclear;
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
    if !terms.iter().any(|term| matches!(term, Term::Said(_))) {
        return only_nothing(terms);
    }
    let mut reader = StatementReader::default();
    if terms.contains(&Term::Other(Word::These))
        && !terms.iter().any(is_count)
        && says_only_absent(terms)
    {
        reader.count(Word::All)?;
    }
    for clause in
        terms.split_inclusive(|term| matches!(term, Term::Other(word) if word.ends_clause()))
    {
        reader.clause(clause)?;
    }
    if reader.statements.is_empty()
        || !reader.waiting.is_empty()
        || reader.statements.iter().any(Statement::is_bare)
    {
        return Err(Unclear::NoCount);
    }
    if terms.contains(&Term::LoosePlace)
        && reader.statements.iter().all(|statement| statement.place.is_none())
    {
        return Err(Unclear::NoPlaces);
    }
    Ok(reader.statements)
}

fn is_count(term: &Term) -> bool {
    matches!(term, Term::Other(word) if word.counts())
}

fn says_only_absent(terms: &[Term]) -> bool {
    terms.iter().all(|term| matches!(term, Term::Other(_) | Term::Said(Quality::Absent)))
}

/// "None of these" and 都没有 are whole clues, though they judge nothing.
fn only_nothing(terms: &[Term]) -> Result<Vec<Statement>, Unclear> {
    use Word::*;
    if terms.windows(2).any(|pair| pair == [Term::Other(Zero), Term::Other(All)]) {
        return Err(Unclear::NoCount);
    }
    let is_spare = |term: &Term| matches!(term, Term::Other(All | OfThem | These | Pause | Colon));
    let kept: Vec<Term> = terms.iter().copied().filter(|term| !is_spare(term)).collect();
    let all_are_not = kept == [Term::Other(Not)] && terms.contains(&Term::Other(All));
    if kept != [Term::Other(Zero)] && !all_are_not {
        return Err(Unclear::NoClue);
    }
    read(&[Term::Other(Zero), Term::Said(Quality::Present)])
}

/// The statements so far, and what awaits the next count.
#[derive(Default)]
struct StatementReader {
    statements: Vec<Statement>,
    /// Qualities that came before their count, as in "right digits: 2".
    waiting: Vec<Quality>,
    /// Links that came before their count, as in "of which one".
    links: Vec<Word>,
    /// The last word was "another", which a count may yet follow.
    after_another: bool,
    /// The last count is denied by a "none" after it, as in 有一个没有放对.
    denying: bool,
}

impl StatementReader {
    fn clause(&mut self, clause: &[Term]) -> Result<(), Unclear> {
        let mut counts_left = clause.iter().filter(|term| is_count(term)).count();
        let mut content =
            clause.iter().filter(|term| is_count(term) || matches!(term, Term::Said(_)));
        let counts_come_last =
            !content.next().is_some_and(is_count) && content.next_back().is_some_and(is_count);
        let mut has_subject = false;
        for &term in clause {
            match term {
                Term::Said(quality) if counts_left > 0 && (counts_come_last || !has_subject) => {
                    self.waiting.push(quality);
                }
                Term::Said(quality) => self.say(quality)?,
                Term::Other(word) if word.counts() => {
                    self.count(word)?;
                    counts_left -= 1;
                    has_subject = true;
                }
                Term::Other(Word::Not) => self.deny_the_last_said()?,
                Term::Other(word) => self.link(word, has_subject),
                Term::LoosePlace => {}
            }
        }
        if self.denying {
            self.denying = false;
            self.deny_the_last_said()?;
        }
        self.after_another = false;
        Ok(())
    }

    fn say(&mut self, mut quality: Quality) -> Result<(), Unclear> {
        if self.denying {
            quality = opposite(quality)?;
            self.denying = false;
        }
        let Some(statement) = self.statements.last_mut() else {
            self.waiting.push(quality);
            return Ok(());
        };
        self.links.clear();
        statement.add(quality)
    }

    /// Reads "one is in place, and the other is not".
    fn deny_the_last_said(&mut self) -> Result<(), Unclear> {
        // Without a total before it, "not" could deny the digit or only its place.
        if self.statements.first().is_some_and(|first| first.place.is_some()) {
            return Err(Unclear::NoPlaces);
        }
        let [.., before, last] = self.statements.as_mut_slice() else {
            return Err(Unclear::NoPlaces);
        };
        if !last.is_bare() {
            return Err(Unclear::NoPlaces);
        }
        let said = before.place.or(before.presence).ok_or(Unclear::NoCount)?;
        last.add(opposite(said)?)
    }

    fn link(&mut self, word: Word, has_subject: bool) {
        match (word, self.statements.last_mut()) {
            (Word::OfThem, Some(last)) if has_subject && last.is_bare() => last.is_part = true,
            (Word::Altogether, Some(last)) if has_subject => last.is_total = true,
            (Word::OfThem | Word::Altogether | Word::Only | Word::But, _)
                if !self.links.contains(&word) =>
            {
                self.links.push(word);
            }
            _ => {}
        }
    }

    fn count(&mut self, word: Word) -> Result<(), Unclear> {
        if self.statements.last().is_some_and(Statement::is_bare) {
            self.refine_subject(word)?;
        } else {
            self.begin(word);
        }
        self.after_another = word == Word::Another;
        for quality in std::mem::take(&mut self.waiting) {
            self.say(quality)?;
        }
        Ok(())
    }

    fn begin(&mut self, word: Word) {
        let subject = match word {
            Word::Count(number) | Word::Figure(number) => Subject::Some(number),
            Word::All => Subject::All,
            Word::Both => Subject::Both,
            Word::Neither => Subject::Neither,
            Word::Another => Subject::More(1),
            Word::Rest => Subject::Rest,
            _ => Subject::Some(0),
        };
        let links = std::mem::take(&mut self.links);
        self.statements.push(Statement {
            subject,
            presence: None,
            place: None,
            is_part: links.contains(&Word::OfThem),
            narrows: links.contains(&Word::But) || links.contains(&Word::Only),
            is_total: links.contains(&Word::Altogether),
            in_figures: matches!(word, Word::Figure(_)),
        });
    }

    /// Reads a second count of the same digits, as in "the other two" and 两个都.
    fn refine_subject(&mut self, word: Word) -> Result<(), Unclear> {
        let last = self.statements.last_mut().ok_or(Unclear::NoCount)?;
        match (last.subject, word) {
            // 没有全对 is "not all are right".
            (Subject::Some(0) | Subject::Neither, _) => return Err(Unclear::NoCount),
            (_, Word::All | Word::Both) if !self.denying => {}
            (_, Word::Zero) if !self.denying => self.denying = true,
            (Subject::Rest, Word::Count(number) | Word::Figure(number)) => {
                last.subject = Subject::More(number)
            }
            (_, Word::Count(number) | Word::Figure(number)) if self.after_another => {
                last.subject = Subject::More(number);
            }
            (Subject::Some(number), Word::Rest | Word::Another) => {
                last.subject = Subject::More(number)
            }
            _ => return Err(Unclear::NoCount),
        }
        Ok(())
    }
}
