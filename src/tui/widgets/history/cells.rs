//! What stands in each cell of the history.

use bulls_and_cows::{Clue, Digit};
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use super::columns::{Column, Notation};
use super::{Digits, History, Scale, Tail};
use crate::text::{phrases, share};
use crate::tui::canvas::{Canvas, cells};
use crate::tui::theme::Theme;
use crate::tui::widgets::{big_text, marks};

impl History<'_> {
    fn is_newest(&self, row: usize) -> bool {
        self.is_growing && row + 1 == self.clues.len() && !matches!(self.digits, Digits::Marked(_))
    }

    /// Every cell but the guess.
    pub(super) fn cell(&self, column: Column, row: usize, theme: &Theme) -> Line<'static> {
        let Some(clue) = self.clues.get(row).filter(|_| column != Column::Number) else {
            return if column == Column::Number {
                self.number(row, theme).right_aligned()
            } else {
                Line::default()
            };
        };
        let (score, weight) =
            (clue.score(), if self.is_newest(row) { theme.strong() } else { theme.plain });
        let [exact, misplaced, _] =
            share::pegs(score, 0).map(|pegs| match self.scale.peg_pitch() {
                1 => pegs,
                _ => String::from_iter(pegs.chars().flat_map(|peg| [peg, ' '])),
            });
        let counted = |count: usize, pegs: String, style: Style, has_pegs: bool| {
            let number = Span::styled(
                format!("{count:>0$} ", 1 + usize::from(self.rules.length() == 10)),
                weight,
            );
            if has_pegs {
                number + Span::styled(pegs, style)
            } else {
                Line::from(number).centered()
            }
        };
        match column {
            Column::Exact { pegs } => counted(score.exact(), exact, theme.exact, pegs),
            Column::Misplaced { pegs } => {
                counted(score.misplaced(), misplaced, theme.misplaced, pegs)
            }
            Column::Score(notation) => {
                let [a, b] =
                    if notation == Notation::Symbols { ["● ", "○"] } else { ["A", "B"] };
                let mut line =
                    Span::styled(score.exact().to_string(), weight) + Span::styled(a, theme.exact);
                line.extend([
                    Span::styled(score.misplaced().to_string(), weight),
                    Span::styled(b, theme.misplaced),
                ]);
                if notation == Notation::LettersAndPegs {
                    line.extend([
                        Span::raw(" "),
                        Span::styled(exact, theme.exact),
                        Span::styled(misplaced, theme.misplaced),
                    ]);
                }
                line
            }
            _ => self
                .tail_cell(row, clue, column == Column::Left { short: true }, theme)
                .right_aligned(),
        }
    }

    fn number(&self, row: usize, theme: &Theme) -> Line<'static> {
        let (mark, style) = match row {
            _ if self.selected == Some(row) => ("›", theme.selected()),
            _ if self.flagged.iter().any(|(flagged, _)| *flagged == row) => {
                ("•", theme.lit.not_underlined())
            }
            _ if row > self.clues.len() => ("", theme.dim),
            _ if row == self.clues.len() => ("", theme.accent),
            _ => ("", theme.quiet),
        };
        Span::styled(format!("{mark}{:>2}", phrases::row_number(row)), style).into()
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
                let style = |&digit: &Digit| match digit {
                    _ if highlight == Some(digit) => theme.selected().underlined(),
                    _ if notes.rules_out(digit, self.rules) && !self.is_newest(row) => theme.dim,
                    _ => base,
                };
                guess.iter().map(style).collect()
            }
        };
        for (_, spots) in self.flagged.iter().filter(|(flagged, _)| *flagged == row) {
            spots.columns().for_each(|place| styles[place] = theme.lit);
        }
        styles
    }

    /// `line` is the row's own line. Larger digits reach above and below it.
    pub(super) fn draw_guess(&self, canvas: &mut Canvas, row: usize, is_spaced: bool, line: Rect) {
        let theme = canvas.theme;
        // A reason's lights must not have to compete with it.
        let base = match (self.is_newest(row) && self.flagged.is_empty(), self.scale) {
            (false, _) => theme.strong(),
            (true, Scale::Big) => theme.accent,
            (true, _) => theme.strong().reversed(),
        };
        let (texts, styles) = match self.clues.get(row).map(Clue::guess) {
            Some(guess) => {
                (guess.to_string(), self.digit_styles(row, guess.digits(), base, &theme))
            }
            None => ("·".repeat(self.rules.length()), vec![theme.dim; self.rules.length()]),
        };
        let digits = texts.chars().zip(styles);
        match self.scale {
            Scale::Small => {
                let space = Span::styled(if is_spaced { " " } else { "" }, base);
                let spans = digits.flat_map(|(digit, style)| {
                    [Span::styled(digit.to_string(), style), space.clone()]
                });
                canvas.centred(Line::from_iter([space.clone()].into_iter().chain(spans)), line);
            }
            Scale::Boxed => {
                let wall = Span::styled("│", theme.dim);
                let spans = digits.flat_map(|(digit, style)| {
                    [Span::styled(format!(" {digit} "), style), wall.clone()]
                });
                canvas.centred(Line::from_iter([wall.clone()].into_iter().chain(spans)), line);
            }
            Scale::Big => {
                for (place, (digit, style)) in digits.enumerate() {
                    let spot =
                        Rect::new(line.x + 6 * cells(place) + 1, line.y - 1, 4, big_text::HEIGHT);
                    draw_big_digit(canvas, digit, style, spot);
                }
            }
        }
    }
}

/// A block of colour would swallow the strokes, so it becomes a thick bar under them.
fn draw_big_digit(canvas: &mut Canvas, digit: char, style: Style, spot: Rect) {
    let ink = if style.bg.is_some() { canvas.theme.plain } else { big_text::ink(style) };
    canvas.render(big_text::big(&[(&digit.to_string(), ink)]), spot);
    let bar = match style.bg {
        Some(colour) => Line::styled("━━━━", ink.fg(colour)),
        None if style.add_modifier.contains(Modifier::REVERSED) => Line::styled("━━━━", ink),
        None if style.add_modifier.contains(Modifier::UNDERLINED) => Line::styled("────", ink),
        None => return,
    };
    canvas.render(bar, Rect { y: spot.bottom(), height: 1, ..spot });
}
