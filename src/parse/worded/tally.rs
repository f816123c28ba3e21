//! Adds statements up to a score, telling a total from its parts.

use bulls_and_cows::Score;

use super::Unclear;
use super::statements::{Statement, Subject};
use super::terms::Quality::{self, Absent, Exact, NotExact, Present};

/// The one score that `statements` give to a guess of `length` digits.
pub fn score(statements: &[Statement], length: usize) -> Result<Score, Unclear> {
    let mut tally = StatedCounts { length, ..StatedCounts::default() };
    for statement in statements {
        tally.add(statement)?;
    }
    tally.score()
}

/// The counts that have been stated so far.
#[derive(Default)]
struct StatedCounts {
    length: usize,
    /// The right digits, wherever they stand.
    total: Option<usize>,
    exact: Option<usize>,
    misplaced: Option<usize>,
    absent: Option<usize>,
    /// The first statement said "of them", so the words point at the guess itself.
    parts_are_of_guess: bool,
    /// The misplaced digits could be besides the total, as in "1 right, 1 misplaced".
    could_be_besides: bool,
    /// The digits called "not in place" could as well be absent.
    could_be_absent: bool,
}

impl StatedCounts {
    fn add(&mut self, statement: &Statement) -> Result<(), Unclear> {
        if self.total.is_none() && self.placed().is_none() {
            self.parts_are_of_guess = statement.is_part;
        }
        match (statement.presence, statement.place) {
            (Some(Absent), Some(Exact)) => Err(Unclear::Contradictory),
            (Some(Absent), Some(_)) if statement.subject != Subject::All => Err(Unclear::NoPlaces),
            (Some(Absent), None) if self.completes_the_total(statement.subject) => Ok(()),
            (Some(Absent), _) => self.add_absent(statement.subject),
            (_, Some(place)) => self.add_placed(statement, place),
            (_, None) => self.add_total(statement),
        }
    }

    fn placed(&self) -> Option<usize> {
        self.exact.or(self.misplaced)?;
        Some(self.exact.unwrap_or(0) + self.misplaced.unwrap_or(0))
    }

    fn within_length(&self, count: usize) -> Result<usize, Unclear> {
        if count > self.length {
            return Err(Unclear::TooMany);
        }
        Ok(count)
    }

    /// The digits of the guess that nothing has been said of.
    fn unspoken(&self) -> Result<usize, Unclear> {
        let right = self.total.or(self.placed());
        if right.is_none() && self.absent.is_none() {
            return Err(Unclear::NoCount);
        }
        self.length
            .checked_sub(right.unwrap_or(0) + self.absent.unwrap_or(0))
            .ok_or(Unclear::TooMany)
    }

    /// In "two right: one in place, the other wrong", what is wrong is the place, and that follows already.
    fn completes_the_total(&self, subject: Subject) -> bool {
        let (Subject::Some(count) | Subject::More(count)) = subject else {
            return false;
        };
        count > 0
            && self.misplaced.is_none()
            && self.exact.is_some_and(|exact| self.total == Some(exact + count))
    }

    fn add_absent(&mut self, subject: Subject) -> Result<(), Unclear> {
        let count = match subject {
            Subject::Some(0) => return settle(&mut self.total, self.length),
            Subject::Some(count) | Subject::More(count) => count,
            Subject::All => self.length,
            Subject::Rest => self.unspoken()?,
            Subject::Both => 2,
            Subject::Neither => return Err(Unclear::NoCount),
        };
        self.absent = Some(self.within_length(self.absent.unwrap_or(0) + count)?);
        Ok(())
    }

    fn add_total(&mut self, statement: &Statement) -> Result<(), Unclear> {
        let count = match statement.subject {
            Subject::All => self.length,
            Subject::Neither => 0,
            Subject::Both => 2,
            Subject::Some(count) if self.placed().is_none() || statement.is_total => count,
            Subject::Some(0) => 0,
            Subject::More(count) if self.placed().is_none() && self.total.is_none() => count,
            Subject::Rest if self.placed().is_none() && self.total.is_none() => self.unspoken()?,
            _ => return Err(Unclear::NoPlaces),
        };
        let count = self.within_length(count)?;
        if self.total.is_some() && count > 0 {
            return Err(Unclear::NoPlaces);
        }
        settle(&mut self.total, count)
    }

