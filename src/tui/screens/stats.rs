//! Statistics: a page for each rule set, and one for all that is counted apart.

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Sparkline;

use crate::stats::{Record, RuleSetStats, Stats};
use crate::text::{phrases, records, t};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells, wrap};
use crate::tui::context::Context;
use crate::tui::effect::{Effect, Place};
use crate::tui::page::{Key, Page, STANDARD_WIDTH};
use crate::tui::theme::Theme;
use crate::tui::widgets::{bar, scrollbar};

const FULL_SIZE: Size = Size::new(STANDARD_WIDTH, 21);
const HISTOGRAM_ROWS: usize = 10;

pub struct StatsScreen {
    stats: Stats,
    shown: usize,
    scroll: usize,
}

impl StatsScreen {
    pub fn new(stats: Stats) -> Self {
        Self { stats, shown: 0, scroll: 0 }
    }

    fn pages(&self) -> usize {
        self.stats.rule_sets.len() + usize::from(!records::sections(&self.stats).is_empty())
    }

    pub fn update(&mut self, action: Action, context: &Context) -> Option<Effect> {
        let sets = self.pages().max(1);
        match action {
            Action::Escape | Action::Char('q') => return Some(Effect::GoBack),
            Action::Enter => return Some(Effect::GoOver(Place::PastRounds)),
            Action::Left => self.shown = (self.shown + sets - 1) % sets,
            Action::Right | Action::Tab => self.shown = (self.shown + 1) % sets,
            _ => self.scroll = action.scroll(self.scroll, context.scroll_limit),
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let sets = &self.stats.rule_sets;
        let is_full =
            canvas.area.width >= FULL_SIZE.width && canvas.area.height >= FULL_SIZE.height + 2;
        let mut keys =
            Vec::from_iter((self.pages() > 1).then(|| Key::new("←→", t!("key-more-stats"))));
        keys.extend((!is_full && self.pages() > 0).then(Key::scroll));
        keys.extend(self.stats.has_rounds().then(|| Key::new("Enter", t!("key-past"))));
        keys.extend([Key::help(), Key::menu()]);
        let position =
            t!("stats-position", number = phrases::row_number(self.shown), count = self.pages());
        let status = if self.pages() > 1 { position } else { String::new() };
        let Some(set) = sets.get(self.shown) else {
            return self.draw_sections(
                canvas,
                Page { title: t!("menu-stats"), status, keys, ..Page::default() },
            );
        };
        let area = Page {
            status,
            keys,
            body: FULL_SIZE,
            ..Page::game(t!("menu-stats"), Vec::new(), set.rules)
        }
        .draw(canvas);
        if is_full {
            self.draw_panels(canvas, set, area)
        } else {
            self.draw_column(canvas, set, area)
        }
    }

    fn draw_sections(&self, canvas: &mut Canvas, page: Page) {
        let (theme, mut lines) = (canvas.theme, Vec::new());
        for section in records::sections(&self.stats) {
            lines.extend((!lines.is_empty()).then(Line::default));
            lines.push(Line::styled(section.title, theme.accent.bold()));
            lines.extend(section.lines.into_iter().map(Line::from));
        }
        let (rows, width) = (lines.len(), lines.iter().map(Line::width).max().unwrap_or(0));
        let area =
            Page { body: Size::new(cells(width).max(40) + 4, cells(rows).max(5) + 2), ..page }
                .draw(canvas);
        if lines.is_empty() {
            return canvas.prose_in_middle(&t!("stats-none"), theme.quiet, area);
        }
        let inside = canvas.panel("", false, area).inner(Margin::new(1, 0));
        let first = canvas.scrolled(lines, self.scroll, inside);
        scrollbar(canvas, first, rows, inside, area);
    }

    fn draw_panels(&self, canvas: &mut Canvas, set: &RuleSetStats, area: Rect) {
        let (theme, margin) = (canvas.theme, Margin::new(1, 0));
        let [top, trend, progress, totals] = area.layout(&Layout::vertical([13, 6, 1, 1]));
        let [left, right] = top.layout(&Layout::horizontal([Constraint::Fill(1); 2]));
        let inside = canvas.panel(&t!("stats-record"), false, left).inner(margin);
        canvas.render(Text::from(table(set, &theme)), inside);

        let (record, title) = records::charted(set);
        let inside = canvas.panel(&title, false, right).inner(margin);
        canvas.render(Text::from(histogram(record, inside.width, &theme)), inside);

        let inside = canvas.panel(&t!("stats-trend"), false, trend).inner(margin);
        draw_trend(canvas, record, inside);
        if let Some(words) = records::trend(record) {
            canvas.footnote(Line::styled(format!(" {words} "), theme.plain.not_dim()), trend);
        }
        canvas.prose(&records::progress(record).unwrap_or_default(), theme.accent, progress);
        canvas.prose(&phrases::sentences(records::totals(&self.stats)), theme.quiet, totals);
    }

    fn draw_column(&self, canvas: &mut Canvas, set: &RuleSetStats, area: Rect) {
        let theme = canvas.theme;
        let inside = canvas.panel("", false, area).inner(Margin::new(1, 0));
        let (mut lines, (record, title)) = (table(set, &theme), records::charted(set));
        if let Some(trend) = records::trend(record) {
            lines.extend([Line::default(), Line::styled(title, theme.strong())]);
            lines.extend(histogram(record, inside.width, &theme));
            lines.extend(wrap(&trend, theme.plain, inside.width));
        }
        lines.extend(
            records::progress(record)
                .into_iter()
                .flat_map(|words| wrap(&words, theme.accent, inside.width)),
        );
        lines.push(Line::default());
        lines.extend(wrap(&records::totals(&self.stats).join("\n"), theme.quiet, inside.width));
        let rows = lines.len();
        let first = canvas.scrolled(lines, self.scroll, inside);
        scrollbar(canvas, first, rows, inside, area);
    }
}

fn table(set: &RuleSetStats, theme: &Theme) -> Vec<Line<'static>> {
    let style = |row| if row == 0 { theme.quiet } else { theme.plain };
    records::table(set)
        .into_iter()
        .enumerate()
        .map(|(row, line)| Line::styled(line, style(row)))
        .collect()
}

