//! The rows, read against a code that is half built.

use bulls_and_cows::{Code, Rules, Score};

use super::{Act, Choice, Flaw, Pick, Stage};
use crate::coach::Position;
use crate::reason::{Copies, Facts, Knowledge, Spots};
use crate::setup::codes::right_digits;

impl Stage {
    /// The part of a score that this stage goes by.
    pub fn count(self, score: Score) -> usize {
        match self {
            Self::Digits => right_digits(score),
            Self::Places => score.exact(),
        }
    }

    /// A code's digits, or its digits with their places.
    pub fn parts(self, code: Code) -> Facts {
        let facts = Facts::of_code(code);
        match self {
            Self::Digits => Facts::digits(facts.has, Copies::NONE),
            Self::Places => Facts::places(facts.at, Spots::NONE),
        }
    }
}

/// How one row stands against a sketch.
#[derive(Clone, Copy)]
pub struct RowNeed {
    stage: Stage,
    row: usize,
    count: usize,
    /// The parts of the row that the sketch has.
    held: Facts,
    /// The parts that it may still take.
    pub open: Facts,
}

impl RowNeed {
    /// How many more parts the row needs.
    pub fn missing(&self) -> usize {
        self.count.saturating_sub(size(self.held))
    }

    /// In how many ways they can be chosen.
    fn ways(&self) -> usize {
        let open = size(self.open);
        (0..self.missing()).fold(1, |ways, index| ways * open.saturating_sub(index) / (index + 1))
    }

    pub fn pick(&self, taken: Facts) -> Pick {
        let passed_over = self.open - taken;
        let choice = if passed_over.is_empty() { Choice::Forced } else { Choice::Free };
        Pick { stage: self.stage, row: self.row, held: self.held, taken, passed_over, choice }
    }

    fn flaw(&self) -> Option<Flaw> {
        let would = size(self.held);
        if would > self.count {
            return Some(Flaw::RowOver { row: self.row, would });
        }
        let could = would + size(self.open);
        if could < self.count {
            return Some(Flaw::RowShort { row: self.row, could });
        }
        None
    }
}

fn size(facts: Facts) -> usize {
    facts.len() as usize
}

/// A code that is half built, at one stage of the work.
#[derive(Clone, Copy)]
pub struct Sketch<'a> {
    pub position: &'a Position,
    pub stage: Stage,
    pub known: Knowledge,
}

impl Sketch<'_> {
    fn needs(&self) -> Vec<RowNeed> {
        let mut needs = Vec::new();
        for (row, clue) in self.position.clues.iter().enumerate() {
            let parts = self.stage.parts(clue.guess());
            needs.push(RowNeed {
                stage: self.stage,
                row,
                count: self.stage.count(clue.score()),
                held: parts & *self.known,
                open: parts & self.known.open(),
            });
        }
        needs
    }

    /// Of the rows that need more, the one with the fewest ways to get it.
    pub fn tightest_row(&self) -> Option<RowNeed> {
        self.needs().into_iter().filter(|need| need.missing() > 0).min_by_key(RowNeed::ways)
    }

    /// A move that leaves no choice, if there is one.
    pub fn forced_act(&self) -> Option<Act> {
        let tightest = self.tightest_row()?;
        if tightest.ways() == 1 {
            return Some(Act::Pick(tightest.pick(tightest.open)));
        }
        self.ruling_out()
    }

    /// What the rows that have their counts deny to those that don't.
    fn ruling_out(&self) -> Option<Act> {
        let needs = self.needs();
        let mut wanted = Facts::NONE;
        for need in needs.iter().filter(|need| need.missing() > 0) {
            wanted = wanted | need.open;
        }
        let mut rows = Vec::new();
        let mut ruled_out = Facts::NONE;
        for need in needs.iter().filter(|need| need.missing() == 0) {
            if need.open.overlaps(wanted - ruled_out) {
                rows.push(need.row);
                ruled_out = ruled_out | need.open;
            }
        }
        if rows.is_empty() {
            return None;
        }
        Some(Act::RuleOut { stage: self.stage, rows, ruled_out })
    }

    /// The sketch after a move, or `None` if the move disagrees with it.
    pub fn after(self, act: &Act) -> Option<Self> {
        let mut known = self.known.with(act.facts())?;
        let is_full = known.has.len() as usize == self.position.rules.length();
        if is_full {
            known = known.with(Facts::digits(Copies::NONE, Copies::ALL - known.has))?;
        }
        Some(Self { known, ..self })
    }

    /// A reason that can be seen at a glance why this sketch leads nowhere.
    pub fn flaw(&self) -> Option<Flaw> {
        let length = self.position.rules.length();
        let taken = self.known.has.len() as usize;
        if taken > length {
            return Some(Flaw::TooManyDigits);
        }
        if let Some(flaw) = self.needs().iter().find_map(RowNeed::flaw) {
            return Some(flaw);
        }
        let left = (Copies::ALL - self.known.lacks).len() as usize;
        if left < length {
            return Some(Flaw::TooFewDigits);
        }
        let free = Spots::ALL - self.known.not_at;
        self.known.has.digits().find(|digit| free.count_of(*digit) == 0).map(Flaw::NoPlace)
    }
}

/// All that the rules say, including that every digit is in where the code has room for no fewer.
pub fn given_by(rules: Rules) -> Knowledge {
    let blank = Knowledge::of_rules(rules);
    let allowed = Copies::ALL - blank.lacks;
    if allowed.len() as usize > rules.length() {
        return blank;
    }
    blank.with(Facts::digits(allowed, Copies::NONE)).unwrap_or(blank)
}
