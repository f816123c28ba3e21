//! The puzzles of the lesson on supposing.
//!
//! Hardly any drawn puzzle needs just one supposition as short and plain as the lesson's, so a
//! search would keep the player waiting. A few that do are kept here, and set in disguise.

use bulls_and_cows::{Clue, Code, Rules};

use crate::modes::puzzle::Setter;

/// A puzzle of three digits from 1 to 7, as its answer and its guesses.
struct Pattern {
    answer: &'static str,
    guesses: [&'static str; 4],
}

/// One for each task. Each needs one supposition: a digit fills two rows, and starves a third.
const PATTERNS: [Pattern; 3] = [
    Pattern { answer: "542", guesses: ["351", "623", "615", "527"] },
    Pattern { answer: "542", guesses: ["315", "326", "651", "275"] },
    Pattern { answer: "251", guesses: ["134", "327", "724", "671"] },
];

/// The clues of a task, with the digits renamed and the places and rows in a fresh order.
/// None of that changes the reasoning.
pub fn disguised(task: usize, rules: Rules, setter: &mut Setter) -> Vec<Clue> {
    let Pattern { answer, guesses } = PATTERNS[task];
    let names = shuffled(rules.digits().count(), setter);
    let places = shuffled(rules.length(), setter);
    let rows = shuffled(guesses.len(), setter);
    let disguise = |text: &str| {
        let plain = rules.parse(text).expect("every pattern keeps to its rules");
        let renamed = |place: usize| names.digits()[plain.digits()[place].value() - 1];
        let digits = Vec::from_iter(indices(&places).map(renamed));
        rules.code(&digits).expect("a disguise keeps to the rules")
    };
    let answer = disguise(answer);
    let guesses = indices(&rows).map(|row| disguise(guesses[row]));
    guesses.map(|guess| Clue::new(guess, answer.score(&guess))).collect()
}

/// The digits from 1 to `count`, in a random order.
fn shuffled(count: usize, setter: &mut Setter) -> Code {
    setter.code(Rules::new(count, 1..=count as u8, false).expect("a code can use every digit"))
}

/// Reads a shuffle as indices from 0.
fn indices(order: &Code) -> impl Iterator<Item = usize> {
    order.digits().iter().map(|digit| digit.value() - 1)
}
