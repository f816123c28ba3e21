//! The table of guesses and their scores.

mod cells;
mod columns;

use bulls_and_cows::{Clue, Code, Digit, Rules};
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::text::Line;

use self::columns::Column;
use super::{marks, primer, scrollbar};
use crate::coach::Notes;
use crate::reason::Spots;
use crate::text::t;
use crate::tui::canvas::{self, Canvas, first_visible, take_rows};

/// The border, the column headings, and a line under them.
const FRAME_HEIGHT: u16 = 4;
/// More rows than this scroll, however tall the window.
const MOST_ROWS: usize = 30;
/// Digits grow only while this many rows of a game stay in view.
const ROWS_IN_VIEW: usize = 10;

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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    Small,
    /// A box around each digit.
    Boxed,
    /// Digits three lines tall.
    Big,
}

impl Scale {
    fn row_height(self) -> u16 {
        match self {
            Self::Small => 1,
            Self::Boxed => 2,
            Self::Big => 4,
        }
    }

    fn peg_pitch(self) -> usize {
        if self == Self::Big { 2 } else { 1 }
    }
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
    /// Whether an empty board shows how the game is played.
    pub teaches: bool,
    /// On the lower border.
    pub footnote: Option<Line<'static>>,
    /// Of two boards, the one whose turn it is.
    pub is_lit: bool,
    pub takes_clicks: bool,
    pub scale: Scale,
}

impl<'a> History<'a> {
    pub fn new(rules: Rules, clues: &'a [Clue]) -> Self {
        Self {
            title: t!("history-title"),
            rules,
            clues,
            rows: clues.len(),
            digits: Digits::Plain,
            selected: None,
            flagged: Vec::new(),
            tail: Tail::None,
            is_growing: true,
            teaches: false,
            footnote: None,
            is_lit: false,
            takes_clicks: true,
            scale: Scale::Small,
        }
    }

    /// In a large window, at the largest scale that `room` has space for.
    pub fn enlarged(mut self, canvas: &Canvas, room: Size) -> Self {
        let rows = self.rows.min(ROWS_IN_VIEW);
        for scale in [Scale::Big, Scale::Boxed, Scale::Small] {
            self.scale = scale;
            let fits = self.full_width() <= room.width && self.height_for(rows) <= room.height;
            if fits && canvas.is_large() && (scale != Scale::Big || !canvas.is_ascii) {
                break;
            }
        }
        self
    }

    fn height_for(&self, rows: usize) -> u16 {
        FRAME_HEIGHT + canvas::cells(rows) * self.scale.row_height()
    }

    pub fn full_height(&self) -> u16 {
        self.height_for(self.rows.min(MOST_ROWS))
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let inside = canvas.panel(&self.title, self.selected.is_some() || self.is_lit, area);
        if self.teaches && self.clues.is_empty() {
            return primer::draw(canvas, inside);
        }
        let layouts = self.layouts();
        let fits = |columns: &&Vec<Column>| {
            {
                // Headings of two words would run together.
                let least_gap = 1 + u16::from(columns.contains(&Column::Left { short: false }));
                self.width_of(columns, least_gap) + u16::from(columns.len() > 3) <= area.width
            }
        };
        let columns = layouts.iter().find(fits).unwrap_or(&layouts[layouts.len() - 1]);
        let widest_gap = if self.scale == Scale::Small { 3 } else { 4 };
        let gap = (2..=widest_gap)
            .rfind(|gap| self.width_of(columns, *gap) + 2 <= area.width)
            .unwrap_or(1);
        let widths = columns.iter().map(|column| Constraint::Length(self.column_width(*column)));
        let spots = Layout::horizontal(widths).spacing(gap).flex(Flex::Center).split(inside);

        let (mut view, pitch) = (inside, self.scale.row_height());
        let is_airy = self.scale != Scale::Small || usize::from(inside.height) >= self.rows + 2;
        let headings = take_rows(&mut view, 1 + u16::from(is_airy));
        let visible = usize::from(view.height / pitch);
        let newest = self.rows.min(self.clues.len() + usize::from(visible > 4));
        let in_view = self
            .selected
            .or(self.flagged_middle(visible))
            .unwrap_or(if self.is_growing { newest } else { 0 });
        let first = first_visible(in_view, newest, visible);
        let shown = first..self.rows.min(first + visible);

        for (&column, spot) in columns.iter().zip(spots.iter()) {
            canvas.render(
                column.heading().style(canvas.theme.quiet),
                Rect { height: headings.height.min(1), ..*spot },
            );
            for row in shown.clone() {
                let y = view.y
                    + canvas::cells(row - first) * pitch
                    + u16::from(self.scale == Scale::Big);
                let line = Rect { y, height: 1, ..*spot };
                let Column::Guess { spaced } = column else {
                    canvas.render(self.cell(column, row, &canvas.theme), line);
                    continue;
                };
                self.draw_guess(canvas, row, spaced, line);
                if self.scale == Scale::Boxed {
                    self.draw_rule(
                        canvas,
                        if row == first { ["╭", "┬", "╮"] } else { ["├", "┼", "┤"] },
                        Rect { y: y - 1, ..line },
                    );
                    self.draw_rule(canvas, ["╰", "┴", "╯"], Rect { y: y + 1, ..line });
                }
            }
        }
        let track = Rect { height: canvas::cells(visible), ..view };
        scrollbar(canvas, first, newest, track, area);
        if self.takes_clicks {
            canvas.clickable_rows(view, pitch, first..shown.end.min(self.clues.len()));
        }
        let legend = matches!(self.digits, Digits::Marked(_)).then(|| marks::legend(&canvas.theme));
        if let Some(line) = self.footnote.clone().or(legend) {
            canvas.footnote(line, area);
        }
    }

    fn draw_rule(&self, canvas: &mut Canvas, [left, cross, right]: [&str; 3], line: Rect) {
        let rule = format!("{left}{}{right}", vec!["───"; self.rules.length()].join(cross));
        canvas.centred(Line::styled(rule, canvas.theme.dim), line);
    }

    /// The row to centre, so that as many flagged rows as can be are in view.
    fn flagged_middle(&self, visible: usize) -> Option<usize> {
        let rows = self.flagged.iter().map(|(row, _)| *row);
        let (first, last) = (rows.clone().min()?, rows.max()?);
        Some((first + last).div_ceil(2).min(first + visible / 2))
    }
}
