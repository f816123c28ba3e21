//! Statistics: a page for each rule set, and one for all that is counted apart.

mod chart;

use itertools::Itertools;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span, Text};

use super::frame_sizes::{BORDERS, HEADING_AND_FOOTER};
use crate::modes::lesson::Lesson;
use crate::modes::round::NumberedRound;
use crate::modes::{Finding, Job};
use crate::session::Start;
use crate::stats::{Record, RuleSetStats, Stats, Trend};
use crate::text::{lessons, phrases, records, t, trend};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells, wrap};
use crate::tui::context::Context;
use crate::tui::effect::{Effect, Route};
use crate::tui::page::{Key, Page, STANDARD_WIDTH};
use crate::tui::screen::Screen;
use crate::tui::screens::help::Topic;
use crate::tui::theme::Theme;
use crate::tui::widgets::{bar, scrollbar};

/// The panels need this much room. A smaller window gets one column that scrolls.
const FULL_SIZE: Size = Size::new(STANDARD_WIDTH, 21);
/// The space between a panel's border and its contents.
const MARGIN: Margin = Margin::new(1, 0);
/// In a large window, the chart takes all but this.
const LARGE_MARGIN: Margin = Margin::new(4, 3);
const HISTOGRAM_ROWS: usize = 10;

/// The two sides of a rule set's page, which Tab turns over.
#[derive(Clone, Copy, PartialEq, Eq)]
enum StatsTab {
    Progress,
    Record,
}

/// The pages of statistics, which the arrow keys turn.
pub struct StatsScreen {
    stats: Stats,
    /// The older rounds that are being judged in the background.
    batch: Vec<NumberedRound>,
    /// The page on show: that of a rule set or, after the last of those, the sections.
    shown: usize,
    /// A rule set with too few rounds for a trend shows its record, whatever this is.
    face: StatsTab,
    scroll: usize,
}

impl StatsScreen {
    pub fn new(stats: Stats, batch: Vec<NumberedRound>) -> Self {
        Self { stats, batch, shown: 0, face: StatsTab::Progress, scroll: 0 }
    }

    fn take_finding(&mut self, finding: Finding) -> Option<Effect> {
        let Finding::Assess(assessments) = finding else { return None };
        self.batch.clear();
        self.stats.finish_batch(&assessments);
        Some(Effect::CatchUp(assessments))
    }

    /// Takes the next rounds to judge.
    pub fn refill(&mut self, next_batch: impl FnOnce(&Stats) -> Vec<NumberedRound>) {
        self.batch = next_batch(&self.stats);
    }

    /// The trend of the page on show, if it has one.
    fn trend(&self) -> Option<&Trend> {
        let trend = &self.stats.rule_sets.get(self.shown)?.trend;
        if trend.has_enough_rounds() { Some(trend) } else { None }
    }

    fn trend_on_show(&self) -> Option<&Trend> {
        if self.face == StatsTab::Progress { self.trend() } else { None }
    }

    /// The lesson for the mistake that is named on the screen.
    fn lesson(&self) -> Option<Lesson> {
        let habit = self.trend_on_show()?.habit()?;
        Some(Lesson::remedy(habit.mistake))
    }

    fn turn_over(&mut self) {
        self.scroll = 0;
        self.face = match self.face {
            StatsTab::Progress => StatsTab::Record,
            StatsTab::Record => StatsTab::Progress,
        };
    }

    fn pages(&self) -> usize {
        let rule_sets = self.stats.rule_sets.len();
        if records::sections(&self.stats).is_empty() { rule_sets } else { rule_sets + 1 }
    }

    fn take_action(&mut self, action: Action, context: &Context) -> Option<Effect> {
        let pages = self.pages().max(1);
        match action {
            Action::Escape | Action::Char('q') => return Some(Effect::GoBack),
            Action::Enter => return Some(Effect::GoOver(Route::PastGames)),
            Action::Char('l') => {
                return Some(Effect::GoOver(Route::Game(Start::Lesson(self.lesson()?))));
            }
            Action::Char('p') => return Some(Effect::GoOver(Route::Game(Start::Mistakes))),
            Action::Tab if self.trend().is_some() => self.turn_over(),
            Action::Left => self.shown = (self.shown + pages - 1) % pages,
            Action::Right | Action::Tab => self.shown = (self.shown + 1) % pages,
            _ => self.scroll = action.scroll(self.scroll, context.scroll_limit),
        }
        None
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
        if self.trend_on_show().is_some() {
            keys.push(Key::tab(t!("key-record")));
        } else if self.trend().is_some() {
            keys.push(Key::tab(t!("key-progress")));
        }
        if let Some(lesson) = self.lesson() {
            // The line beneath the chart offers it already.
            keys.push(Key::extra("l", t!("key-open-lesson", number = lesson.number())));
        }
        if pages > 1 {
            let turn = Key::new("←→", t!("key-more-stats"));
            keys.push(if self.trend().is_some() { turn } else { turn.also("Tab Shift-Tab") });
        }
        if pages > 0 && !fits_panels && self.trend_on_show().is_none() {
            keys.push(Key::scroll().off_footer());
        }
        if self.stats.has_past_games() {
            keys.push(Key::new("Enter", t!("key-past")));
        }
        let practise = Key::new("p", t!("key-practise")).explained(t!("help-key-practise"));
        keys.push(if self.shown < self.stats.rule_sets.len() {
            practise
        } else {
            practise.off_footer()
        });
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

    /// The chart takes whatever room the words beneath it leave.
    fn draw_progress(&self, canvas: &mut Canvas, trend: &Trend, is_ascii: bool, area: Rect) {
        let theme = canvas.theme;
        let words = self.progress_words(trend, &theme, area.width);
        let rows = [Constraint::Fill(1), cells(words.len()).into()];
        let [panel, beneath] = area.layout(&Layout::vertical(rows));
        let inside = canvas.panel(&t!("trend-title"), false, panel).inner(MARGIN);
        if trend.is_ready() {
            chart::draw(canvas, trend, is_ascii, inside);
        } else {
            canvas.prose_in_middle(&t!("trend-working"), theme.quiet, inside);
        }
        if trend.pending > 0 {
            let pending = format!(" {} ", trend::pending(trend.pending));
            canvas.footnote(Line::styled(pending, theme.quiet.not_dim()), panel);
        }
        canvas.render(Text::from(words).centered(), beneath);
    }

    fn progress_words(&self, trend: &Trend, theme: &Theme, width: u16) -> Vec<Line<'static>> {
        let Some(verdict) = trend::verdict(trend) else { return Vec::new() };
        let mut lines = wrap(&verdict, theme.strong(), width);
        lines.extend(wrap(&trend::habit(trend), theme.plain, width));
        if let Some(lesson) = self.lesson() {
            let title = lessons::title(lesson);
            let offer = t!("review-lesson", number = lesson.number(), title = title);
            lines.extend(wrap(&offer, theme.accent, width));
        }
        lines
    }

