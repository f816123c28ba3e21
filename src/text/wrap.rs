//! Where a line may break.

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};

use super::language;

/// Chinese breaks by Unicode's rules. English breaks only at spaces, which keeps `5/10` whole.
pub fn wrapping<'a>(width: usize) -> Options<'a> {
    let separator = if language().is_chinese() {
        WordSeparator::Custom(unbreakable_runs)
    } else {
        WordSeparator::AsciiSpace
    };
    Options::new(width).word_separator(separator).word_splitter(WordSplitter::NoHyphenation)
}

fn unbreakable_runs(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut runs = Vec::new();
    let mut start = 0;
    for (end, _) in unicode_linebreak::linebreaks(line) {
        runs.push(Word::from(&line[start..end]));
        start = end;
    }
    Box::new(runs.into_iter())
}
