//! Statistics: a page for each rule set, and one for all that is counted apart.

use itertools::Itertools;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Sparkline;

use super::room::{BORDERS, HEADING_AND_FOOTER};
use crate::stats::{Record, RuleSetStats, Stats};
use crate::text::{phrases, records, t};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells, wrap};
use crate::tui::context::Context;
use crate::tui::effect::{Effect, Place};
use crate::tui::page::{Key, Page, STANDARD_WIDTH};
use crate::tui::theme::Theme;
use crate::tui::widgets::{bar, scrollbar};

/// The panels need this much room. A smaller window gets one column that scrolls.
const FULL_SIZE: Size = Size::new(STANDARD_WIDTH, 21);
/// The space between a panel's border and its contents.
const MARGIN: Margin = Margin::new(1, 0);
const HISTOGRAM_ROWS: usize = 10;

/// The pages of statistics, which the arrow keys turn.
pub struct StatsScreen {
    stats: Stats,
    /// The page on show: that of a rule set or, after the last of those, the sections.
    shown: usize,
    scroll: usize,
}

impl StatsScreen {
    pub fn new(stats: Stats) -> Self {
        Self { stats, shown: 0, scroll: 0 }
    }

    fn pages(&self) -> usize {
        let rule_sets = self.stats.rule_sets.len();
        if records::sections(&self.stats).is_empty() { rule_sets } else { rule_sets + 1 }
    }

