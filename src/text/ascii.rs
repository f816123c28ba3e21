//! `--ascii`: a stand-in for each symbol. Chinese text stays, and loses only the symbols whose
//! width terminals disagree on.

use super::language;
use crate::settings::Language;

fn stand_in(symbol: char) -> char {
    match symbol {
        '─' | '·' => '-',
        '│' => '|',
        '╭' | '╮' | '╰' | '╯' | '┬' | '┴' | '├' | '┤' | '┼' | '✓' => '+',
        '━' => '=',
        '┃' | '┏' | '┓' | '┗' | '┛' | '▅'..='█' => '#',
        '▁'..='▄' => '_',
        '●' | '•' | '★' => '*',
        '○' => 'o',
        '×' | '✗' => 'x',
        '“' | '”' => '"',
        '…' => '.',
        '←' | '‹' => '<',
        '→' | '›' => '>',
        '↑' => '^',
        '↓' => 'v',
        other => unlisted(other),
    }
}

fn unlisted(symbol: char) -> char {
    if symbol.is_ascii() || language() != Language::English {
        return symbol;
    }
    '?'
}

pub fn only(text: &str) -> String {
    text.chars().map(stand_in).collect()
}
