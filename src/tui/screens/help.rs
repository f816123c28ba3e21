//! The help sheet: the rules with a worked example, and the screen that it was opened from.

use ratatui::text::{Line, Span};

use crate::text::{self, t};
use crate::tui::canvas::{cells, wrap};
use crate::tui::theme::Theme;
use crate::tui::widgets::primer;

/// The part of the game that a help sheet explains, besides the rules.
#[derive(Clone, Copy)]
pub enum Topic {
    Menu,
    Round,
    Result,
    Review,
    Puzzle,
    FirstRound,
    Lesson,
    Clues,
    Duel,
    Reverse,
    Calendar,
    Stats,
}

/// The whole sheet, wrapped to `width`.
pub fn lines(topic: Topic, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let guide = match topic {
        Topic::Menu => t!("help-menu"),
        Topic::Round => t!("help-round"),
        Topic::Result => t!("help-result"),
        Topic::Review => t!("help-review"),
        Topic::Puzzle => t!("help-puzzle"),
        Topic::FirstRound => t!("help-first-round"),
        Topic::Lesson => t!("help-lesson"),
        Topic::Clues => t!("help-clues"),
        Topic::Duel => t!("help-duel"),
        Topic::Stats => t!("help-stats"),
        Topic::Reverse => t!("help-reverse"),
        Topic::Calendar => t!("help-calendar"),
    };
    let guide = glossary(&guide, theme, width);
    let rules = rules(theme, width);
    // Whoever has come as far as another screen wants to know about that first.
    match topic {
        Topic::Menu | Topic::Round => [rules, vec![Line::default()], guide].concat(),
        _ => [guide, vec![Line::default()], rules].concat(),
    }
}

fn rules(theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let mut lines = wrap(&t!("help-goal"), theme.plain, width);
    lines.extend(wrap(&t!("help-exact"), theme.exact.bold(), width));
    lines.extend(wrap(&t!("help-misplaced"), theme.misplaced.bold(), width));
    lines.push(Line::default());
    lines.extend(primer::example(theme));
    lines.extend(wrap(&t!("help-example"), theme.plain, width));
    lines
}

/// Sets lines of the form `term | meaning` in two columns, and any others as paragraphs.
fn glossary(source: &str, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let terms = source.lines().filter_map(|line| line.split_once(" | "));
    let indent = terms.map(|(term, _)| text::width(term) + 2).max().unwrap_or(0);
    let mut lines = Vec::new();
    for entry in source.lines() {
        let Some((term, meaning)) = entry.split_once(" | ") else {
            lines.extend(wrap(entry, theme.plain, width));
            continue;
        };
        let meaning_lines = wrap(meaning, theme.plain, width.saturating_sub(cells(indent)));
        for (index, mut line) in meaning_lines.into_iter().enumerate() {
            let label = if index == 0 { term } else { "" };
            line.spans.insert(0, Span::styled(text::padded(label, indent), theme.accent.bold()));
            lines.push(line);
        }
    }
    lines
}