    pub fn update(&mut self, action: Action, context: &Context) -> Option<Effect> {
        let pages = self.pages().max(1);
        match action {
            Action::Escape | Action::Char('q') => return Some(Effect::GoBack),
            Action::Enter => return Some(Effect::GoOver(Place::PastGames)),
            Action::Left => self.shown = (self.shown + pages - 1) % pages,
            Action::Right | Action::Tab => self.shown = (self.shown + 1) % pages,
            _ => self.scroll = action.scroll(self.scroll, context.scroll_limit),
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let fits_panels = canvas.area.width >= FULL_SIZE.width
            && canvas.area.height >= FULL_SIZE.height + HEADING_AND_FOOTER;
        let title = t!("menu-stats");
        let status = self.status();
        let keys = self.keys(fits_panels);
        let Some(set) = self.stats.rule_sets.get(self.shown) else {
            self.draw_sections(canvas, Page { title, status, keys, ..Page::default() });
            return;
        };
        let page =
            Page { status, keys, body: FULL_SIZE, ..Page::game(title, Vec::new(), set.rules) };
        let area = page.draw(canvas);
        if fits_panels {
            self.draw_panels(canvas, set, area);
        } else {
            self.draw_column(canvas, set, area);
        }
    }

    /// Says which page this is, if there are several.
    fn status(&self) -> String {
        let pages = self.pages();
        if pages <= 1 {
            return String::new();
        }
        t!("stats-position", number = phrases::row_number(self.shown), count = pages)
    }

    fn keys(&self, fits_panels: bool) -> Vec<Key> {
        let pages = self.pages();
        let mut keys = Vec::new();
        if pages > 1 {
            keys.push(Key::new("←→", t!("key-more-stats")).also("Tab Shift-Tab"));
        }
        if pages > 0 && !fits_panels {
            keys.push(Key::scroll());
        }
        if self.stats.has_past_games() {
            keys.push(Key::new("Enter", t!("key-past")));
        }
        keys.extend([Key::help(), Key::menu()]);
        keys
    }

    /// Draws all that is counted apart from the rule sets, or says that nothing has been played.
    fn draw_sections(&self, canvas: &mut Canvas, page: Page) {
        let theme = canvas.theme;
        let mut lines = Vec::new();
        for section in records::sections(&self.stats) {
            if !lines.is_empty() {
                lines.push(Line::default());
            }
            lines.push(Line::styled(section.title, theme.accent.bold()));
            lines.extend(section.lines.into_iter().map(Line::from));
        }
        let widest = lines.iter().map(Line::width).max().unwrap_or(0);
        let width = cells(widest).max(40) + 2 * MARGIN.horizontal + BORDERS;
        let height = cells(lines.len()).max(5) + BORDERS;
        let area = Page { body: Size::new(width, height), ..page }.draw(canvas);
        if lines.is_empty() {
            canvas.prose_in_middle(&t!("stats-none"), theme.quiet, area);
            return;
        }
        let inside = canvas.panel("", false, area).inner(MARGIN);
        self.draw_scrolled(canvas, lines, inside, area);
    }

    fn draw_scrolled(&self, canvas: &mut Canvas, lines: Vec<Line>, inside: Rect, panel: Rect) {
        let rows = lines.len();
        let first = canvas.scrolled(lines, self.scroll, inside);
        scrollbar(canvas, first, rows, inside, panel);
    }

    fn draw_panels(&self, canvas: &mut Canvas, set: &RuleSetStats, area: Rect) {
        let theme = canvas.theme;
        let [top, trend, progress, totals] = area.layout(&Layout::vertical([13, 6, 1, 1]));
        let [left, right] = top.layout(&Layout::horizontal([Constraint::Fill(1); 2]));
        let inside = canvas.panel(&t!("stats-record"), false, left).inner(MARGIN);
        canvas.render(Text::from(table(set, &theme)), inside);

        let (record, title) = records::charted(set);
        let inside = canvas.panel(&title, false, right).inner(MARGIN);
        canvas.render(Text::from(histogram(record, inside.width, &theme)), inside);

        let inside = canvas.panel(&t!("stats-trend"), false, trend).inner(MARGIN);
        draw_trend(canvas, record, inside);
        if let Some(words) = records::trend(record) {
            canvas.footnote(Line::styled(format!(" {words} "), theme.plain.not_dim()), trend);
        }
        canvas.prose(&records::progress(record).unwrap_or_default(), theme.accent, progress);
        canvas.prose(&phrases::sentences(records::totals(&self.stats)), theme.quiet, totals);
    }

    fn draw_column(&self, canvas: &mut Canvas, set: &RuleSetStats, area: Rect) {
        let theme = canvas.theme;
        let inside = canvas.panel("", false, area).inner(MARGIN);
        let (record, title) = records::charted(set);
        let mut lines = table(set, &theme);
        if let Some(trend) = records::trend(record) {
            lines.extend([Line::default(), Line::styled(title, theme.strong())]);
            lines.extend(histogram(record, inside.width, &theme));
            lines.extend(wrap(&trend, theme.plain, inside.width));
        }
        if let Some(progress) = records::progress(record) {
            lines.extend(wrap(&progress, theme.accent, inside.width));
        }
        lines.push(Line::default());
        lines.extend(wrap(&records::totals(&self.stats).join("\n"), theme.quiet, inside.width));
        self.draw_scrolled(canvas, lines, inside, area);
    }
}

fn table(set: &RuleSetStats, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for row in records::table(set) {
        let is_heading = lines.is_empty();
        lines.push(Line::styled(row, if is_heading { theme.quiet } else { theme.plain }));
    }
    lines
}

/// A row for each number of guesses. The last one takes in all the higher ones.
fn histogram(record: &Record, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    /// The number of guesses, and the spaces on both sides of the bar.
    const LABEL_WIDTH: u16 = 6;
    let wins_by_guesses = record.histogram();
    let Some((&fewest, &most)) = wins_by_guesses.keys().minmax().into_option() else {
        return Vec::new();
    };
    // The rows begin at one guess, and move on to reach the longest win, but never past the shortest.
    let first = most.saturating_sub(HISTOGRAM_ROWS - 1).max(1).min(fewest);
    let last = first + HISTOGRAM_ROWS - 1;
    let mut wins_by_row = [0; HISTOGRAM_ROWS];
    for (&guesses, &wins) in &wins_by_guesses {
        wins_by_row[guesses.min(last) - first] += wins;
    }
    let highest = wins_by_row.into_iter().max().unwrap_or(1);
    let bar_room = width.saturating_sub(LABEL_WIDTH + cells(phrases::count(highest).len()));

    let mut lines = Vec::new();
    for (guesses, wins) in (first..=last).zip(wins_by_row) {
        let or_more = if guesses == last && most > last { '+' } else { ' ' };
        let style = if wins > 0 { theme.plain } else { theme.quiet };
        let mut line = Line::from(Span::styled(format!("{guesses:>3}{or_more} "), style));
        line.push_span(Span::styled(bar(wins as f64 / highest as f64, bar_room), theme.exact));
        if wins > 0 {
            line.push_span(format!(" {}", phrases::count(wins)));
        }
        lines.push(line);
    }
    lines
}

/// A bar for each of the latest wins, over its number of guesses.
fn draw_trend(canvas: &mut Canvas, record: &Record, area: Rect) {
    /// A bar is two columns wide, and a gap follows it.
    const COLUMNS_A_WIN: usize = 3;
    let theme = canvas.theme;
    let [bars, labels] = area.layout(&Layout::vertical([Constraint::Fill(1), 1.into()]));
    let wins = record.latest(usize::from(area.width) / COLUMNS_A_WIN);
    let heights = wins.iter().flat_map(|&guesses| [guesses as u64, guesses as u64, 0]);
    canvas.render(Sparkline::default().data(heights).style(theme.accent), bars);
    let numbers = String::from_iter(wins.iter().map(|&guesses| format!("{:>2} ", guesses.min(99))));
    canvas.render(Line::styled(numbers, theme.quiet), labels);
}
