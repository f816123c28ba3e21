//! Sets puzzles that can be solved by reasoning: adds clues until the answer follows from them,
//! and then takes away every clue that can be spared.

use bulls_and_cows::{Cancel, Clue, Code, Digit, Rules, Score, Seed, SolveError};
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::reason::{Facts, Knowledge, Level, MOST_COMPARED, Reach, Reasoner, Sheet, Technique};

/// An answer is given up as out of reach after this many guesses in a row that tell nothing.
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
    /// Whether `known` holds all that is asked for.
    pub fn is_known(self, known: Knowledge, rules: Rules) -> bool {
        match self {
            Self::Code => known.code(rules).is_some(),
            Self::Digits => known.has.len() as usize == rules.length(),
        }
    }
}

/// What a puzzle is to be like.
#[derive(Clone, Copy)]
pub struct PuzzleSpec {
    pub rules: Rules,
    pub wanted: Wanted,
    /// The hardest technique that it may need.
    pub ceiling: Technique,
    /// The scores that its clues may have.
    pub admits: fn(Score) -> bool,
}

impl PuzzleSpec {
    pub fn new(rules: Rules, ceiling: Technique) -> Self {
        Self { rules, wanted: Wanted::Code, ceiling, admits: |_| true }
    }

    /// All that the allowed techniques get from the clues, starting with `from`.
    fn reach(&self, clues: &[Clue], from: Knowledge, answer: Code) -> Knowledge {
        let sheet = Sheet::new(self.rules, clues);
        Reach::new(&sheet)
            .follow_supposing(from, self.ceiling, Facts::of_code(answer))
            .unwrap_or(from)
    }

    pub fn is_solved_by(&self, clues: &[Clue], answer: Code) -> bool {
        let known = self.reach(clues, Knowledge::of_rules(self.rules), answer);
        self.wanted.is_known(known, self.rules)
    }

    /// Whether a clue may have this score. One that all but shows the answer may not.
    fn allows(&self, score: Score) -> bool {
        let length = self.rules.length();
        let gives_away = if length > 3 { length - 1 } else { length };
        score.exact() < gives_away && (self.admits)(score)
    }

    /// Takes away, from the last to the first, each clue that the answer follows without.
    fn drop_spare_clues(
        &self,
        clues: &mut Vec<Clue>,
        answer: Code,
        cancel: &Cancel,
    ) -> Result<(), SolveError> {
        loop {
            let rows_before = clues.len();
            for index in (0..rows_before).rev() {
                if cancel.is_cancelled() {
                    return Err(SolveError::Cancelled);
                }
                let clue = clues.remove(index);
                if !self.is_solved_by(clues, answer) {
                    clues.insert(index, clue);
                }
            }
            // The reasoner compares only so many rows. With more than that, dropping one brings
            // another into view, and a clue that was needed may stop being so.
            if rows_before <= MOST_COMPARED || clues.len() == rows_before {
                return Ok(());
            }
        }
    }
}

/// Clues in the making, with the answer that they were scored against.
struct PuzzleDraft {
    rules: Rules,
    clues: Vec<Clue>,
    answer: Code,
}

impl PuzzleDraft {
    /// How much there is to read in its solution. `None` if no short suppositions find the answer.
    fn weight(&self, cancel: &Cancel) -> Result<Option<i32>, SolveError> {
        // This is quicker, and what no supposition solves, no short one does.
        if !PuzzleSpec::new(self.rules, Technique::Suppose).is_solved_by(&self.clues, self.answer) {
            return Ok(None);
        }
        Reasoner::of_puzzle(self.rules, &self.clues, self.answer, cancel).solution_weight()
    }

    /// Takes away each clue that short suppositions can make up for, and returns whether any went.
    fn drop_spare_clues(&mut self, cancel: &Cancel) -> Result<bool, SolveError> {
        let rows_before = self.clues.len();
        for index in (0..rows_before).rev() {
            let clue = self.clues.remove(index);
            if self.weight(cancel)?.is_none() {
                self.clues.insert(index, clue);
            }
        }
        Ok(self.clues.len() < rows_before)
    }
}

