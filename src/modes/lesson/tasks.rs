//! The tasks that each lesson sets.

use bulls_and_cows::{Cancel, Clue, Code, Rules, Score, Seed, SolveError};
use itertools::Itertools;

use super::{Lesson, suppositions};
use crate::coach::{Ask, Position};
use crate::modes::puzzle::{PuzzleSpec, Setter, Wanted};
use crate::reason::{Argument, Explanation, Sheet, Step, Technique};
use crate::setup::codes::right_digits;
use crate::setup::named::Named;

/// No lesson teaches these, so no task's solution may use them.
const UNTAUGHT: [Technique; 2] = [Technique::NoPlaceLeft, Technique::CountExacts];

/// A task is the easiest to follow of this many puzzles.
const CHOICE: usize = 30;
/// After this many tries, a smaller choice will do.
const PATIENCE: usize = 100 * CHOICE;

/// One of a lesson's tasks, counted from 0. Most are a little larger than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    pub lesson: Lesson,
    pub index: usize,
}

impl Task {
    pub fn rules(self) -> Rules {
        // Each task's length of code, and how many digits it has to choose from.
        let sizes: &[(usize, u8)] = match self.lesson {
            Lesson::Scores => &[(3, 9), (3, 9), (4, 10)],
            Lesson::NothingRight => &[(3, 7), (4, 10)],
            Lesson::NotThere => &[(3, 5), (4, 5)],
            Lesson::GuessWhatFits => &[(3, 9), (4, 10), (4, 10)],
            Lesson::Outside => &[(3, 5), (4, 6), (4, 7)],
            Lesson::CompareExacts => &[(4, 5), (4, 6), (4, 8)],
            Lesson::Suppose => &[(3, 7); 3],
            Lesson::Repeats => &[(3, 4), (3, 6), (4, 6)],
            Lesson::LongCodes => &[(8, 10)],
            _ => &[(3, 7), (3, 9), (4, 10)],
        };
        let (length, digits) = sizes[self.index.min(sizes.len() - 1)];
        let range = if digits == 10 { 0..=9 } else { 1..=digits };
        let has_repeats = self.lesson == Lesson::Repeats;
        Rules::new(length, range, has_repeats).expect("every task has valid rules")
    }

    pub fn wanted(self) -> Wanted {
        match self.lesson {
            Lesson::NothingRight | Lesson::WhatIsLeft | Lesson::Outside => Wanted::Digits,
            Lesson::LongCodes if self.index == 0 => Wanted::Digits,
            _ => Wanted::Code,
        }
    }

    /// The kind of hint that suits the task. Choosing a guess is helped by building one.
    pub fn ask(self) -> Ask {
        if self.has_many_answers() { Ask::Fit } else { Ask::Next }
    }

    /// Whether the task is to build one of the many codes that fit.
    pub fn has_many_answers(self) -> bool {
        self.wanted() == Wanted::Code
            && matches!(self.lesson, Lesson::GuessWhatFits | Lesson::LongCodes)
    }

    /// The technique that the task must need, if its lesson is about one.
    pub fn idea(self) -> Option<Technique> {
        match self.lesson {
            Lesson::NothingRight => Some(Technique::NothingMatches),
            Lesson::WhatIsLeft => Some(Technique::RightDigits),
            Lesson::NotThere => Some(Technique::NoneExact),
            Lesson::Exact => Some(Technique::ExactDigits),
            Lesson::Misplaced => Some(Technique::MisplacedDigits),
            Lesson::Outside => Some(Technique::OutsideTheRow),
            Lesson::AddRows => Some(Technique::AddRows),
            Lesson::OneChange => Some(Technique::OneDigitChanged),
            Lesson::CompareExacts => Some(Technique::CompareExacts),
            Lesson::Suppose => Some(Technique::Suppose),
            _ => None,
        }
    }

    /// The hardest technique that the task may need. The first ideas can't finish a puzzle alone.
    pub fn ceiling(self) -> Technique {
        match self.lesson {
            Lesson::NothingRight | Lesson::WhatIsLeft => Technique::WholeCode,
            Lesson::NotThere | Lesson::Exact => Technique::OnlyDigitLeft,
            _ => self.idea().unwrap_or(Technique::OutsideTheRow),
        }
    }

