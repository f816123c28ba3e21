//! The help sheet: the keys of the screen that it was opened from, and then a few words on it.

use bulls_and_cows::Rules;
use ratatui::text::{Line, Span};

use crate::text::{self, t};
use crate::tui::canvas::{cells, wrap};
use crate::tui::key::Key;
use crate::tui::theme::Theme;
use crate::tui::widgets::scoring_example;

/// The columns between a key or a term and its meaning.
const GUTTER: usize = 2;
/// A run of this many shortcuts is set in columns, to leave room for the rest.
const FEWEST_IN_COLUMNS: usize = 8;

/// The part of the game that a help sheet explains, besides the keys.
#[derive(Clone, Copy)]
pub enum Topic {
    KeysOnly,
    Menu,
    Challenge,
    SetSecret,
    Round,
    Result,
    Review,
    Puzzle,
    FirstRound,
    Lesson,
    Mistakes,
    Clues,
    Duel,
    Helper,
    Calendar,
    Stats,
}

/// The whole sheet, wrapped to `width`.
pub fn lines(topic: Topic, keys: &[Key], theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let mut lines = key_table(keys, theme, width);
    // A newcomer asks for help in one of these two places.
    if matches!(topic, Topic::Menu | Topic::Round) {
        lines.push(Line::default());
        lines.extend(rules(theme, width));
    }
    if let Some(guide) = guide(topic) {
        lines.push(Line::default());
        lines.extend(glossary(&guide, theme, width));
    }
    lines
}

fn guide(topic: Topic) -> Option<String> {
    let guide = match topic {
        Topic::KeysOnly => return None,
        Topic::Challenge => t!("help-challenge"),
        Topic::SetSecret => t!("help-set-secret"),
        Topic::Menu => t!("help-menu"),
        Topic::Round => t!("help-round"),
        Topic::Result => t!("help-result"),
        Topic::Review => t!("help-review"),
        Topic::Puzzle => t!("help-puzzle"),
        Topic::FirstRound => t!("help-first-round"),
        Topic::Lesson => t!("help-lesson"),
        Topic::Mistakes => t!("help-mistakes"),
        Topic::Clues => t!("help-clues"),
        Topic::Duel => t!("help-duel"),
        Topic::Stats => t!("help-stats"),
        Topic::Helper => t!("help-reverse"),
        Topic::Calendar => t!("help-calendar"),
    };
    Some(guide)
}

/// The screen's own keys, and last the ways out, which are much the same everywhere.
fn in_reading_order(keys: &[Key]) -> Vec<Key> {
    let mut listed: Vec<Key> = Vec::new();
    for key in keys {
        // A key that is named twice has its first meaning.
        let is_new = listed.iter().all(|earlier| earlier.label != key.label);
        if is_new && *key != Key::help() {
            listed.push(key.clone());
        }
    }
    listed.sort_by_key(|key| matches!(key.label.as_str(), "Esc" | "q"));
    listed
}

fn key_table(keys: &[Key], theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let keys = in_reading_order(keys);
    let indent = keys.iter().map(|key| text::width(&key.label) + GUTTER).max().unwrap_or(0);
    let mut lines = Vec::new();
    for run in keys.chunk_by(|one, next| is_shortcut(one) && is_shortcut(next)) {
        if run.len() >= FEWEST_IN_COLUMNS {
            lines.extend(in_columns(run, theme, width));
            continue;
        }
        for key in run {
            let meaning = describe(key, theme, width.saturating_sub(cells(indent)));
            lines.extend(labelled(&key.label, meaning, indent, theme));
        }
    }
    lines.extend(wrap(&t!("help-anywhere"), theme.quiet, width));
    lines
}

/// A letter that a word or two explain, such as the menu has for each entry.
fn is_shortcut(key: &Key) -> bool {
    key.label.len() == 1 && key.aliases.is_empty() && key.explanation.is_none()
}

fn in_columns(keys: &[Key], theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let meaning_width =
        keys.iter().map(|key| text::width(&key.meaning) + GUTTER).max().unwrap_or(0);
    let label_width = 1 + GUTTER;
    let columns = usize::from(width) / (label_width + meaning_width);
    let mut lines = Vec::new();
    for row in keys.chunks(columns.max(1)) {
        let mut line = Line::default();
        for key in row {
            line.push_span(Span::styled(
                text::padded(&key.label, label_width),
                theme.accent.bold(),
            ));
            line.push_span(text::padded(&key.meaning, meaning_width));
        }
        lines.push(line);
    }
    lines
}

/// What the key does, and then its aliases: on the same line if there is room.
fn describe(key: &Key, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let meaning = key.explanation.as_ref().unwrap_or(&key.meaning);
    let mut lines = wrap(meaning, theme.plain, width);
    if key.aliases.is_empty() {
        return lines;
    }
    let aliases = t!("help-also", keys = key.aliases.replace(' ', ", "));
    let tail = Span::styled(format!(" {aliases}"), theme.quiet);
    match lines.last_mut() {
        Some(last) if last.width() + tail.width() <= width.into() => last.push_span(tail),
        _ => lines.extend(wrap(&aliases, theme.quiet, width)),
    }
    lines
}

/// Indents the lines, and writes the label in the margin of the first.
fn labelled(
    label: &str,
    mut lines: Vec<Line<'static>>,
    indent: usize,
    theme: &Theme,
) -> Vec<Line<'static>> {
    for (index, line) in lines.iter_mut().enumerate() {
        let margin = if index == 0 { label } else { "" };
        line.spans.insert(0, Span::styled(text::padded(margin, indent), theme.accent.bold()));
    }
    lines
}

fn rules(theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let mut lines = wrap(&t!("help-goal"), theme.plain, width);
    lines.extend(wrap(&t!("help-exact"), theme.exact.bold(), width));
    lines.extend(wrap(&t!("help-misplaced"), theme.misplaced.bold(), width));
    lines.push(Line::default());
    lines.extend(scoring_example::example(Rules::CLASSIC.length(), theme));
    lines.extend(wrap(&t!("help-example"), theme.plain, width));
    lines
}

/// Sets lines of the form `term | meaning` in two columns, and any others as paragraphs.
fn glossary(source: &str, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let terms = source.lines().filter_map(|line| line.split_once(" | "));
    let indent = terms.map(|(term, _)| text::width(term) + GUTTER).max().unwrap_or(0);
    let mut lines = Vec::new();
    for entry in source.lines() {
        let Some((term, meaning)) = entry.split_once(" | ") else {
            lines.extend(wrap(entry, theme.plain, width));
            continue;
        };
        let meaning_lines = wrap(meaning, theme.plain, width.saturating_sub(cells(indent)));
        lines.extend(labelled(term, meaning_lines, indent, theme));
    }
    lines
}
