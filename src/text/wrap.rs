//! Where a line may break.

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};

/// Chinese has no spaces between words. In the catalogue's vocabulary, these always end one...
const ENDINGS: &str = "，。；：、！？）」的了里和或";
/// ...and these always begin one.
const OPENINGS: [&str; 24] = [
    "（", "「", "就", "都", "也", "而", "但", "只", "没", "这", "每", "第", "所以", "可以", "需要",
    "答案", "数字", "位置", "猜测", "一个", "已经", "还", "符合", "线索",
];
/// They cling to the number before them, as in `3 位`.
const MEASURES: &str = "行位个次种天局课条场步号题道";

pub fn wrapping<'a>(width: usize) -> Options<'a> {
    Options::new(width)
        .word_separator(WordSeparator::Custom(words))
        .word_splitter(WordSplitter::NoHyphenation)
}

fn may_break(before: &str, after: &str) -> bool {
    let (Some(last), Some(next)) = (before.chars().next_back(), after.chars().next()) else {
        return false;
    };
    let last_seen = before.trim_end().chars().next_back().unwrap_or(last);
    let is_counted = last_seen.is_ascii_digit() && MEASURES.contains(next);
    let is_closing = next == ' ' || "，。；：、！？）」".contains(next);
    let clings = "第（「不".contains(last_seen) || ("这每另哪同".contains(last) && next == '一');
    let is_gap = last == ' '
        || ENDINGS.contains(last)
        || OPENINGS.iter().any(|word| after.starts_with(word));
    is_gap && !(is_counted || is_closing || clings)
}

fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let ends =
        line.char_indices().map(|(at, _)| at).filter(|at| may_break(&line[..*at], &line[*at..]));
    Box::new(
        ends.chain([line.len()])
            .scan(0, |start, end| Some(Word::from(&line[std::mem::replace(start, end)..end]))),
    )
}
