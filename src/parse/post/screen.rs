//! The full screen, as it is when copied from a terminal.

use bulls_and_cows::Score;
use itertools::Itertools;

const BORDERS: [char; 2] = ['│', '|'];
const PEGS: [char; 4] = ['●', '○', '*', 'o'];

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn is_framed_row(line: &str) -> bool {
    line.contains(BORDERS) && row(line).is_some()
}

/// Whether a line that is no row may be part of the full screen.
pub fn is_furniture(line: &str) -> bool {
    let is_drawn = line.contains(BORDERS) || line.contains(['╭', '╰', '█']) || line.contains("+-");
    let is_header = line.contains(" · ") || line.contains(" - 0-9");
    let is_footer = line.contains("  esc ");
    is_drawn || is_header || is_footer
}

/// Reads `│ 2   4 5 6 7   2 ●●   0   24 │`. In a duel, the player's own board is the first.
pub fn row(line: &str) -> Option<String> {
    let pane = line.split(BORDERS).find(|pane| pane.contains(|c: char| c.is_ascii_digit()))?;
    let pane = pane.trim_start_matches([' ', '•', '›', '*', '>']);
    let (number, rest) = pane.split_once("  ")?;
    let (guess, rest) = rest.trim_start().split_once("  ")?;
    let guess = guess.replace(' ', "");
    if !is_number(number) || number.len() > 2 || !is_number(&guess) || guess.len() < 3 {
        return None;
    }
    let mut cells = rest.split_whitespace();
    let score = score_in(&mut cells)?;
    if !cells.all(is_codes_left_or_mark) {
        return None;
    }
    Some(format!("{guess} {score}"))
}

/// Takes `1A2B`, `1● 2○` or `1 ● 2` from the cells.
fn score_in<'a>(cells: &mut impl Iterator<Item = &'a str>) -> Option<String> {
    let first = cells.next()?;
    if first.parse::<Score>().is_ok() {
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
