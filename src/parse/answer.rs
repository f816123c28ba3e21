//! An answer to a question of the first round, as its number or in words of any language.

use super::script::in_simplified;

/// An answer that a question offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuizAnswer {
    Count(usize),
    Yes,
    No,
    CannotTell,
}

impl QuizAnswer {
    /// The number that chooses it. A count is its own number, so that "2" never means "one".
    pub fn number(self) -> usize {
        match self {
            Self::Count(count) => count,
            Self::Yes => 1,
            Self::No => 2,
            Self::CannotTell => 3,
        }
    }
}

/// Reads a line that has been tidied. `None` if it is none of the answers on offer.
pub fn read(line: &str, choices: &[QuizAnswer]) -> Option<QuizAnswer> {
    let line = line.trim_matches(['[', ']', '.', '。', '!']);
    let worded = in_words(&in_simplified(line).replace('’', "'"));
    let is_meant =
        |choice: &QuizAnswer| worded == Some(*choice) || line == choice.number().to_string();
    choices.iter().copied().find(is_meant)
}

fn in_words(words: &str) -> Option<QuizAnswer> {
    Some(match words {
        "y" | "yes" | "是" | "是的" | "对" => QuizAnswer::Yes,
        "n" | "no" | "不是" | "否" => QuizAnswer::No,
        "can't tell" | "can't tell yet" | "maybe" | "还说不准" | "说不准" => {
            QuizAnswer::CannotTell
        }
        "none" | "zero" | "零个" => QuizAnswer::Count(0),
        "one" | "一个" => QuizAnswer::Count(1),
        "two" | "两个" => QuizAnswer::Count(2),
        "three" | "三个" => QuizAnswer::Count(3),
        _ => return None,
    })
}
