//! The full screen, as it is when copied from a terminal.

use bulls_and_cows::Score;

const BORDERS: [char; 2] = ['│', '|'];

/// Whether a line that is no row may be part of the full screen.
pub fn is_furniture(line: &str) -> bool {
    let is_drawn =
        line.contains(['│', '╭', '╰', '█']) || line.contains("||") || line.contains("+-");
    let is_empty_row = line.starts_with('|') && !line.contains(char::is_alphabetic);
    let is_header = line.contains(" · ") || line.contains(" - 0-9");
    is_drawn || is_empty_row || is_header || line.contains("  esc ")
}

/// Reads `│ 2   4 5 6 7   2A0B ●●   24 │`. In a duel, the player's own board is the first.
pub fn row(line: &str) -> Option<String> {
    let pane = line.strip_prefix(BORDERS)?.split(BORDERS).next()?;
    let (number, rest) = pane.trim_start_matches([' ', '•', '›', '*', '>', '!']).split_once(' ')?;
    let mut cells = rest.split_whitespace();
    let is_digits = |cell: &&str| cell.bytes().all(|byte| byte.is_ascii_digit());
    let guess = String::from_iter(cells.clone().take_while(is_digits));
    let score = cells.find(|cell| !is_digits(cell))?.parse::<Score>().ok()?;
    let is_row = number.len() <= 2 && is_digits(&number) && guess.len() >= 3 && pane.contains("  ");
    is_row.then(|| format!("{guess} {score}").to_ascii_lowercase())
}
