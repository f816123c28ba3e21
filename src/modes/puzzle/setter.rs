//! Setting clues that certain techniques, and no fewer clues, lead to the answer from.

use bulls_and_cows::{Cancel, Clue, Code, Digit, Rules, Score, Seed, SolveError};
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::coach::Position;
use crate::reason::{Facts, Knowledge, Level, MOST_COMPARED, Reach, Sheet, Technique};

/// Guesses that are tried in a row, before an answer is given up as out of reach.
const PATIENCE: usize = 400;

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// A code that fits every clue.
    Code,
    /// Its digits, in any order.
    Digits,
}

impl Wanted {
    pub fn is_known(self, known: Knowledge, rules: Rules) -> bool {
        match self {
            Self::Code => known.code(rules).is_some(),
            Self::Digits => known.has.len() as usize == rules.length(),
        }
    }
}

/// What a puzzle is to be like.
#[derive(Clone, Copy)]
pub struct Brief {
    pub rules: Rules,
    pub wanted: Wanted,
    /// The hardest technique that it may need.
    pub ceiling: Technique,
    /// The scores that its clues may have.
    pub admits: fn(Score) -> bool,
}

impl Brief {
    pub fn new(rules: Rules, ceiling: Technique) -> Self {
        Self { rules, wanted: Wanted::Code, ceiling, admits: |_| true }
    }

    fn reach(&self, clues: &[Clue], from: Knowledge, answer: Code) -> Knowledge {
        let sheet = Sheet::new(self.rules, clues);
        Reach::new(&sheet)
            .follow_supposing(from, self.ceiling, Facts::of_code(answer))
            .unwrap_or(from)
    }

    pub fn is_solved_by(&self, clues: &[Clue], answer: Code) -> bool {
        self.wanted.is_known(self.reach(clues, Knowledge::of_rules(self.rules), answer), self.rules)
    }
}

pub struct Setter {
    dice: ChaCha8Rng,
}

impl Setter {
    pub fn new(seed: Seed) -> Self {
        Self { dice: ChaCha8Rng::seed_from_u64(seed.value()) }
    }

    pub fn code(&mut self, rules: Rules) -> Code {
        Seed::new(self.dice.random()).secret(rules)
    }

    /// Clues that need the level, or `None` if the rules are too small to have any.
    pub fn at_level(
        &mut self,
        rules: Rules,
        level: Level,
        cancel: &Cancel,
    ) -> Result<Option<Vec<Clue>>, SolveError> {
        // Small rules may have few such puzzles, but each try there is quick.
        let tries = if rules.count() <= 2000 { 1500 } else { 150 };
        // Suppositions can run long, so short codes get the lightest of several.
        let choice = if level == Level::Hard && rules.length() <= 5 { 4 } else { 1 };
        let (brief, mut found) = (Brief::new(rules, level.ceiling()), Vec::new());
        let below = level.below().map(|below| Brief::new(rules, below.ceiling()));
        for _ in 0..tries {
            let answer = self.code(rules);
            let Some(clues) = self.clues(brief, answer, cancel)? else { continue };
            if clues.is_empty() || below.is_some_and(|below| below.is_solved_by(&clues, answer)) {
                continue;
            }
            found.push(clues);
            if found.len() == choice {
                break;
            }
        }
        let reading = |clues: &Vec<Clue>| {
            let steps = Position::new(rules, clues.clone()).explain(cancel).ok()?.steps;
            Some(steps.iter().map(|step| step.argument.weight()).sum::<i32>())
        };
        Ok(if choice > 1 { found.into_iter().min_by_key(reading) } else { found.pop() })
    }

    /// Clues that solve the brief, with none to spare.
    pub fn clues(
        &mut self,
        brief: Brief,
        answer: Code,
        cancel: &Cancel,
    ) -> Result<Option<Vec<Clue>>, SolveError> {
        // Supposing is slow. A hard puzzle is a medium one with more of its clues taken away.
        let plain = Brief { ceiling: brief.ceiling.min(Level::Medium.ceiling()), ..brief };
        let Some(mut clues) = self.enough_clues(plain, answer) else { return Ok(None) };
        for brief in [plain, brief] {
            let mut count = usize::MAX;
            while clues.len() < std::mem::replace(&mut count, clues.len()) {
                for index in (0..clues.len()).rev() {
                    if cancel.is_cancelled() {
                        return Err(SolveError::Cancelled);
                    }
                    let clue = clues.remove(index);
                    if !brief.is_solved_by(&clues, answer) {
                        clues.insert(index, clue);
                    }
                }
                // Only past this many rows can a clue that was needed stop being so.
                if count <= MOST_COMPARED {
                    break;
                }
            }
            clues.shuffle(&mut self.dice);
        }
        Ok(brief.is_solved_by(&clues, answer).then_some(clues))
    }

    fn enough_clues(&mut self, brief: Brief, answer: Code) -> Option<Vec<Clue>> {
        let (rules, mut clues) = (brief.rules, Vec::<Clue>::new());
        let (mut known, mut idle) = (Knowledge::of_rules(rules), 0);
        while !brief.wanted.is_known(known, rules) {
            idle += 1;
            if idle > PATIENCE.min(8 * rules.count() as usize) {
                return None;
            }
            let guess = self.guess(rules, &clues);
            let score = answer.score(&guess);
            let gives_away = score.exact() >= rules.length() - usize::from(rules.length() > 3);
            if gives_away
                || !(brief.admits)(score)
                || clues.iter().any(|clue| clue.guess() == guess)
            {
                continue;
            }
            clues.push(Clue::new(guess, score));
            let further = brief.reach(&clues, known, answer);
            // The first few stay though they tell nothing yet: they give later rows something to meet.
            if further != known || clues.len() <= 2 {
                (known, idle) = (further, 0);
            } else {
                clues.pop();
            }
        }
        Some(clues)
    }

    /// Mostly any code. Long ones seldom yield to reason, unless rows are alike or use few digits.
    fn guess(&mut self, rules: Rules, clues: &[Clue]) -> Code {
        let any = self.code(rules);
        let mut digits = any.digits().to_vec();
        match (self.dice.random_range(0..12) < rules.length(), clues.choose(&mut self.dice)) {
            (true, Some(clue)) if self.dice.random() => {
                let [one, other] = [(); 2].map(|()| self.dice.random_range(0..rules.length()));
                let fresh = digits[one];
                digits = clue.guess().digits().to_vec();
                digits[other] = if digits.contains(&fresh) { digits[other] } else { fresh };
                digits.swap(one, other);
            }
            (true, _) if rules.repeats() => {
                let few: Vec<Digit> = digits[..self.dice.random_range(1..=3)].to_vec();
                digits.fill_with(|| few[self.dice.random_range(0..few.len())]);
            }
            _ => {}
        }
        rules.code(&digits).unwrap_or(any)
    }
}
