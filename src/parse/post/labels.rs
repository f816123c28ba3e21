//! What numbers or marks a clue: `Hint 2:`, `4)`, `#3`, `Clue A`, `提示一：`, `②`, `第1次`, bullets.

const HEADINGS: &str = "hint clue row guess try attempt turn round step line tip rule 提示 线索 線索 条件 條件 猜测 猜測";
const NUMBER_WORDS: &str = "one two three four five six seven eight nine ten";
const ORDINAL_WORDS: &str = "first second third fourth fifth sixth seventh last final next";
const HAN_NUMERALS: &str = "一二三四五六七八九十";
const COUNTERS: [char; 9] = ['次', '行', '条', '條', '轮', '輪', '步', '组', '組'];
const CLOSERS: [char; 11] = [':', '.', ')', ']', '】', '、', '-', '–', '—', '|', '*'];
/// No label has more characters than this, with the marks around it.
const LONGEST: usize = 24;

/// The text behind any bullet and label. `text` ends where its line does, or where a guess starts.
pub fn strip(text: &str) -> &str {
    after_label(text).unwrap_or_else(|| skip_marks(text))
}

pub fn opens(text: &str) -> bool {
    after_label(text).is_some()
}

/// The text before the label at its end, which is that of the next clue on the line.
pub fn before_last(text: &str) -> Option<&str> {
    let starts = Vec::from_iter(text.char_indices().rev().take(LONGEST));
    for (start, character) in starts.into_iter().rev() {
        let before = &text[..start];
        let is_inside_word = character.is_ascii_alphanumeric()
            && before.ends_with(|c: char| c.is_ascii_alphanumeric());
        let can_open = character.is_alphanumeric() || character == '#';
        if can_open && !is_inside_word && after_label(&text[start..]) == Some("") {
            return Some(before);
        }
    }
    None
}

fn skip_marks(text: &str) -> &str {
    text.trim_start_matches(|c: char| !c.is_alphanumeric())
}

fn after_label(text: &str) -> Option<&str> {
    let is_hashed = text.trim_start().starts_with('#');
    let text = skip_marks(text);
    if let Some(rest) = text.strip_prefix(is_circled).or_else(|| after_ordinal(text)) {
        return Some(skip_marks(after_word(skip_marks(rest), HEADINGS).unwrap_or(rest)));
    }
    if let Some(rest) = after_word(text, HEADINGS) {
        return Some(skip_marks(after_number_of_heading(rest).unwrap_or(rest)));
    }
    let rest = after_numeral(text)?;
    if is_closed(rest) || (is_hashed && rest.starts_with(' ')) {
        return Some(skip_marks(rest));
    }
    None
}

fn is_circled(character: char) -> bool {
    matches!(character, '①'..='⒛' | '❶'..='➓' | '㈠'..='㈩')
}

/// `第1次`, `1st` and `first`. The last two need a heading, since "first digit" is no label.
fn after_ordinal(text: &str) -> Option<&str> {
    if let Some(rest) = text.strip_prefix('第') {
        return after_numeral(rest.trim_start())?.trim_start().strip_prefix(COUNTERS);
    }
    let rest = match after_numeral(text) {
        Some(rest) => after_word(rest, "st nd rd th")?,
        None => after_word(text, ORDINAL_WORDS)?,
    };
    after_word(rest.trim_start(), HEADINGS)
}

/// The number in `Hint 2: ...` is the heading's, but that in `Hint: 2 are right` is a count.
fn after_number_of_heading(text: &str) -> Option<&str> {
    let text = text.trim_start_matches([' ', '#']);
    let rest = after_numeral(text).or_else(|| after_word(text, NUMBER_WORDS))?;
    let has_own_count = after_word(rest.trim_start(), NUMBER_WORDS).is_some();
    if is_closed(rest) || has_own_count || rest.starts_with(',') {
        return Some(rest);
    }
    None
}

fn is_closed(rest: &str) -> bool {
    rest.trim_start().starts_with(CLOSERS) || skip_marks(rest).is_empty()
}

/// A numeral is a number, or a letter by itself.
fn after_numeral(text: &str) -> Option<&str> {
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    if matches!(text.len() - after_digits.len(), 1 | 2) {
        return Some(after_digits);
    }
    if let Some(rest) = text.strip_prefix(|c| HAN_NUMERALS.contains(c)) {
        return Some(rest);
    }
    let rest = text.strip_prefix(|c| matches!(c, 'a'..='h'))?;
    if rest.starts_with(|c: char| c.is_ascii_alphanumeric()) {
        return None;
    }
    Some(rest)
}

/// The text behind its first word, if that is in the list.
pub fn after_word<'a>(text: &'a str, list: &str) -> Option<&'a str> {
    for word in list.split(' ') {
        let Some(rest) = text.strip_prefix(word) else { continue };
        if !word.is_ascii() || !rest.starts_with(|c: char| c.is_ascii_alphabetic()) {
            return Some(rest);
        }
    }
    None
}
