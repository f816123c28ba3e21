//! An answer to a question of the first round, as its number or in words of any language.

use super::{Quiz, QuizAnswer};
use crate::parse::script::in_simplified;

/// Reads a line that has been tidied. `None` if it is none of the answers on offer.
pub fn read(line: &str, quiz: &Quiz) -> Option<QuizAnswer> {
    let line = line.trim_matches(['[', ']', '.', '。', '!']);
    if line.len() == 1
        && let Ok(number) = line.parse()
    {
        return quiz.choice_numbered(number);
    }
    let answer = in_words(&in_simplified(line).replace('’', "'"))?;
    quiz.choices().into_iter().find(|choice| *choice == answer)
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
