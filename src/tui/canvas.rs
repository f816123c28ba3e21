//! What screens draw on.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::action::{Action, Target};
use super::key::Key;
use super::theme::Theme;
use crate::text::{self, ascii};

/// A window of at least this size is large.
const LARGE_WINDOW: Size = Size::new(116, 35);

/// Facts that only layout can know, which the next `update` needs.
#[derive(Default)]
pub struct Drawn {
    pub too_small: bool,
    pub scroll_limit: usize,
    /// The keys that work, for the help to list.
    pub keys: Vec<Key>,
    /// What a click does where.
    targets: Vec<(Rect, Action)>,
}

impl Drawn {
    /// What a click here does. Of targets that overlap, the one drawn last wins.
    pub fn action_at(&self, position: Position) -> Option<Action> {
        self.targets
            .iter()
            .rfind(|(area, _)| area.contains(position))
            .map(|(_, action)| action.clone())
    }
}

/// One frame as it is being drawn, with the look to draw it in.
pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub area: Rect,
    pub theme: Theme,
    pub is_ascii: bool,
    /// Whether to leave out the legends and offers that the player has understood by now.
    pub is_regular: bool,
    /// The spinner's frame, while the screen is in a wait that is long enough to show.
    pub spinner: Option<char>,
    /// The cell of the heading that takes the spinner, unless the screen has named its wait.
    pub spinner_spot: Rect,
    is_wait_named: bool,
    pub drawn: Drawn,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: Theme, is_ascii: bool) -> Self {
        Self {
            area: buffer.area,
            buffer,
            theme,
            is_ascii,
            is_regular: false,
            spinner: None,
            spinner_spot: Rect::ZERO,
            is_wait_named: false,
            drawn: Drawn::default(),
        }
    }

    /// Gives every cell the theme's colours where it has none, and its stand-in under `--ascii`.
    pub fn finish(self) -> Drawn {
        for cell in &mut self.buffer.content {
            // Many terminals show these in bold as other colours: Solarized's green turns grey.
            if matches!(
                cell.fg,
                Color::Green | Color::Cyan | Color::Magenta | Color::Yellow | Color::Red
            ) {
                cell.modifier.remove(Modifier::BOLD);
            }
            if cell.bg == Color::Reset {
                cell.bg = self.theme.background;
            }
            if cell.fg == Color::Reset {
                cell.fg = self.theme.plain.fg.unwrap_or_default();
            }
            if self.is_ascii && !cell.symbol().is_ascii() {
                cell.set_symbol(&ascii::only(cell.symbol()));
            }
        }
        self.drawn
    }

    /// Adds keys to the help of what is being drawn.
    pub fn name_keys(&mut self, keys: impl IntoIterator<Item = Key>) {
        self.drawn.keys.extend(keys);
    }

    /// Whether there is room for larger cells, and for panels side by side.
    pub fn is_large(&self) -> bool {
        self.area.width >= LARGE_WINDOW.width && self.area.height >= LARGE_WINDOW.height
    }

    /// Says what the screen waits for, after the spinner. A short wait gives no words.
    pub fn name_wait(&mut self, words: &str) -> String {
        self.is_wait_named = true;
        match self.spinner {
            Some(spinner) => format!("{spinner} {words}"),
            None => String::new(),
        }
    }

    /// Work that holds nobody up, such as counting the codes left, gets the spinner alone.
    pub fn show_unnamed_wait(&mut self) {
        if let Some(spinner) = self.spinner
            && !self.is_wait_named
        {
            self.render(Span::styled(spinner.to_string(), self.theme.accent), self.spinner_spot);
        }
    }

    pub fn on_click(&mut self, area: Rect, action: Action) {
        self.drawn.targets.push((area, action));
    }

    /// Makes these rows of a list clickable. They start at the top of `area`, each `height` tall.
    pub fn clickable_rows(&mut self, area: Rect, height: u16, rows: Range<usize>) {
        for (spot, row) in area.rows().step_by(height.into()).zip(rows) {
            self.on_click(Rect { height, ..spot }, Action::Click(Target::Row(row)));
        }
    }

    /// Puts what is drawn so far in the background: dim, and deaf to the mouse.
    pub fn recede(&mut self) {
        let dim = self.theme.dim;
        // Both colours are set, since a style without them would keep those of the cell.
        let style = dim.not_bold().not_reversed().fg(dim.fg.unwrap_or_default()).bg(Color::Reset);
        self.buffer.set_style(self.area, style);
        self.drawn.targets.clear();
    }

    /// Empties `area`, and any wide character that reaches into it.
    pub fn clear(&mut self, area: Rect) {
        if let Some(x) = area.x.checked_sub(1) {
            for y in area.top()..area.bottom() {
                if let Some(beside) = self.buffer.cell_mut((x, y))
                    && text::width(beside.symbol()) > 1
                {
                    beside.reset();
                }
            }
        }
        self.render(Clear, area);
    }

    /// Big letters need room, and block characters.
    pub fn takes_big(&self, letters: &Text, area: Rect) -> bool {
        !self.is_ascii
            && letters.width() <= area.width.into()
            && letters.height() <= area.height.into()
    }

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.area), self.buffer);
    }

    /// Draws a titled box, and returns the room inside.
    pub fn panel(&mut self, title: &str, focused: bool, area: Rect) -> Rect {
        let theme = self.theme;
        let border = if focused { theme.accent } else { theme.dim };
        let heading = if focused { theme.accent.bold() } else { theme.plain.not_dim() };
        let mut block = Block::bordered().border_type(BorderType::Rounded).border_style(border);
        if !title.is_empty() {
            block = block.title(Span::styled(format!(" {title} "), heading));
        }
        let inside = block.inner(area);
        self.render(block, area);
        inside
    }

    /// Draws as many lines as fit, from `scroll` on if there are enough. Returns the first one drawn.
    pub fn scrolled(&mut self, lines: Vec<Line>, scroll: usize, area: Rect) -> usize {
        self.drawn.scroll_limit = lines.len().saturating_sub(area.height.into());
        let first = scroll.min(self.drawn.scroll_limit);
        self.render(Text::from_iter(lines.into_iter().skip(first)), area);
        first
    }

    /// Writes on the lower border of `panel`, at the right.
    pub fn footnote(&mut self, line: Line, panel: Rect) {
        let width = cells(line.width());
        let x = panel.right().saturating_sub(width + 2);
        let y = panel.bottom().saturating_sub(1);
        self.render(line, Rect::new(x, y, width, 1).intersection(panel));
    }

    /// Writes on the lower border of `panel`, at the left.
    pub fn left_footnote(&mut self, line: Line, panel: Rect) {
        let y = panel.bottom().saturating_sub(1);
        let area = Rect::new(panel.x + 1, y, cells(line.width()), 1);
        self.render(line, area.intersection(panel));
    }

    pub fn centred<'t>(&mut self, line: impl Into<Line<'t>>, area: Rect) {
        self.render(line.into().centered(), area);
    }

    /// Draws text wrapped and centred, from the top of `area`.
    pub fn prose(&mut self, text: &str, style: Style, area: Rect) {
        self.render(Text::from(wrap(text, style, area.width)).centered(), area);
    }

    pub fn prose_in_middle(&mut self, text: &str, style: Style, area: Rect) {
        let height = wrap(text, style, area.width).len();
        self.prose(text, style, middle(area, Size::new(area.width, cells(height))));
    }
}

