//! What each lesson shows, and the tasks that it sets.

use std::ops::RangeInclusive;

use bulls_and_cows::{Cancel, Clue, Code, Rules, Score, Seed, SolveError};
use itertools::Itertools;

use super::Lesson;
use crate::coach::Position;
use crate::codes::right_digits;
use crate::modes::puzzle::{Brief, Setter, Wanted};
use crate::named::Named;
use crate::reason::{Argument, Explanation, Sheet, Step, Technique};

/// No lesson teaches these, so no task's solution may use them.
const UNTAUGHT: [Technique; 2] = [Technique::NoPlaceLeft, Technique::CountExacts];

fn rules(length: usize, range: RangeInclusive<u8>, repeats: bool) -> Rules {
    Rules::new(length, range, repeats).unwrap_or(Rules::CLASSIC)
}

/// The small board that a lesson's words are about.
pub struct Example {
    pub position: Position,
    pub secret: Code,
}

impl Example {
    pub fn of(lesson: Lesson) -> Self {
        let (range, secret, guesses) = match lesson {
            Lesson::Scores => (0..=9, "427", "135 489 270 472"),
            Lesson::NothingRight => (1..=7, "574", "123 236"),
            Lesson::WhatIsLeft => (1..=9, "574", "123 125"),
            Lesson::NotThere => (1..=6, "312", "123 231"),
            Lesson::Exact => (1..=9, "754", "123 152"),
            Lesson::Misplaced => (0..=9, "042", "682 614"),
            Lesson::Outside => (1..=5, "451", "123"),
            Lesson::AddRows => (0..=9, "5162", "1234 5678"),
            Lesson::OneChange => (0..=9, "5162", "1374 1375"),
            Lesson::CompareExacts => (0..=9, "1543", "1234 1243"),
            Lesson::Suppose => (1..=9, "437", "123 145 254"),
            Lesson::GuessWhatFits => (0..=9, "4258", "0123 4567"),
            Lesson::Repeats => (1..=6, "355", "555 512"),
        };
        let rules = rules(secret.len(), range, lesson == Lesson::Repeats);
        let code = |text| rules.parse(text).unwrap_or_else(|_| Seed::new(0).secret(rules));
        let secret = code(secret);
        let clues =
            guesses.split(' ').map(code).map(|guess| Clue::new(guess, secret.score(&guess)));
        Self { position: Position::new(rules, clues.collect()), secret }
    }
}

/// One of a lesson's tasks, counted from 0. Each is a little larger than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    pub lesson: Lesson,
    pub index: usize,
}

impl Task {
    pub fn rules(self) -> Rules {
        let sizes = match self.lesson {
            Lesson::Scores => [(3, 9), (3, 9), (4, 10)],
            Lesson::NothingRight => [(3, 6), (3, 8), (4, 10)],
            Lesson::WhatIsLeft | Lesson::Exact => [(3, 7), (3, 9), (4, 10)],
            Lesson::NotThere => [(3, 4), (3, 7), (4, 9)],
            Lesson::Outside => [(3, 5), (3, 6), (4, 7)],
            Lesson::CompareExacts => [(4, 5), (4, 6), (4, 8)],
            Lesson::GuessWhatFits => [(3, 9), (4, 10), (4, 10)],
            Lesson::Repeats => [(3, 4), (3, 6), (4, 6)],
            _ => [(3, 7), (3, 9), (4, 10)],
        };
        let (length, digits) = sizes[self.index.min(Lesson::TASKS - 1)];
        rules(length, if digits == 10 { 0..=9 } else { 1..=digits }, self.lesson == Lesson::Repeats)
    }

    pub fn wanted(self) -> Wanted {
        match self.lesson {
            Lesson::NothingRight | Lesson::WhatIsLeft => Wanted::Digits,
            _ => Wanted::Code,
        }
    }

    /// The technique that the task must need, if its lesson is about one, and the hardest that it may.
    pub fn techniques(self) -> (Option<Technique>, Technique) {
        use Technique::*;
        let only = |technique| (Some(technique), technique);
        match self.lesson {
            Lesson::NothingRight => (Some(NothingMatches), WholeCode),
            Lesson::WhatIsLeft => (Some(RightDigits), WholeCode),
            Lesson::NotThere => (Some(NoneExact), OnlyDigitLeft),
            Lesson::Exact => (Some(ExactDigits), OnlyDigitLeft),
            Lesson::Misplaced => only(MisplacedDigits),
            Lesson::Outside => only(OutsideTheRow),
            Lesson::AddRows => only(AddRows),
            Lesson::OneChange => only(OneDigitChanged),
            Lesson::CompareExacts => only(CompareExacts),
            Lesson::Suppose => only(Suppose),
            Lesson::Scores | Lesson::GuessWhatFits | Lesson::Repeats => (None, OutsideTheRow),
        }
    }

