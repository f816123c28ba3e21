//! A relabelling of digits and places. It maps a best line of play onto another just as good.

use bulls_and_cows::{Clue, Code, Digit, Rules};
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

/// A shuffle of digits and places that keeps every score, and keeps legal codes legal.
pub struct CodeShuffle {
    rules: Rules,
    /// The digits of the rules in rising order, and what each turns into.
    plain: Vec<Digit>,
    shuffled: Vec<Digit>,
    /// Where the digit of each place goes.
    places: Vec<usize>,
}

impl CodeShuffle {
    pub fn draw(rules: Rules, dice: &mut ChaCha8Rng) -> Self {
        let plain: Vec<Digit> = rules.digits().collect();
        let mut shuffled = plain.clone();
        let mut places: Vec<usize> = (0..rules.length()).collect();
        // If no code may start with 0, that digit and the first place are like no others.
        let fixed = if rules.leading_zero() { 0 } else { 1 };
        shuffled[fixed..].shuffle(dice);
        places[fixed..].shuffle(dice);
        Self { rules, plain, shuffled, places }
    }

    pub fn put_on(&self, code: Code) -> Code {
        let mut digits = code.digits().to_vec();
        for (digit, place) in code.digits().iter().zip(&self.places) {
            digits[*place] = translate(*digit, &self.plain, &self.shuffled);
        }
        self.code(&digits)
    }

    pub fn take_off(&self, clue: Clue) -> Clue {
        let guess = clue.guess();
        let mut digits = Vec::new();
        for place in &self.places {
            digits.push(translate(guess.digits()[*place], &self.shuffled, &self.plain));
        }
        Clue::new(self.code(&digits), clue.score())
    }

    fn code(&self, digits: &[Digit]) -> Code {
        self.rules.code(digits).expect("a shuffle keeps a legal code legal")
    }
}

fn translate(digit: Digit, from: &[Digit], to: &[Digit]) -> Digit {
    from.iter().position(|one| *one == digit).map_or(digit, |index| to[index])
}