    fn draw_panels(&self, canvas: &mut Canvas, set: &RuleSetStats, area: Rect) {
        /// The rows of the histogram, and its borders.
        const HISTOGRAM_HEIGHT: u16 = HISTOGRAM_ROWS as u16 + BORDERS;
        let theme = canvas.theme;
        let [panels, note, totals] = area.layout(&Layout::vertical([19, 1, 1]));
        let [left, right] = panels.layout(&Layout::horizontal([Constraint::Fill(1); 2]));
        let (record, title) = records::charted(set);
        let inside = canvas.panel(&t!("stats-record"), false, left).inner(MARGIN);
        let mut lines = table(set, &theme);
        if let Some(words) = records::trend(record) {
            lines.push(Line::default());
            lines.extend(wrap(&words, theme.quiet, inside.width));
        }
        canvas.render(Text::from(lines), inside);

        let rows = [HISTOGRAM_HEIGHT.into(), Constraint::Fill(1)];
        let [wins, times] = right.layout(&Layout::vertical(rows));
        let inside = canvas.panel(&title, false, wins).inner(MARGIN);
        canvas.render(Text::from(histogram(record, inside.width, &theme)), inside);

        let inside = canvas.panel(&t!("stats-best-times"), false, times).inner(MARGIN);
        canvas.render(Text::from_iter(trend::best_times(&set.best_times)), inside);

        if !set.trend.has_enough_rounds() {
            canvas.prose(&trend::promise(&set.trend), theme.accent, note);
        }
        canvas.prose(&phrases::sentences(records::totals(&self.stats)), theme.quiet, totals);
    }

    fn draw_column(&self, canvas: &mut Canvas, set: &RuleSetStats, area: Rect) {
        let theme = canvas.theme;
        let inside = canvas.panel("", false, area).inner(MARGIN);
        let (record, title) = records::charted(set);
        let mut lines = table(set, &theme);
        if !record.wins.is_empty() {
            lines.extend([Line::default(), Line::styled(title, theme.strong())]);
            lines.extend(histogram(record, inside.width, &theme));
        }
        if let Some(trend) = records::trend(record) {
            lines.extend(wrap(&trend, theme.plain, inside.width));
        }
        if !set.best_times.is_empty() {
            lines.extend([Line::default(), Line::styled(t!("stats-best-times"), theme.strong())]);
            lines.extend(trend::best_times(&set.best_times).into_iter().map(Line::from));
        }
        if !set.trend.has_enough_rounds() {
            lines.push(Line::default());
            lines.extend(wrap(&trend::promise(&set.trend), theme.accent, inside.width));
        }
        lines.push(Line::default());
        lines.extend(wrap(&records::totals(&self.stats).join("\n"), theme.quiet, inside.width));
        self.draw_scrolled(canvas, lines, inside, area);
    }
}

impl Screen for StatsScreen {
    fn update(&mut self, action: Action, context: &Context) -> Vec<Effect> {
        Vec::from_iter(self.take_action(action, context))
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let fits_panels = canvas.area.width >= FULL_SIZE.width
            && canvas.area.height >= FULL_SIZE.height + HEADING_AND_FOOTER;
        let title = t!("menu-stats");
        let status = self.status();
        let keys = self.keys(fits_panels);
        let Some(set) = self.stats.rule_sets.get(self.shown) else {
            self.draw_sections(canvas, Page { title, status, keys, ..Page::default() });
            return;
        };
        let is_chart_large = canvas.is_large() && self.trend_on_show().is_some();
        let body =
            if is_chart_large { canvas.area.inner(LARGE_MARGIN).as_size() } else { FULL_SIZE };
        let page = Page { status, keys, body, ..Page::game(title, Vec::new(), set.rules) };
        let area = page.draw(canvas);
        if let Some(trend) = self.trend_on_show() {
            self.draw_progress(canvas, trend, context.settings.is_ascii, area);
        } else if fits_panels {
            self.draw_panels(canvas, set, area);
        } else {
            self.draw_column(canvas, set, area);
        }
    }

    fn wanted_job(&self) -> Option<Job> {
        if self.batch.is_empty() {
            return None;
        }
        Some(Job::Assess(self.batch.clone()))
    }

    fn receive(&mut self, finding: Finding, _: &Context) -> Vec<Effect> {
        Vec::from_iter(self.take_finding(finding))
    }

    fn help(&self) -> Topic {
        Topic::Stats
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