    fn add_placed(&mut self, statement: &Statement, place: Quality) -> Result<(), Unclear> {
        let count = match self.total {
            Some(total) => self.part_of(total, statement, place)?,
            None => self.group(statement, place)?,
        };
        let count = self.within_length(count)?;
        let slot = if place == Exact { &mut self.exact } else { &mut self.misplaced };
        match (*slot, statement.subject) {
            (None, _) => *slot = Some(count),
            (Some(known), Subject::More(_) | Subject::Rest) => *slot = Some(known + count),
            (Some(_), _) => return Err(Unclear::Contradictory),
        }
        Ok(())
    }

    /// How many of `total` right digits a statement is about.
    fn part_of(
        &mut self,
        total: usize,
        statement: &Statement,
        place: Quality,
    ) -> Result<usize, Unclear> {
        let count = match (statement.subject, self.placed()) {
            (Subject::All, _) => total,
            (Subject::Both, _) if total == 2 => 2,
            (Subject::Neither, _) if total == 2 => 0,
            (Subject::Both | Subject::Neither, _) => return Err(Unclear::Contradictory),
            (Subject::More(_) | Subject::Rest, None) => return Err(Unclear::NoPlaces),
            (Subject::More(count), Some(_)) => count,
            (Subject::Rest, Some(placed)) => {
                total.checked_sub(placed).ok_or(Unclear::Contradictory)?
            }
            (Subject::Some(count), _) => {
                self.could_be_besides |=
                    place != Exact && self.reads_as_besides(total, count, statement);
                count
            }
        };
        Ok(count)
    }

    /// Some games say "right" for a digit in place, and count the misplaced ones besides.
    fn reads_as_besides(&self, total: usize, count: usize, statement: &Statement) -> bool {
        if statement.is_part || count == 0 {
            return false;
        }
        if statement.presence == Some(Present) {
            return true;
        }
        let is_possible = total + count <= self.length && !(total + 1 == self.length && count == 1);
        is_possible && !statement.narrows && (statement.in_figures || count == total)
    }

    /// How many digits a statement is about, when no total came before it.
    fn group(&mut self, statement: &Statement, place: Quality) -> Result<usize, Unclear> {
        let is_right = statement.presence == Some(Present);
        if statement.is_part && self.placed().is_some() && !self.parts_are_of_guess {
            return Err(Unclear::Contradictory);
        }
        self.could_be_absent |= place == NotExact && !is_right;
        match statement.subject {
            Subject::Some(count) | Subject::More(count) => Ok(count),
            Subject::Both if self.placed().is_none() => Ok(2),
            Subject::All if is_right || place == Exact => Ok(self.length),
            Subject::Rest => self.unspoken(),
            Subject::All | Subject::Both | Subject::Neither => Err(Unclear::NoCount),
        }
    }

    fn score(mut self) -> Result<Score, Unclear> {
        if self.could_be_besides && self.exact.is_none() {
            return Err(Unclear::NoPlaces);
        }
        let placed = self.within_length(self.placed().unwrap_or(0))?;
        if self.could_be_absent && (placed == self.length || self.exact.is_none()) {
            return Err(Unclear::NoCount);
        }
        let is_total_stated = self.total.is_some();
        if let Some(absent) = self.absent {
            settle(&mut self.total, self.length - absent)?;
        }
        let Some(total) = self.total else {
            // "None is in place" leaves open how many are right.
            if placed == 0 && (self.exact.is_none() || self.misplaced.is_none()) {
                return Err(Unclear::NoCount);
            }
            return Ok(Score::new(self.exact.unwrap_or(0), self.misplaced.unwrap_or(0)));
        };
        let left = total.checked_sub(placed).ok_or(Unclear::Contradictory)?;
        match (self.exact, self.misplaced) {
            (exact, misplaced) if left == 0 => {
                Ok(Score::new(exact.unwrap_or(0), misplaced.unwrap_or(0)))
            }
            (Some(exact), None) if is_total_stated => Ok(Score::new(exact, left)),
            (None, Some(misplaced)) if is_total_stated => Ok(Score::new(left, misplaced)),
            (Some(_), Some(_)) => Err(Unclear::Contradictory),
            _ => Err(Unclear::NoPlaces),
        }
    }
}

/// Records a count, which must agree with any that was stated before.
fn settle(slot: &mut Option<usize>, count: usize) -> Result<(), Unclear> {
    if *slot.get_or_insert(count) != count {
        return Err(Unclear::Contradictory);
    }
    Ok(())
}
