//! What this game prints: the shapes of its rows, and the words that it says between them.

use std::collections::HashSet;
use std::sync::LazyLock;

use itertools::Itertools;

use super::labels;
use crate::named::Named;
use crate::settings::Language;
use crate::text::catalogue;

const BORDERS: [char; 2] = ['│', '|'];
const PEGS: [char; 4] = ['●', '○', '*', 'o'];
/// A row of a review names the best guess after one of these.
const BEST: [&str; 2] = [", best ", ",最佳 "];

static VOCABULARY: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let sources = Language::ALL.iter().map(|&language| catalogue::source(language));
    sources.flat_map(words).map(str::to_ascii_lowercase).collect()
});

/// Each Chinese character counts as a word. A single letter is none, since it is a score's or a key's.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let english = text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.len() > 1);
    english.chain(text.matches(|c: char| c.is_alphabetic() && !c.is_ascii()))
}

pub fn has_only_own_words(line: &str) -> bool {
    words(line).next().is_some() && words(line).all(|word| VOCABULARY.contains(word))
}

/// Whether a line is a row as line-by-line play prints it: `0123 1A2B` or `Row 1: 0123 1A2B`.
pub fn is_plain_row(line: &str) -> bool {
    let Some((start, score)) = line.rsplit_once(' ') else { return false };
    let label = start.trim_end_matches(|c: char| c.is_ascii_digit());
    label.len() < start.len() && is_lettered_score(score) && labels::strip(label).is_empty()
}

pub fn is_lettered_score(word: &str) -> bool {
    let counts = word.strip_suffix('b').and_then(|counts| counts.split_once('a'));
    counts.is_some_and(|(exact, misplaced)| is_number(exact) && is_number(misplaced))
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a line is an opponent's row, a challenge code, a command or a bar of a review's chart.
pub fn is_aside(line: &str) -> bool {
    let is_opponents = line.strip_prefix("> ").is_some_and(is_plain_row);
    let is_command = line.contains("bulls ") && line.contains(" --");
    let is_bar = match Vec::from_iter(line.split_whitespace().take(4))[..] {
        [row, bar, _] => is_number(row) && bar.chars().all(|character| character == '#'),
        _ => false,
    };
    is_opponents || is_command || is_bar || line.starts_with("challenge code:")
}

pub fn is_framed_row(line: &str) -> bool {
    line.contains(BORDERS) && screen_row(line).is_some()
}

/// Whether a line that is no row may be part of the full screen.
pub fn is_screen_furniture(line: &str) -> bool {
    let is_drawn = line.contains(BORDERS) || line.contains(['╭', '╰', '█']) || line.contains("+-");
    let is_header = line.contains(" · ") || line.contains(" - 0-9");
    let is_footer = line.contains("  esc ");
    is_drawn || is_header || is_footer
}

/// A row of a review, without the columns that follow its score.
pub fn review_row(line: &str) -> Option<&str> {
    let (row, columns) = line.split_once(',')?;
    if !is_plain_row(row) || !BEST.iter().any(|best| columns.contains(best)) {
        return None;
    }
    Some(row)
}

/// Reads `│ 2   4 5 6 7   2 ●●   0   24 │`. In a duel, the player's own board is the first.
pub fn screen_row(line: &str) -> Option<String> {
    let pane = line.split(BORDERS).find(|pane| pane.contains(|c: char| c.is_ascii_digit()))?;
    let pane = pane.trim_start_matches([' ', '•', '›', '*', '>']);
    let (number, rest) = pane.split_once("  ")?;
    let (guess, rest) = rest.trim_start().split_once("  ")?;
    let guess = guess.replace(' ', "");
    if !is_number(number) || number.len() > 2 || !is_number(&guess) || guess.len() < 3 {
        return None;
    }
    let mut cells = rest.split_whitespace();
    let score = screen_score(&mut cells)?;
    if !cells.all(is_codes_left_or_mark) {
        return None;
    }
    Some(format!("{guess} {score}"))
}

/// Takes `1A2B`, `1● 2○` or `1 ● 2` from the cells.
fn screen_score<'a>(cells: &mut impl Iterator<Item = &'a str>) -> Option<String> {
    let first = cells.next()?;
    if is_lettered_score(first) {
        return Some(first.into());
    }
    let counts = [first].into_iter().chain(cells).map(|cell| cell.trim_end_matches(PEGS));
    let (exact, misplaced) = counts.filter(|count| !count.is_empty()).next_tuple()?;
    let is_in_order = !first.ends_with(['○', 'o']);
    if !is_number(exact) || !is_number(misplaced) || !is_in_order {
        return None;
    }
    Some(format!("{exact}a{misplaced}b"))
}

fn is_codes_left_or_mark(cell: &str) -> bool {
    let is_unit = matches!(cell, "m" | "bn");
    is_unit || !cell.trim_matches(['o', '万', '亿', '萬', '億']).contains(char::is_alphabetic)
}
