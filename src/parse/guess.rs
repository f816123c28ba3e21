//! The one reader of codes: `4528`, `4 5 2 8`, `4,5,2,8`, `4-5-2-8`, `[4, 5, 2, 8]`.

use bulls_and_cows::{Code, CodeError, Digit, Rules};

use super::tidy;

const SEPARATORS: [char; 3] = [',', '-', '、'];
/// What stands for a digit that is not chosen yet.
pub const GAPS: [char; 4] = ['_', '.', '·', '。'];

/// Whether a key may stand between two digits.
pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || SEPARATORS.contains(&character)
}

/// A cell for each digit, and an empty one for each gap.
pub fn cells(text: &str) -> Result<Vec<Option<Digit>>, CodeError> {
    let text = tidy(text);
    let text = without_brackets(&text);
    // Only single digits make a list: `10,2,3` is no way to write 1023.
    let is_list = text.split(SEPARATORS).all(|item| item.trim().chars().count() == 1);
    let mut cells = Vec::new();
    for character in text.chars() {
        if character.is_whitespace() || (is_list && SEPARATORS.contains(&character)) {
            continue;
        }
        let digit = Digit::from_char(character);
        if digit.is_none() && !GAPS.contains(&character) {
            return Err(CodeError::NotADigit(character));
        }
        cells.push(digit);
    }
    Ok(cells)
}

fn without_brackets(text: &str) -> &str {
    for (open, close) in [('[', ']'), ('(', ')')] {
        if let Some(inside) = text.strip_prefix(open).and_then(|rest| rest.strip_suffix(close)) {
            return inside;
        }
    }
    text
}

pub fn digits(text: &str) -> Result<Vec<Digit>, CodeError> {
    let cells = cells(text)?;
    match tidy(text).chars().find(|character| GAPS.contains(character)) {
        Some(gap) => Err(CodeError::NotADigit(gap)),
        None => Ok(cells.into_iter().flatten().collect()),
    }
}

pub fn code(text: &str, rules: Rules) -> Result<Code, CodeError> {
    rules.code(&digits(text)?)
}
