//! A score worked out step by step, as `score --explain` and the result screen show it.

use bulls_and_cows::Digit;

use super::phrases::row_number;
use super::t;

#[derive(Default)]
struct Tally([usize; 10]);

impl Tally {
    fn describe(&self) -> String {
        let seen = self.0.iter().enumerate().filter(|(_, count)| **count > 0);
        seen.map(|(digit, count)| format!("{digit}×{count}")).collect::<Vec<_>>().join(" ")
    }
}

pub enum Step {
    Heading(String),
    Detail(String),
}

/// The two sequences have the same length.
pub fn steps(secret: &[Digit], guess: &[Digit]) -> Vec<Step> {
    let (mut in_secret, mut in_guess) = (Tally::default(), Tally::default());
    let (mut exact, mut misplaced) = (0, 0);

    let mut steps = vec![Step::Heading(t!("working-places"))];
    for (place, (hidden, guessed)) in secret.iter().zip(guess).enumerate() {
        let (place, hidden, guessed) = (row_number(place), hidden.value(), guessed.value());
        steps.push(Step::Detail(if hidden == guessed {
            exact += 1;
            t!("working-exact", place = place, digit = hidden, exact = exact)
        } else {
            in_secret.0[hidden] += 1;
            in_guess.0[guessed] += 1;
            t!(
                "working-differs",
                place = place,
                hidden = hidden,
                guessed = guessed,
                secret = in_secret.describe(),
                guess = in_guess.describe()
            )
        }));
    }

    if exact < secret.len() {
        steps.push(Step::Heading(t!("working-digits")));
    }
    for (digit, (secret, guess)) in in_secret.0.into_iter().zip(in_guess.0).enumerate() {
        if secret + guess > 0 {
            let least = secret.min(guess);
            misplaced += least;
            steps.push(Step::Detail(t!(
                "working-minimum",
                digit = digit,
                secret = secret,
                guess = guess,
                least = least
            )));
        }
    }
    steps.push(Step::Heading(t!("working-total", exact = exact, misplaced = misplaced)));
    steps
}
