//! Tests of the solver's insides. Those of its public face are in `tests/solver/`.

mod books;
mod kernel;
mod openings;
mod symmetry;

use crate::Rules;
use crate::game::Dice;

/// Any rules with at most this many codes.
fn random_rules(dice: &mut Dice, most_codes: u64) -> Rules {
    loop {
        let lowest = dice.below(3) as u8;
        let highest = dice.below(10) as u8;
        let length = 3 + dice.below(8) as usize;
        let repeats = dice.below(2) == 0;
        let mut rules = Rules::new(length, lowest..=highest, repeats);
        if dice.below(3) == 0 {
            rules = rules.and_then(Rules::without_leading_zero);
        }
        if let Ok(rules) = rules
            && rules.count() <= most_codes
        {
            return rules;
        }
    }
}