/// A line that is indented keeps its indent as it wraps.
pub fn wrap(text: &str, style: Style, width: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for paragraph in text.split('\n') {
        let indent = &paragraph[..paragraph.len() - paragraph.trim_start().len()];
        let options = text::wrapping(width.into()).subsequent_indent(indent);
        for line in textwrap::wrap(paragraph, options) {
            lines.push(Line::styled(line.into_owned(), style));
        }
    }
    lines
}

/// As much of `size` as fits, in the middle of `area`.
pub fn middle(area: Rect, size: Size) -> Rect {
    let width = size.width.min(area.width);
    let height = size.height.min(area.height);
    let x = area.x + (area.width - width).div_ceil(2);
    let y = area.y + (area.height - height).div_ceil(2);
    Rect::new(x, y, width, height)
}

/// Cuts `height` rows off the top of `area`, or as many as it has.
pub fn take_rows(area: &mut Rect, height: u16) -> Rect {
    let taken = Rect { height: height.min(area.height), ..*area };
    area.y += taken.height;
    area.height -= taken.height;
    taken
}

/// A count of rows or columns as ratatui takes it, with room to add to it.
pub fn cells(count: usize) -> u16 {
    count.min(10_000) as u16
}

/// The first row to show, so that `selected` is in view.
pub fn first_visible(selected: usize, rows: usize, visible: usize) -> usize {
    selected.saturating_sub(visible / 2).min(rows.saturating_sub(visible))
}
