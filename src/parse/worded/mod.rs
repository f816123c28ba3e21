//! A clue in words, such as "two digits are right, but neither is in its place", read as a score.
//!
//! Text becomes words (`lexer`), which lose their turns of phrase (`idioms`) and become terms
//! (`terms`). Terms become statements (`statements`), which add up to a score (`tally`). Each step
//! refuses what it is not sure of.

mod idioms;
mod lexer;
mod spelling;
mod statements;
mod tally;
mod terms;
#[cfg(test)]
mod tests;
mod unclear;
mod word;

use bulls_and_cows::Score;

pub use self::terms::Quality;
use self::terms::Term;
pub use self::unclear::Unclear;

/// The score that `text` gives to a guess of `length` digits. It is tidy, and the guess is cut out.
pub fn meaning(text: &str, length: usize) -> Result<Score, Unclear> {
    let words = lexer::known_words(text)?;
    idioms::check_figures(&words)?;
    let terms = terms::read(&idioms::plain(&words, length))?;
    let statements = statements::read(&terms)?;
    tally::score(&statements, length)
}

/// What any text says of digits and their places, in order, whatever else it says.
pub fn qualities(text: &str) -> Vec<Quality> {
    let words = idioms::plain(&lexer::words(text), 0);
    let mut qualities = Vec::new();
    for clause in words.split(|word| word.ends_clause() || *word == word::Word::Unknown) {
        for term in terms::read(clause).unwrap_or_default() {
            if let Term::Said(quality) = term {
                qualities.push(quality);
            }
        }
    }
    qualities
}
