//! Tells the talk around a lock, such as its title, from an attempt at a clue.

use super::word::Word::{self, *};

/// No guess is longer, so a greater number counts something else.
const GREATEST_COUNT: usize = 10;

/// Whether `words` make no attempt at a clue, nor go on with one.
pub fn is_talk(words: &[Word]) -> bool {
    if goes_on(words) || words.iter().any(|word| word.is_about_place()) {
        return false;
    }
    let is_strange = words.contains(&Unknown);
    if !words.iter().any(|word| word.judges()) {
        return is_strange || words.contains(&Beyond);
    }
    // "Good luck" and "guess the right 3 digit code" judge, but count nothing.
    let is_about_the_code =
        words.contains(&Code) && !words.iter().any(|word| matches!(word, In | Of | Present));
    (is_strange || is_about_the_code)
        && !(0..words.len()).any(|start| starts_with_count(&words[start..]))
}

/// Whether `words` start like the second half of a clue, as "another one too" does.
pub fn goes_on(words: &[Word]) -> bool {
    let start = words.iter().take_while(|word| matches!(word, The | And | Pause | Filler)).count();
    match words[start..] {
        [Another, Unknown | Code, ..] => false,
        [Another | Rest | Both | Neither, ..] => true,
        [But, next, ..] => next.counts() || next == Not,
        _ => false,
    }
}

fn starts_with_count(words: &[Word]) -> bool {
    match words {
        [Count(3..) | Figure(3..), Digit, Code, ..] => false,
        [Count(3..) | Figure(3..), Digit | Pause, Digit | Filler, Code, ..] => false,
        [Figure(3..), Pause, Digit, Digit, ..] => false,
        [Figure(number), ..] => *number <= GREATEST_COUNT,
        [word, ..] => word.counts(),
        [] => false,
    }
}
