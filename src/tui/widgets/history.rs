//! The table of guesses and their scores.

use bulls_and_cows::{Clue, Code, Digit, Rules};
use ratatui::layout::{Constraint, Flex, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use super::{marks, scrollbar};
use crate::play::Notes;
use crate::reason::Spots;
use crate::text::{phrases, t};
use crate::tui::canvas::{Canvas, cells, first_visible, take_rows};
use crate::tui::theme::Theme;

/// The border and the column headings.
const FRAME_HEIGHT: u16 = 3;
/// More rows than this scroll, however tall the window.
const MOST_ROWS: usize = 30;

/// How the digits of each guess are shown.
#[derive(Clone, Copy)]
pub enum Digits<'a> {
    Plain,
    /// While the secret is hidden, only by what the player has noted and is pointing at.
    Noted {
        notes: &'a Notes,
        highlight: Option<Digit>,
    },
    /// Marked exact or misplaced against the secret.
    Marked(Code),
}

/// The last column.
#[derive(Clone, Copy)]
pub enum Tail<'a> {
    None,
    /// The codes left, for the rows that are counted so far.
    Left(&'a [u64]),
    /// The right score, wherever a row does not fit this code.
    Corrections(Code),
}

pub struct History<'a> {
    pub title: String,
    pub rules: Rules,
    pub clues: &'a [Clue],
    /// How many rows to show, counting the empty ones still to be played.
    pub rows: usize,
    pub digits: Digits<'a>,
    pub selected: Option<usize>,
    /// The rows that a message speaks of, each with the digits to light.
    pub flagged: Vec<(usize, Spots)>,
    pub tail: Tail<'a>,
    /// Whether rows are being added, so that the newest matters most.
    pub is_growing: bool,
}

#[derive(Clone, Copy)]
enum Column {
    Number,
    Guess { spaced: bool },
    Exact,
    Misplaced,
    Pegs,
    Left { short: bool },
    Correction,
}

impl<'a> History<'a> {
    pub fn new(rules: Rules, clues: &'a [Clue]) -> Self {
        let (title, rows, digits) = (t!("history-title"), clues.len(), Digits::Plain);
        Self {
            title,
            rules,
            clues,
            rows,
            digits,
            selected: None,
            flagged: Vec::new(),
            tail: Tail::None,
            is_growing: true,
        }
    }

    /// The sets of columns, from the fullest to the narrowest.
    fn layouts(&self) -> Vec<Vec<Column>> {
        let layout = |pegs: bool, short, spaced| {
            let mut columns =
                vec![Column::Number, Column::Guess { spaced }, Column::Exact, Column::Misplaced];
            columns.extend(pegs.then_some(Column::Pegs));
            columns.extend(match self.tail {
                Tail::None => None,
                Tail::Left(_) => Some(Column::Left { short }),
                Tail::Corrections(_) => Some(Column::Correction),
            });
            columns
        };
        vec![
            layout(true, false, true),
            layout(false, false, true),
            layout(false, true, true),
            layout(false, true, false),
        ]
    }

    pub fn full_height(&self) -> u16 {
        FRAME_HEIGHT + 1 + cells(self.rows.min(MOST_ROWS))
    }

    fn width_of(&self, columns: &[Column]) -> u16 {
        columns.iter().map(|column| self.column_width(*column) + 1).sum::<u16>() + 3
    }

    /// The width that shows every column.
    pub fn full_width(&self) -> u16 {
        self.width_of(&self.layouts()[0])
    }

    /// The width that still has a space between digits.
    pub fn fair_width(&self) -> u16 {
        self.layouts().iter().rev().nth(1).map_or(0, |columns| self.width_of(columns))
    }

    fn column_width(&self, column: Column) -> u16 {
        let length = self.rules.length();
        let content = match column {
            Column::Number => self.rows.max(10).to_string().len() + 1,
            Column::Guess { spaced: true } => 2 * length - 1,
            Column::Guess { spaced: false } | Column::Pegs => length,
            Column::Exact | Column::Misplaced => 2,
            Column::Left { short } => {
                phrases::count(self.rules.count()).len().min(if short { 7 } else { usize::MAX })
            }
            Column::Correction => 5,
        };
        cells(content.max(heading(column).width()))
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let mut layouts = self.layouts();
        let fitting = layouts.iter().position(|columns| self.width_of(columns) <= area.width);
        let columns = layouts.swap_remove(fitting.unwrap_or(layouts.len() - 1));

        let inside = canvas.panel(&self.title, self.selected.is_some(), area);
        let mut view = inside;
        let airy = usize::from(inside.height) >= self.rows + 2;
        take_rows(&mut view, 1 + u16::from(airy));
        let visible = usize::from(view.height);
        let newest = self.rows.min(self.clues.len() + usize::from(visible > 4));
        let end = if self.is_growing { newest } else { 0 };
        let in_view = self.selected.or(self.flagged_middle(visible)).unwrap_or(end);
        let first = first_visible(in_view, newest, visible);
        let rows = (first..self.rows.min(first + visible))
            .map(|row| Row::new(columns.iter().map(|column| self.cell(*column, row, &theme))));
        let header = Row::new(columns.iter().copied().map(heading)).style(theme.dim);
        let widths = columns.iter().map(|column| Constraint::Length(self.column_width(*column)));
        let table = Table::new(rows, widths).header(header.bottom_margin(airy.into()));
        let margin = 1 + area.width.saturating_sub(self.width_of(&columns)) / 8;
        canvas.render(table.flex(Flex::SpaceBetween), inside.inner(Margin::new(margin, 0)));
        scrollbar(canvas, first, newest, view, area);
        canvas.clickable_rows(view, first..self.clues.len());

        if let Digits::Marked(_) = self.digits {
            canvas.footnote(marks::legend(&theme), area);
        }
    }