    fn brief(self) -> Brief {
        // The first ideas are made necessary by leaving out the rows that others work on.
        let admits: fn(Score) -> bool = match self.lesson {
            Lesson::NothingRight => |score| right_digits(score) == 0,
            Lesson::WhatIsLeft => |score| right_digits(score) < 3,
            Lesson::NotThere => |score| score.exact() == 0,
            Lesson::Exact => |score| score.exact() > 0 || right_digits(score) == 0,
            _ => |_| true,
        };
        Brief { wanted: self.wanted(), admits, ..Brief::new(self.rules(), self.techniques().1) }
    }

    /// A secret and a guess to score: with exact digits only, then misplaced only, then both.
    pub fn scoring(self, seed: Seed) -> (Code, Code) {
        let mut setter = Setter::new(seed);
        loop {
            let (secret, guess) = (setter.code(self.rules()), setter.code(self.rules()));
            let score = secret.score(&guess);
            if secret != guess
                && (score.exact() > 0, score.misplaced() > 0) == (self.index != 1, self.index != 0)
            {
                return (secret, guess);
            }
        }
    }

    /// The easiest to follow, of several puzzles that need the lesson's idea and nothing later.
    pub fn clues(self, seed: Seed, cancel: &Cancel) -> Result<Vec<Clue>, SolveError> {
        const CHOICE: usize = 30;
        let (mut setter, brief, mut found) = (Setter::new(seed), self.brief(), Vec::new());
        if self.lesson == Lesson::GuessWhatFits {
            return Ok(self.opening(&mut setter));
        }
        for tries in 0.. {
            if found.len() == CHOICE || (tries > 100 * CHOICE && !found.is_empty()) {
                break;
            }
            let answer = setter.code(brief.rules);
            if self.lesson == Lesson::Repeats && answer.digits().iter().all_unique() {
                continue;
            }
            let Some(clues) = setter.clues(brief, answer, cancel)? else { continue };
            if let Some(reading) = self.reading(&clues, answer, cancel)? {
                found.push((reading, clues));
            }
        }
        Ok(found.into_iter().min_by_key(|(reading, _)| *reading).unwrap_or_default().1)
    }

    /// How long the solution is to read, if it is one for this task.
    fn reading(
        self,
        clues: &[Clue],
        answer: Code,
        cancel: &Cancel,
    ) -> Result<Option<i32>, SolveError> {
        let (brief, (idea, ceiling)) = (self.brief(), self.techniques());
        let ladder = Technique::ALL;
        let below = idea.and_then(|idea| ladder.iter().rfind(|rung| **rung < idea));
        if below.is_some_and(|&ceiling| Brief { ceiling, ..brief }.is_solved_by(clues, answer)) {
            return Ok(None);
        }
        let Explanation { sheet, mut steps } =
            Position::new(brief.rules, clues.to_vec()).explain(cancel)?;
        steps.retain(|step| !brief.wanted.is_known(step.before, brief.rules));
        let used = Vec::from_iter(
            steps
                .iter()
                .flat_map(|step| step.inner.iter().chain([step]))
                .map(|step: &Step| step.technique),
        );
        let is_fair = used.iter().all(|one| *one <= ceiling && !UNTAUGHT.contains(one))
            && idea.is_none_or(|idea| used.contains(&idea));
        // The idea should come early, and look as it did in the lesson.
        let first = steps.iter().position(|step| Some(step.technique) == idea).unwrap_or(0);
        let is_strange =
            steps.iter().any(|step| Some(step.technique) == idea && !is_typical(step, &sheet));
        let length: i32 = steps.iter().map(|step| step.argument.weight()).sum();
        Ok(is_fair.then_some(length + 2 * first as i32 + 100 * i32::from(is_strange)))
    }

    /// The first rows of a round that is played well, with many codes still open.
    fn opening(self, setter: &mut Setter) -> Vec<Clue> {
        let (rules, rows) = (self.rules(), 2 + usize::from(self.index == 2));
        loop {
            let (answer, mut clues) = (setter.code(rules), Vec::<Clue>::new());
            while clues.len() < rows {
                let guess = setter.code(rules);
                if clues.iter().all(|clue| clue.fits(&guess)) {
                    clues.push(Clue::new(guess, answer.score(&guess)));
                }
            }
            if rules.codes().filter(|code| clues.iter().all(|clue| clue.fits(code))).count() >= 12 {
                return clues;
            }
        }
    }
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
        Argument::Suppose(supposed, _) => !supposed.has.is_empty(),
        _ => true,
    }
}