/// Makes codes and clues from one seed.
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
        // Short codes get the lightest of several hard puzzles.
        let choice = if level == Level::Hard && rules.length() <= 5 { 4 } else { 1 };
        let mut found = Vec::new();
        for _ in 0..tries {
            found.extend(self.try_level(rules, level, cancel)?);
            if found.len() == choice {
                break;
            }
        }
        if found.len() > 1 {
            found.sort_by_cached_key(|draft| draft.weight(cancel).ok());
        }
        Ok(found.into_iter().next().map(|draft| draft.clues))
    }

    /// Sets clues for one fresh answer, and returns them if no lower level solves them.
    /// A hard puzzle is a medium one with more of its clues taken away.
    fn try_level(
        &mut self,
        rules: Rules,
        level: Level,
        cancel: &Cancel,
    ) -> Result<Option<PuzzleDraft>, SolveError> {
        let answer = self.code(rules);
        let spec = PuzzleSpec::new(rules, level.min(Level::Medium).ceiling());
        let Some(clues) = self.clues(spec, answer, cancel)? else { return Ok(None) };
        if clues.is_empty() {
            return Ok(None);
        }
        let mut draft = PuzzleDraft { rules, clues, answer };
        if level == Level::Hard {
            while draft.drop_spare_clues(cancel)? {}
        }
        if let Some(below) = level.below()
            && PuzzleSpec::new(rules, below.ceiling()).is_solved_by(&draft.clues, answer)
        {
            return Ok(None);
        }
        Ok(Some(draft))
    }

    /// Clues that solve the spec, with none to spare.
    pub fn clues(
        &mut self,
        spec: PuzzleSpec,
        answer: Code,
        cancel: &Cancel,
    ) -> Result<Option<Vec<Clue>>, SolveError> {
        let Some(mut clues) = self.enough_clues(spec, answer) else { return Ok(None) };
        // With very many rows, a shuffle changes which of them the reasoner compares.
        for _ in 0..2 {
            spec.drop_spare_clues(&mut clues, answer, cancel)?;
            clues.shuffle(&mut self.dice);
        }
        if !spec.is_solved_by(&clues, answer) {
            return Ok(None);
        }
        Ok(Some(clues))
    }

    /// Adds clues that each tell something new, until the answer follows. Returns `None` if too
    /// many guesses in a row tell nothing.
    fn enough_clues(&mut self, spec: PuzzleSpec, answer: Code) -> Option<Vec<Clue>> {
        let rules = spec.rules;
        let patience = PATIENCE.min(8 * rules.count() as usize);
        let mut clues: Vec<Clue> = Vec::new();
        let mut known = Knowledge::of_rules(rules);
        let mut tries_since_news = 0;
        while !spec.wanted.is_known(known, rules) {
            if tries_since_news == patience {
                return None;
            }
            tries_since_news += 1;

            let guess = self.guess(rules, &clues);
            let score = answer.score(&guess);
            let is_repeated = clues.iter().any(|clue| clue.guess() == guess);
            if is_repeated || !spec.allows(score) {
                continue;
            }
            clues.push(Clue::new(guess, score));
            let further = spec.reach(&clues, known, answer);
            // The first two stay though they tell nothing yet: later rows are compared with them.
            if further == known && clues.len() > 2 {
                clues.pop();
                continue;
            }
            known = further;
            tries_since_news = 0;
        }
        Some(clues)
    }

    /// The guess for the next clue. Long codes seldom yield to reason unless rows are alike or use
    /// few digits, so the longer the code, the more often the guess is shaped in one of those ways.
    fn guess(&mut self, rules: Rules, clues: &[Clue]) -> Code {
        let any = self.code(rules);
        let is_shaped = self.dice.random_range(0..12) < rules.length();
        let earlier = clues.choose(&mut self.dice);
        if !is_shaped {
            return any;
        }
        let digits = if let Some(earlier) = earlier
            && self.dice.random()
        {
            self.vary(earlier.guess(), any)
        } else if rules.repeats() {
            self.few_digits_of(any)
        } else {
            return any;
        };
        // The rules may forbid the result, as when it starts with a zero.
        rules.code(&digits).unwrap_or(any)
    }

    /// The digits of `model` with two places swapped, and perhaps one digit taken from `donor`.
    fn vary(&mut self, model: Code, donor: Code) -> Vec<Digit> {
        let mut digits = model.digits().to_vec();
        let one = self.dice.random_range(0..digits.len());
        let other = self.dice.random_range(0..digits.len());
        let fresh = donor.digits()[one];
        if !digits.contains(&fresh) {
            digits[other] = fresh;
        }
        digits.swap(one, other);
        digits
    }

    /// As many digits as `donor` has, all drawn from its first one, two or three.
    fn few_digits_of(&mut self, donor: Code) -> Vec<Digit> {
        let count = self.dice.random_range(1..=3);
        let few = &donor.digits()[..count];
        let mut digits = donor.digits().to_vec();
        digits.fill_with(|| few[self.dice.random_range(0..count)]);
        digits
    }
}
