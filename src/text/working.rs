//! A score worked out step by step, as `score --explain` and the result screen show it.

use bulls_and_cows::{Digit, Rules};

use super::phrases::{list, row_number, sentences};
use super::t;

#[derive(Default)]
struct Unmatched([usize; 10]);

impl Unmatched {
    fn describe(&self) -> String {
        let seen = self.0.iter().enumerate().filter(|(_, count)| **count > 0);
        seen.map(|(digit, count)| format!("{digit}×{count}")).collect::<Vec<_>>().join(" ")
    }
}

pub enum Remark {
    Heading(String),
    Detail(String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Match {
    Exact,
    Misplaced,
    Miss,
}

/// How each digit of the guess counts. Of equal digits, the leftmost count as misplaced.
pub fn matches(secret: &[Digit], guess: &[Digit]) -> Vec<Match> {
    let mut unmatched = [0; 10];
    for (hidden, _) in secret.iter().zip(guess).filter(|(hidden, guessed)| hidden != guessed) {
        unmatched[hidden.value()] += 1;
    }
    let judge = |(hidden, guessed): (&Digit, &Digit)| {
        if hidden == guessed {
            Match::Exact
        } else if unmatched[guessed.value()] > 0 {
            unmatched[guessed.value()] -= 1;
            Match::Misplaced
        } else {
            Match::Miss
        }
    };
    secret.iter().zip(guess).map(judge).collect()
}

/// Which digits make the score.
pub fn in_short(secret: &[Digit], guess: &[Digit]) -> String {
    let matches = matches(secret, guess);
    let [exact, misplaced] = [Match::Exact, Match::Misplaced].map(|kind| {
        Vec::from_iter(
            guess.iter().zip(&matches).filter(|(_, own)| **own == kind).map(|(digit, _)| digit),
        )
    });
    let parts = [
        (!exact.is_empty())
            .then(|| t!("working-are-exact", count = exact.len(), digits = list(&exact))),
        (!misplaced.is_empty()).then(|| {
            t!("working-are-misplaced", count = misplaced.len(), digits = list(&misplaced))
        }),
        (exact.is_empty() && misplaced.is_empty()).then(|| t!("working-nothing")),
    ];
    sentences(parts.into_iter().flatten())
}

/// The two sequences have the same length.
pub fn remarks(secret: &[Digit], guess: &[Digit]) -> Vec<Remark> {
    let (mut in_secret, mut in_guess) = (Unmatched::default(), Unmatched::default());
    let (mut exact, mut misplaced) = (0, 0);

    // Past the length of a code, the sentence would be no shorter than the working.
    let lead =
        (secret.len() <= *Rules::LENGTHS.end()).then(|| Remark::Heading(in_short(secret, guess)));
    let mut remarks =
        Vec::from_iter(lead.into_iter().chain([Remark::Heading(t!("working-places"))]));
    for (place, (hidden, guessed)) in secret.iter().zip(guess).enumerate() {
        let (place, hidden, guessed) = (row_number(place), hidden.value(), guessed.value());
        remarks.push(Remark::Detail(if hidden == guessed {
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
        remarks.push(Remark::Heading(t!("working-digits")));
    }
    for (digit, (secret, guess)) in in_secret.0.into_iter().zip(in_guess.0).enumerate() {
        if secret + guess > 0 {
            let least = secret.min(guess);
            misplaced += least;
            remarks.push(Remark::Detail(t!(
                "working-minimum",
                digit = digit,
                secret = secret,
                guess = guess,
                least = least
            )));
        }
    }
    remarks.push(Remark::Heading(t!("working-total", exact = exact, misplaced = misplaced)));
    remarks
}
