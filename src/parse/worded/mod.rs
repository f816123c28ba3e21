//! A clue in words, such as "two digits are right, but neither is in its place", read as a score.
//!
//! Text becomes words (`lexer`), words become terms (`terms`), terms become statements
//! (`statements`), and the statements add up to a score (`tally`). Each step refuses what it is not sure of.

mod chinese;
mod english;
mod idioms;
mod lexer;
mod spelling;
mod statements;
mod talk;
mod tally;
mod terms;
#[cfg(test)]
mod tests;
mod unclear;
mod word;

use bulls_and_cows::Score;

pub use unclear::Unclear;

/// The score that `words` give to a guess of `length` digits. They are tidy, and the guess is cut out.
pub fn meaning(words: &str, length: usize) -> Result<Score, Unclear> {
    let words = lexer::words(words)?;
    let words = idioms::plain(&words, length)?;
    let terms = terms::read(&words)?;
    let statements = statements::read(&terms)?;
    tally::score(&statements, length)
}