    fn spec(self) -> PuzzleSpec {
        // The first ideas are made necessary by leaving out the rows that others work on.
        let admits: fn(Score) -> bool = match self.lesson {
            Lesson::NothingRight => |score| right_digits(score) == 0,
            Lesson::WhatIsLeft => |score| right_digits(score) < 3,
            // As in the lesson, the rows give the digits away, and only places are left.
            Lesson::NotThere if self.index == 0 => |score| score == Score::new(0, 3),
            Lesson::NotThere => |score| score == Score::new(0, 4),
            Lesson::Exact => |score| score.exact() > 0 || right_digits(score) == 0,
            Lesson::LongCodes => |score| right_digits(score) < 8,
            _ => |_| true,
        };
        PuzzleSpec {
            wanted: self.wanted(),
            admits,
            ..PuzzleSpec::new(self.rules(), self.ceiling())
        }
    }

    /// A secret and a guess to score: with exact digits only, then misplaced only, then both.
    pub fn scoring(self, seed: Seed) -> (Code, Code) {
        let mut setter = Setter::new(seed);
        let wants_exact = self.index != 1;
        let wants_misplaced = self.index != 0;
        loop {
            let secret = setter.code(self.rules());
            let guess = setter.code(self.rules());
            let score = secret.score(&guess);
            let has_exact = score.exact() > 0;
            let has_misplaced = score.misplaced() > 0;
            if secret != guess && has_exact == wants_exact && has_misplaced == wants_misplaced {
                return (secret, guess);
            }
        }
    }

    /// The easiest to follow, of several puzzles that need the lesson's idea and nothing later.
    pub fn clues(self, seed: Seed, cancel: &Cancel) -> Result<Vec<Clue>, SolveError> {
        let mut setter = Setter::new(seed);
        if self.lesson == Lesson::GuessWhatFits {
            return Ok(self.opening(&mut setter));
        }
        if self.lesson == Lesson::LongCodes {
            return self.long_code(&mut setter, cancel);
        }
        if self.lesson == Lesson::Suppose {
            return Ok(suppositions::disguised(self.index, self.rules(), &mut setter));
        }
        let mut tries = 0;
        let mut easiest = loop {
            tries += 1;
            if let Some(draft) = self.draft(&mut setter, cancel)? {
                break draft;
            }
        };
        let mut found = 1;
        while found < CHOICE && tries <= PATIENCE {
            tries += 1;
            let Some(draft) = self.draft(&mut setter, cancel)? else { continue };
            found += 1;
            if draft.effort < easiest.effort {
                easiest = draft;
            }
        }
        Ok(easiest.clues)
    }

    /// Sets clues for one fresh answer, and returns them if they suit the task.
    fn draft(self, setter: &mut Setter, cancel: &Cancel) -> Result<Option<TaskDraft>, SolveError> {
        let spec = self.spec();
        let answer = setter.code(spec.rules);
        if self.lesson == Lesson::Repeats && answer.digits().iter().all_unique() {
            return Ok(None);
        }
        let Some(mut clues) = setter.clues(spec, answer, cancel)? else { return Ok(None) };
        if self.is_solved_without_idea(&clues, answer) {
            return Ok(None);
        }
        if self.lesson == Lesson::NothingRight {
            self.add_decoys(&mut clues, answer, setter);
        }
        let Explanation { sheet, mut steps } =
            Position::new(spec.rules, clues.clone()).explain(cancel)?;
        steps.retain(|step| !spec.wanted.is_known(step.before, spec.rules));
        if !self.is_fair(&steps) {
            return Ok(None);
        }
        Ok(Some(TaskDraft { clues, effort: self.effort(&steps, &sheet) }))
    }

    /// Puts rows that look better among those with nothing right, so that these have to be found.
    fn add_decoys(self, clues: &mut Vec<Clue>, answer: Code, setter: &mut Setter) {
        let rules = self.rules();
        let mut decoys = 0;
        while decoys <= self.index {
            let guess = setter.code(rules);
            let clue = Clue::new(guess, answer.score(&guess));
            let is_partly_right = (1..rules.length()).contains(&right_digits(clue.score()));
            if is_partly_right && !clues.contains(&clue) {
                clues.insert(clues.len().min(2 * decoys), clue);
                decoys += 1;
            }
        }
    }