    /// The row to centre, so that as many flagged rows as can be are in view.
    fn flagged_middle(&self, visible: usize) -> Option<usize> {
        let rows = self.flagged.iter().map(|(row, _)| *row);
        let (first, last) = (rows.clone().min()?, rows.max()?);
        Some((first + last).div_ceil(2).min(first + visible / 2))
    }

    fn cell(&self, column: Column, row: usize, theme: &Theme) -> Line<'static> {
        let length = self.rules.length();
        let number = |count: usize, style: Style| {
            let style = if count == 0 { theme.dim } else { style.bold() };
            Line::from(Span::styled(format!("{count:>2} "), style)).centered()
        };
        match (column, self.clues.get(row)) {
            (Column::Number, _) if self.selected == Some(row) => {
                Line::styled(format!("›{:>2}", row + 1), theme.selected()).right_aligned()
            }
            (Column::Number, _) if self.flagged.iter().any(|(flagged, _)| *flagged == row) => {
                Line::from(Span::styled(format!("•{:>2}", row + 1), theme.lit.not_underlined()))
                    .right_aligned()
            }
            (Column::Number, _) => {
                let style = if row == self.clues.len() { theme.accent.bold() } else { theme.dim };
                Line::styled((row + 1).to_string(), style).right_aligned()
            }
            (Column::Guess { spaced }, None) => {
                Line::styled(vec!["·"; length].join(if spaced { " " } else { "" }), theme.dim)
            }
            (_, None) => Line::default(),
            (Column::Guess { spaced }, Some(clue)) => {
                let guess = clue.guess();
                let mut styles = self.digit_styles(guess.digits(), theme);
                for (_, spots) in self.flagged.iter().filter(|(flagged, _)| *flagged == row) {
                    spots.columns().for_each(|place| styles[place] = theme.lit);
                }
                marks::styled_digits(guess.digits(), styles, spaced)
            }
            (Column::Exact, Some(clue)) => number(clue.score().exact(), theme.exact),
            (Column::Misplaced, Some(clue)) => number(clue.score().misplaced(), theme.misplaced),
            (Column::Pegs, Some(clue)) => marks::pegs(clue.score(), length, theme),
            (Column::Left { .. } | Column::Correction, Some(clue)) => {
                let is_short = matches!(column, Column::Left { short: true });
                self.tail_cell(row, clue, is_short, theme).right_aligned()
            }
        }
    }

    fn tail_cell(&self, row: usize, clue: &Clue, is_short: bool, theme: &Theme) -> Line<'static> {
        match self.tail {
            Tail::Left(counts) => match counts.get(row) {
                None => Line::styled("…", theme.dim),
                Some(&left) if is_short => Line::styled(phrases::short_count(left), theme.dim),
                Some(&left) => Line::styled(phrases::count(left), theme.dim),
            },
            Tail::Corrections(secret) if !clue.fits(&secret) => {
                Line::styled(secret.score(&clue.guess()).to_string(), theme.warning)
            }
            _ => Line::default(),
        }
    }

    fn digit_styles(&self, guess: &[Digit], theme: &Theme) -> Vec<Style> {
        match self.digits {
            Digits::Plain => vec![theme.strong(); guess.len()],
            Digits::Marked(secret) => marks::digit_styles(secret.digits(), guess, theme),
            Digits::Noted { notes, highlight } => {
                let style = |&digit: &Digit| match digit {
                    _ if highlight == Some(digit) => theme.selected(),
                    _ if notes.rules_out(digit, self.rules) => theme.dim,
                    _ => theme.strong(),
                };
                guess.iter().map(style).collect()
            }
        }
    }
}

fn heading(column: Column) -> Line<'static> {
    match column {
        Column::Number => Line::from("#").right_aligned(),
        Column::Guess { .. } => Line::from(t!("column-guess")),
        Column::Exact => Line::from(t!("column-exact")),
        Column::Misplaced => Line::from(t!("column-misplaced")),
        Column::Pegs => Line::default(),
        Column::Left { .. } => Line::from(t!("column-left")).right_aligned(),
        Column::Correction => Line::from(t!("column-right-answer")).right_aligned(),
    }
}
