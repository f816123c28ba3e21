//! Where a line may break.

use textwrap::{Options, WordSeparator, WordSplitter};

use super::language;
use crate::settings::Language;

/// Chinese breaks by Unicode's rules. English breaks only at spaces, which keeps `5/10` whole.
pub fn wrapping<'a>(width: usize) -> Options<'a> {
    let separator = match language() {
        Language::English => WordSeparator::AsciiSpace,
        Language::Chinese => WordSeparator::UnicodeBreakProperties,
    };
    Options::new(width).word_separator(separator).word_splitter(WordSplitter::NoHyphenation)
}
