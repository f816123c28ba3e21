//! What stands in each cell of the history.

use std::cmp::Ordering;

use bulls_and_cows::Clue;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use super::columns::{BIG_DIGIT_PITCH, Column, ScoreForm};
use super::{Digits, Highlight, History, InputRow, Scale, Tail};
use crate::coach::Match;
use crate::text::phrases;
use crate::tui::action::{Action, Target};
use crate::tui::canvas::{Canvas, cells};
use crate::tui::theme::Theme;
use crate::tui::widgets::{big_text, marks};

impl History<'_> {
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

    /// `line` is the row's own line. Beside big digits, the letters stand above it, over big pegs.
    pub(super) fn draw_score(&self, canvas: &mut Canvas, row: usize, form: ScoreForm, line: Rect) {
        let Some(clue) = self.clues.get(row) else { return };
        let theme = canvas.theme;
        let mut letters = marks::letters(clue.score(), &theme);
        if self.broken.contains(&row) {
            letters = Line::styled(clue.score().to_string(), theme.warning);
        }
        if self.scale == Scale::Big {
            canvas.render(letters, Rect { y: line.y - 1, ..line });
            canvas.render(marks::big_pegs(clue.score(), &theme), Rect { height: 2, ..line });
            return;
        }
        canvas.render(letters, line);
        if form != ScoreForm::Bare {
            let pegs = marks::pegs(clue.score(), self.scale.peg_pitch(), &theme);
            canvas.render(pegs, right_of(line, self.letters_width() + 1));
        }
    }

    fn number(&self, row: usize, theme: &Theme) -> Line<'static> {
        // A puzzle's answer does not become a row.
        if row == self.clues.len() && !self.is_growing {
            return Span::styled("?", theme.accent).into();
        }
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
    fn digit_styles(&self, row: usize, clue: &Clue, base: Style, theme: &Theme) -> Vec<Style> {
        let guess = clue.guess();
        let guess = guess.digits();
        let mut styles = match self.digits {
            Digits::Plain => vec![base; guess.len()],
            Digits::Marked(secret) => marks::digit_styles(secret.digits(), guess, theme),
            Digits::Noted { marks, highlight } => {
                let spent = marks.spent(guess, self.rules).into_iter();
                let style = |(is_spent, lit): (bool, Option<Style>)| match lit {
                    Some(lit) if is_spent && lit == theme.used_elsewhere() => {
                        theme.dim.underlined()
                    }
                    Some(lit) => lit,
                    None if is_spent => theme.dim,
                    None => base,
                };
                spent.zip(highlight.styles(clue, theme)).map(style).collect()
            }
        };
        for (_, spots) in self.flagged.iter().filter(|(flagged, _)| *flagged == row) {
            for place in spots.columns() {
                styles[place] = theme.lit;
            }
        }
        styles
    }

    /// While rows are being added, only the newest is bold. None is while the input lights digits.
    fn base_style(&self, row: usize, theme: &Theme) -> Style {
        let is_older = self.is_growing && row + 1 < self.clues.len();
        if is_older || self.lights_used_digits() { theme.plain } else { theme.strong() }
    }

    pub(super) fn lights_used_digits(&self) -> bool {
        matches!(self.digits, Digits::Noted { highlight: Highlight::UsedBy(_), .. })
    }

    fn input_in(&self, row: usize) -> Option<InputRow<'_>> {
        if row == self.clues.len() { self.input_row } else { None }
    }

    /// The digits of a row's guess with their styles, or dots if the row is still to be played.
    fn styled_guess(&self, row: usize, theme: &Theme) -> Vec<(char, Style)> {
        if let Some(input_row) = self.input_in(row) {
            return input_row.styled(theme);
        }
        let Some(clue) = self.clues.get(row) else {
            return vec![('·', theme.dim); self.rules.length()];
        };
        let styles = self.digit_styles(row, clue, self.base_style(row, theme), theme);
        clue.guess().to_string().chars().zip(styles).collect()
    }

    /// Where each digit of a guess goes. `line` is the row's own line, which big digits reach
    /// above and below.
    fn digit_spots(&self, is_spaced: bool, line: Rect) -> impl Iterator<Item = Rect> {
        let (size, pitch) = match self.scale {
            Scale::Small => (Size::new(1, 1), if is_spaced { 2 } else { 1 }),
            Scale::Boxed => (Size::new(3, 1), 4),
            Scale::Big => (Size::new(big_text::DIGIT_WIDTH, big_text::HEIGHT), BIG_DIGIT_PITCH),
        };
        let length = cells(self.rules.length());
        let left = line.x + line.width.saturating_sub(pitch * (length - 1) + size.width) / 2;
        let top = line.y - size.height / 2;
        (0..length).map(move |place| Rect::new(left + pitch * place, top, size.width, size.height))
    }

    pub(super) fn draw_guess(&self, canvas: &mut Canvas, row: usize, is_spaced: bool, line: Rect) {
        let digits = self.styled_guess(row, &canvas.theme);
        for (spot, (digit, style)) in self.digit_spots(is_spaced, line).zip(digits) {
            match self.scale {
                Scale::Small => canvas.render(Span::styled(digit.to_string(), style), spot),
                Scale::Boxed => canvas.render(Span::styled(format!(" {digit} "), style), spot),
                Scale::Big => draw_big_digit(canvas, digit, style, spot),
            }
        }
        if self.input_in(row).is_some() {
            for (place, spot) in self.digit_spots(is_spaced, line).enumerate() {
                canvas.on_click(spot, Action::Click(Target::Cell(place)));
            }
        }
    }
}

impl Highlight<'_> {
    /// A style for each digit of a row that is lit.
    fn styles(self, clue: &Clue, theme: &Theme) -> Vec<Option<Style>> {
        let guess = clue.guess();
        match self {
            Self::None => vec![None; guess.digits().len()],
            Self::Digit(wanted) => {
                let style = theme.selected().underlined();
                guess.digits().iter().map(|digit| (*digit == wanted).then_some(style)).collect()
            }
            Self::UsedBy(typed) => {
                let style = |how| match how {
                    Match::Exact => Some(theme.used_in_place()),
                    Match::Misplaced => Some(theme.used_elsewhere()),
                    Match::Miss => None,
                };
                typed.uses(clue).into_iter().map(style).collect()
            }
        }
    }
}

impl InputRow<'_> {
    fn styled(self, theme: &Theme) -> Vec<(char, Style)> {
        if self.typed.is_empty() && self.cursor.is_none() {
            return vec![('·', theme.dim); self.typed.cells.len()];
        }
        let style = |place: usize| {
            if self.cursor == Some(place) {
                theme.selected()
            } else if self.typed.fault_at(place).is_some() {
                theme.warning.underlined()
            } else {
                theme.strong()
            }
        };
        self.typed.to_string().chars().zip((0..).map(style)).collect()
    }
}

/// What is left of `line` after its first `columns`.
pub(super) fn right_of(line: Rect, columns: usize) -> Rect {
    let skipped = cells(columns).min(line.width);
    Rect { x: line.x + skipped, width: line.width - skipped, ..line }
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
