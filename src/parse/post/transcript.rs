//! What this game prints between its rows, line by line. It is known by the shapes of its lines.

use bulls_and_cows::Score;

use crate::parse::script::in_simplified;

/// A shape on each line, in which `*` is any text and `%` is a number.
const SHAPES: &str = include_str!("../../../assets/words/own-lines.txt");
/// A row of a review names the best guess after one of these.
const BEST: [&str; 2] = [", best ", "，最佳 "];
/// No line of the game's has more bytes than this.
const LONGEST_LINE: usize = 2000;

/// The lines, with all taken out that the game says around its rows. A text without a row as the
/// game prints it is no transcript, and loses nothing.
pub fn without_commentary<'a>(lines: &[&'a str]) -> Vec<Option<&'a str>> {
    let has_rows = lines.iter().any(|line| is_row(line));
    if !has_rows && !lines.iter().any(|line| review_row(line).is_some()) {
        return lines.iter().copied().map(Some).collect();
    }
    let mut kept = Vec::new();
    let mut reviews = 0;
    for &line in lines {
        if let Some(row) = review_row(line) {
            // A review repeats the rows before it, and that of a duel goes on to the other board.
            reviews += usize::from(row.starts_with("Guess 1:") || row.starts_with("第 1 次"));
            let is_new = !has_rows && reviews <= 1;
            kept.push(if is_new { Some(row) } else { None });
            continue;
        }
        let is_opponents = line.strip_prefix("> ").is_some_and(is_row);
        let is_commentary = !is_row(line) && (is_opponents || is_own(line));
        kept.push(if is_commentary { None } else { Some(line) });
    }
    kept
}

/// Whether a line is `0123 1A2B`, perhaps behind the game's label for it.
fn is_row(line: &str) -> bool {
    let Some((start, score)) = line.trim_end().rsplit_once(' ') else { return false };
    let is_guess = |shape| has_shape(start.trim_start_matches('\u{feff}'), shape);
    let shapes = ["%", "Row %: %", "Guess %: %", "第 % 行： %", "第 % 次：%"];
    score.ends_with('B') && score.parse::<Score>().is_ok() && shapes.into_iter().any(is_guess)
}

/// A row of a review, without the columns that follow its score.
fn review_row(line: &str) -> Option<&str> {
    let (row, _) = line.split_once([',', '，'])?;
    Some(row).filter(|row| is_row(row) && BEST.iter().any(|best| line.contains(best)))
}

fn is_own(line: &str) -> bool {
    if line.len() > LONGEST_LINE {
        return false;
    }
    // The steps of a solution are numbered.
    let line = in_simplified(after(line.trim(), "%. ").unwrap_or(line.trim()));
    SHAPES.lines().filter(|shape| !shape.starts_with("//")).any(|shape| has_shape(&line, shape))
}

fn has_shape(line: &str, shape: &str) -> bool {
    let mut parts = shape.split('*').peekable();
    let Some(mut rest) = after(line, parts.next().unwrap_or_default()) else { return false };
    while let Some(part) = parts.next() {
        // The last part must end the line, so it is looked for until it does.
        let is_last = parts.peek().is_none();
        let starts = rest.char_indices().map(|(start, _)| start).chain([rest.len()]);
        let mut ends = starts.filter_map(|start| after(&rest[start..], part));
        let Some(end) = ends.find(|end| !is_last || end.is_empty()) else { return false };
        rest = end;
    }
    rest.is_empty()
}

/// The text behind a part of a shape that it starts with.
fn after<'a>(mut text: &'a str, part: &str) -> Option<&'a str> {
    for wanted in part.chars() {
        text = match wanted {
            '%' => text.strip_prefix(char::is_numeric)?.trim_start_matches(char::is_numeric),
            // In Taiwan a table's row has the other word.
            '行' => text.strip_prefix(['行', '列'])?,
            _ => text.strip_prefix(wanted)?,
        };
    }
    Some(text)
}