/// A row for each number of guesses. The last one takes in all the higher ones.
fn histogram(record: &Record, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let wins = record.histogram();
    let (Some(&fewest), Some(&most)) = (wins.keys().next(), wins.keys().next_back()) else {
        return Vec::new();
    };
    let first = fewest.min(most.saturating_sub(HISTOGRAM_ROWS - 1).max(1));
    let last = first + HISTOGRAM_ROWS - 1;
    let in_row = |guesses| {
        wins.range(guesses..=if guesses == last { usize::MAX } else { guesses })
            .map(|(_, wins)| wins)
            .sum::<u64>()
    };
    let highest = (first..=last).map(in_row).max().unwrap_or(1);
    let room = width.saturating_sub(6 + cells(phrases::count(highest).len()));
    let line = |guesses| {
        let (wins, more) =
            (in_row(guesses), if guesses == last && most > last { '+' } else { ' ' });
        let style = if wins > 0 { theme.plain } else { theme.quiet };
        Line::from(vec![
            Span::styled(format!("{guesses:>3}{more} "), style),
            Span::styled(bar(wins as f64 / highest as f64, room), theme.exact),
            Span::raw(if wins > 0 { format!(" {}", phrases::count(wins)) } else { String::new() }),
        ])
    };
    (first..=last).map(line).collect()
}

/// A bar for each of the latest wins, over its number of guesses.
fn draw_trend(canvas: &mut Canvas, record: &Record, area: Rect) {
    const PITCH: usize = 3;
    let theme = canvas.theme;
    let [bars, labels] = area.layout(&Layout::vertical([Constraint::Fill(1), 1.into()]));
    let wins = record.latest(usize::from(area.width) / PITCH);
    let heights = wins.iter().flat_map(|&guesses| [guesses as u64, guesses as u64, 0]);
    canvas.render(Sparkline::default().data(heights).style(theme.accent), bars);
    let numbers = String::from_iter(wins.iter().map(|&guesses| format!("{:>2} ", guesses.min(99))));
    canvas.render(Line::styled(numbers, theme.quiet), labels);
}
