//! What stands in each cell of the history.

use std::cmp::Ordering;

use bulls_and_cows::{Clue, Digit};
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use super::columns::{BIG_DIGIT_PITCH, Column, ScoreForm};
use super::{Digits, History, Scale, Tail};
use crate::text::phrases;
use crate::tui::canvas::{Canvas, cells};
use crate::tui::theme::Theme;
use crate::tui::widgets::{big_text, marks};

impl History<'_> {
    fn is_newest(&self, row: usize) -> bool {
        self.is_growing && row + 1 == self.clues.len() && !matches!(self.digits, Digits::Marked(_))
    }

    /// The text of a cell. A guess and a score have none, since they are drawn apart.
    pub(super) fn cell(&self, column: Column, row: usize, theme: &Theme) -> Line<'static> {
        if column == Column::Number {
            return self.number(row, theme).right_aligned();
        }
        let Some(clue) = self.clues.get(row) else {
            return Line::default();
        };
        match column {
            Column::Number | Column::Guess { .. } | Column::Score(_) => Line::default(),
            Column::Left { short } => self.tail_cell(row, clue, short, theme).right_aligned(),
            Column::Correction => self.tail_cell(row, clue, false, theme).right_aligned(),
        }
    }

    fn score_style(&self, row: usize, theme: &Theme) -> Style {
        if self.broken.contains(&row) {
            return theme.warning;
        }
        if self.is_newest(row) { theme.strong() } else { theme.plain }
    }

    /// `line` is the row's own line. Big letters reach above and below it.
    pub(super) fn draw_score(&self, canvas: &mut Canvas, row: usize, form: ScoreForm, line: Rect) {
        let Some(clue) = self.clues.get(row) else { return };
        let theme = canvas.theme;
        let letters = marks::letters(clue.score(), self.score_style(row, &theme), &theme);
        let width = cells(self.letters_width());
        if self.scale == Scale::Big {
            let pieces = letters.each_ref().map(|(part, style)| (part.as_str(), *style));
            let area = Rect::new(line.x, line.y - 1, width, big_text::HEIGHT);
            canvas.render(big_text::spaced(&pieces), area);
        } else {
            canvas.render(
                Line::from_iter(letters.map(|(part, style)| Span::styled(part, style))),
                line,
            );
        }
        if form != ScoreForm::Bare {
            let pegs = marks::pegs(clue.score(), self.scale.peg_pitch(), &theme);
            canvas.render(
                pegs,
                Rect { x: line.x + width + 1, width: line.width.saturating_sub(width + 1), ..line },
            );
        }
    }

    fn number(&self, row: usize, theme: &Theme) -> Line<'static> {
        let number = format!("{:>2}", phrases::row_number(row));
        if self.selected == Some(row) {
            return Span::styled(format!("›{number}"), theme.selected()).into();
        }
        if self.broken.contains(&row) {
            return Span::styled(format!("!{number}"), theme.warning.reversed()).into();
        }
        if self.flagged.iter().any(|(flagged, _)| *flagged == row) {
            return Span::styled(format!("•{number}"), theme.lit.not_underlined()).into();
        }
        let next_row = self.clues.len();
        let style = match row.cmp(&next_row) {
            Ordering::Less => theme.quiet,
            Ordering::Equal => theme.accent,
            Ordering::Greater => theme.dim,
        };
        Span::styled(number, style).into()
    }

    fn tail_cell(&self, row: usize, clue: &Clue, is_short: bool, theme: &Theme) -> Line<'static> {
        match self.tail {
            Tail::Left(counts) => match counts.get(row) {
                None => Line::styled("…", theme.dim),
                Some(&left) if is_short => Line::styled(phrases::short_count(left), theme.quiet),
                Some(&left) => Line::styled(phrases::count(left), theme.quiet),
            },
            Tail::Corrections(secret) if !clue.fits(&secret) => {
                Line::styled(secret.score(&clue.guess()).to_string(), theme.warning)
            }
            _ => Line::default(),
        }
    }

    /// `base` is for a digit with nothing special about it.
    fn digit_styles(&self, row: usize, guess: &[Digit], base: Style, theme: &Theme) -> Vec<Style> {
        let mut styles = match self.digits {
            Digits::Plain => vec![base; guess.len()],
            Digits::Marked(secret) => marks::digit_styles(secret.digits(), guess, theme),
            Digits::Noted { notes, highlight } => {
                let style = |&digit: &Digit| {
                    if highlight == Some(digit) {
                        theme.selected().underlined()
                    } else if notes.rules_out(digit, self.rules) {
                        theme.dim
                    } else {
                        base
                    }
                };
                guess.iter().map(style).collect()
            }
        };
        for (_, spots) in self.flagged.iter().filter(|(flagged, _)| *flagged == row) {
            for place in spots.columns() {
                styles[place] = theme.lit;
            }
        }
        styles
    }

    /// The newest guess stands out, unless it would compete with the lights of a reason.
    fn base_style(&self, row: usize, theme: &Theme) -> Style {
        if !self.is_newest(row) || !self.flagged.is_empty() {
            return theme.strong();
        }
        theme.accent.bold()
    }

    /// The digits of a row's guess with their styles, or dots if the row is still to be played.
    fn styled_guess(&self, row: usize, base: Style, theme: &Theme) -> Vec<(char, Style)> {
        let Some(clue) = self.clues.get(row) else {
            return vec![('·', theme.dim); self.rules.length()];
        };
        let guess = clue.guess();
        let styles = self.digit_styles(row, guess.digits(), base, theme);
        guess.to_string().chars().zip(styles).collect()
    }

    /// `line` is the row's own line. Big digits reach above and below it.
    pub(super) fn draw_guess(&self, canvas: &mut Canvas, row: usize, is_spaced: bool, line: Rect) {
        let theme = canvas.theme;
        let base = self.base_style(row, &theme);
        let digits = self.styled_guess(row, base, &theme);
        match self.scale {
            Scale::Small => {
                let space = Span::styled(if is_spaced { " " } else { "" }, base);
                canvas.centred(fenced(&digits, "", space), line);
            }
            Scale::Boxed => {
                let wall = Span::styled("│", theme.dim);
                canvas.centred(fenced(&digits, " ", wall), line);
            }
            Scale::Big => {
                for (place, (digit, style)) in digits.into_iter().enumerate() {
                    let x = line.x + BIG_DIGIT_PITCH * cells(place) + 1;
                    let spot = Rect::new(x, line.y - 1, big_text::DIGIT_WIDTH, big_text::HEIGHT);
                    draw_big_digit(canvas, digit, style, spot);
                }
            }
        }
    }
}

/// The digits with `padding` on both sides of each, and a `fence` between them and at both ends.
fn fenced(digits: &[(char, Style)], padding: &str, fence: Span<'static>) -> Line<'static> {
    let mut line = Line::from(fence.clone());
    for (digit, style) in digits {
        line.push_span(Span::styled(format!("{padding}{digit}{padding}"), *style));
        line.push_span(fence.clone());
    }
    line
}

/// A block of colour would swallow the strokes, so it becomes a thick bar under them.
fn draw_big_digit(canvas: &mut Canvas, digit: char, style: Style, spot: Rect) {
    let ink = if style.bg.is_some() { canvas.theme.plain } else { big_text::ink(style) };
    canvas.render(big_text::big(&[(&digit.to_string(), ink)]), spot);
    let bar = if let Some(colour) = style.bg {
        Line::styled("━━━━", ink.fg(colour))
    } else if style.add_modifier.contains(Modifier::REVERSED) {
        Line::styled("━━━━", ink)
    } else if style.add_modifier.contains(Modifier::UNDERLINED) {
        Line::styled("────", ink)
    } else {
        return;
    };
    canvas.render(bar, Rect { y: spot.bottom(), height: 1, ..spot });
}