    fn is_solved_without_idea(self, clues: &[Clue], answer: Code) -> bool {
        let Some(idea) = self.idea() else { return false };
        let Some(&below) = Technique::ALL.iter().rfind(|rung| **rung < idea) else { return false };
        PuzzleSpec { ceiling: below, ..self.spec() }.is_solved_by(clues, answer)
    }

    /// Whether a solution uses the lesson's idea, and nothing that is yet to be taught.
    fn is_fair(self, steps: &[Step]) -> bool {
        let mut used = Vec::new();
        for step in steps {
            used.push(step.technique);
            used.extend(step.inner.iter().map(|inner| inner.technique));
        }
        let is_taught = |one: &Technique| *one <= self.ceiling() && !UNTAUGHT.contains(one);
        used.iter().all(is_taught) && self.idea().is_none_or(|idea| used.contains(&idea))
    }

    /// How hard a solution is to follow. It should be short, and the idea should come early and
    /// look as it did in the lesson.
    fn effort(self, steps: &[Step], sheet: &Sheet) -> i32 {
        let uses_idea = |step: &Step| Some(step.technique) == self.idea();
        let length: i32 = steps.iter().map(|step| step.argument.weight()).sum();
        let steps_before_idea = steps.iter().position(uses_idea).unwrap_or(0) as i32;
        let is_strange = steps.iter().any(|step| uses_idea(step) && !is_typical(step, sheet));
        let strangeness = if is_strange { 100 } else { 0 };
        length + 2 * steps_before_idea + strangeness
    }

    /// First the rows that leave pairs of digits out, and then rows that only change their order.
    fn long_code(self, setter: &mut Setter, cancel: &Cancel) -> Result<Vec<Clue>, SolveError> {
        const ORDERS: usize = 4;
        let rules = self.rules();
        while self.wanted() == Wanted::Digits {
            let answer = setter.code(rules);
            if let Some(clues) = setter.clues(self.spec(), answer, cancel)? {
                return Ok(clues);
            }
        }
        let answer = setter.code(rules);
        let guesses = std::iter::repeat_with(|| setter.code(rules));
        let clues = guesses.map(|guess| Clue::new(guess, answer.score(&guess)));
        let is_reordering = |clue: &Clue| {
            right_digits(clue.score()) == rules.length() && (1..=3).contains(&clue.score().exact())
        };
        Ok(clues.filter(is_reordering).take(ORDERS).collect())
    }

    /// The first rows of a round that is played well, with many codes still open.
    fn opening(self, setter: &mut Setter) -> Vec<Clue> {
        const FEWEST_OPEN: usize = 12;
        let rules = self.rules();
        let rows = if self.index == 2 { 3 } else { 2 };
        loop {
            let answer = setter.code(rules);
            let mut clues = Vec::new();
            while clues.len() < rows {
                let guess = setter.code(rules);
                if guess.fits(&clues) {
                    clues.push(Clue::new(guess, answer.score(&guess)));
                }
            }
            let open = rules.codes().filter(|code| code.fits(&clues)).count();
            if open >= FEWEST_OPEN {
                return clues;
            }
        }
    }
}

/// Clues that suit a task, and how hard their solution is to follow.
struct TaskDraft {
    clues: Vec<Clue>,
    effort: i32,
}

/// Whether a step is the plain form of its technique.
fn is_typical(step: &Step, sheet: &Sheet) -> bool {
    match step.argument {
        Argument::Misplaced(_) => !(step.facts.lacks.is_empty() && step.facts.at.is_empty()),
        Argument::Add(a, b) => (sheet.rows[a].copies & sheet.rows[b].copies).is_empty(),
        Argument::AddThree(..) => false,
        Argument::CompareExacts(a, b) => {
            step.facts.at.len() == (sheet.rows[a].spots - sheet.rows[b].spots).len()
        }
        // The lesson finds the digits before their places.
        Argument::Exact(_) if step.technique == Technique::NoneExact => {
            Wanted::Digits.is_known(step.before, sheet.rules)
        }
        _ => true,
    }
}
