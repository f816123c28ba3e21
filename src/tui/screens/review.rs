//! The review: a row a guess, with a chart of the codes left and a word on the one picked.

use bulls_and_cows::Clue;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Row, Table};

use super::room::HEADING_AND_FOOTER;
use crate::lobby::Start;
use crate::modes::round::{Certainty, Game, Kind, Merit, ReviewPlay, Turn};
use crate::modes::{Finding, Job, Machine};
use crate::text::{phrases, review, t};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells, first_visible, take_rows, wrap};
use crate::tui::context::Context;
use crate::tui::effect::{Effect, Place};
use crate::tui::page::{Key, Page, STANDARD_WIDTH};
use crate::tui::theme::Theme;
use crate::tui::widgets::message::Message;
use crate::tui::widgets::{bar, scrollbar};

/// The review of a finished round, from any row of which the round can be tried again.
pub struct ReviewScreen {
    play: Box<ReviewPlay>,
    selected: usize,
    /// The page on show of the commentary on the selected guess.
    commentary_page: usize,
}

/// A column of the table. `Before` and `After` count the codes left.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ReviewColumn {
    Number,
    Guess,
    Score,
    Before,
    After,
    Chart,
    Best,
    Skill,
    Luck,
}

const COLUMNS: [ReviewColumn; 9] = {
    use ReviewColumn::*;
    [Number, Guess, Score, Before, After, Chart, Best, Skill, Luck]
};
/// The order in which columns go when room runs out. The commentary still tells most of them.
const SPARE: [ReviewColumn; 3] = [ReviewColumn::Before, ReviewColumn::Best, ReviewColumn::Score];
const NARROWEST_CHART: u16 = 10;
/// The width of the page in a large window.
const LARGE_WIDTH: u16 = 112;
/// From this size on, there is room for margins and for longer words.
const ROOMY: Size = Size::new(70, 18);
/// A longer table scrolls, however high the window is.
const MOST_ROWS: usize = 30;
/// The headline, the table's frame and headings, and the commentary take this many rows.
const HEIGHT_BESIDE_ROWS: u16 = 13;

impl ReviewScreen {
    pub fn new(game: &Game) -> Option<Self> {
        if game.board.clues().is_empty() {
            return None;
        }
        let play = Box::new(ReviewPlay::new(game)?);
        Some(Self { play, selected: 0, commentary_page: 0 })
    }

    fn clues(&self) -> &[Clue] {
        self.play.game.board.clues()
    }

    pub fn update(&mut self, action: Action) -> Option<Effect> {
        match action {
            Action::Escape | Action::Char('q') => return Some(Effect::GoBack),
            Action::Enter => {
                let practice = Start::game(self.play.game.practice(self.selected));
                return Some(Effect::GoOver(Place::Game(practice)));
            }
            Action::Char(' ') => self.commentary_page += 1,
            _ => {
                self.commentary_page = 0;
                self.selected = action.move_in_list(self.selected, self.clues().len())?;
            }
        }
        None
    }

    pub fn wanted_job(&self) -> Option<Job> {
        self.play.wanted_job()
    }

    pub fn receive(&mut self, finding: Finding, context: &Context) -> Vec<Effect> {
        Effect::saving(self.play.receive(finding, context.now))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let width = if canvas.is_large() { LARGE_WIDTH } else { STANDARD_WIDTH };
        let height = self.wanted_rows() * self.row_height(canvas) + HEIGHT_BESIDE_ROWS;
        let area = self.page(Size::new(width, height)).draw(canvas);
        let is_roomy = area.width >= ROOMY.width && area.height >= height.min(ROOMY.height);
        let gap = if is_roomy { 1 } else { 0 };

        let headline = self.headline(&canvas.theme, area.width, is_roomy);
        let [top, table, foot] = area.layout(&Layout::vertical([
            Constraint::Length(cells(headline.len()) + 2 * gap),
            Constraint::Fill(1),
            Constraint::Length(4 + gap),
        ]));
        canvas.render(Text::from(headline).centered(), top.inner(Margin::new(0, gap)));
        self.draw_table(canvas, table);
        self.draw_legend(canvas, table);
        if let Some(turn) = self.play.review.turns.get(self.selected) {
            let commentary = Message::Advice(review::commentary(turn));
            let room = foot.inner(Margin::new(2 * gap, 0));
            commentary.draw_in(canvas, self.commentary_page, room, table);
        }
    }

    fn page(&self, body: Size) -> Page {
        let game = &self.play.game;
        let keys = vec![
            Key::new("↑↓", t!("key-pick-row")),
            Key::new("Enter", t!("key-retry")),
            Key::help(),
            Key::back(),
        ];
        let grade = self.play.review.grade().map(review::grade).unwrap_or_default();
        let status = grade.trim_end_matches(['.', '。']).into();
        let frame = Page::game(t!("review-title"), phrases::tags(game), game.board.rules());
        Page { keys, body, status, ..frame }
    }

    /// Says how the round compares with the solver's, and when the secret was certain.
    fn headline(&self, theme: &Theme, width: u16, is_roomy: bool) -> Vec<Line<'static>> {
        let Some([solver, certainty]) = review::summary(&self.play.review) else {
            return vec![Line::styled(t!("thinking"), theme.accent), Line::default()];
        };
        let game = &self.play.game;
        let mut sentences = Vec::new();
        // One board does not tell who won a duel.
        if is_roomy && !matches!(game.kind, Kind::Duel { .. }) {
            sentences.push(phrases::verdict(&game.board));
        }
        sentences.push(solver);
        let mut lines = wrap(&phrases::sentences(sentences), theme.strong(), width);
        lines.extend(wrap(&certainty, theme.plain, width));
        lines
    }

    fn wanted_rows(&self) -> u16 {
        cells(self.clues().len().min(MOST_ROWS))
    }

    /// In a large window the rows stand apart, if they all still fit.
    fn row_height(&self, canvas: &Canvas) -> u16 {
        let spaced_height = 2 * self.wanted_rows() + HEIGHT_BESIDE_ROWS + HEADING_AND_FOOTER;
        if canvas.is_large() && spaced_height <= canvas.area.height { 2 } else { 1 }
    }

    fn draw_table(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let inside = canvas.panel("", false, area);
        let room = inside.inner(Margin::new(1, 0));
        let gap = self.column_gap(canvas, room.width);
        let columns = self.columns_that_fit(room.width, gap);
        let chart_width = room.width.saturating_sub(self.width_beside_chart(&columns, gap));
        let widths = columns.iter().map(|&column| match column {
            ReviewColumn::Chart => chart_width,
            _ => self.width(column),
        });

        let count = self.clues().len();
        let has_spare_row = usize::from(inside.height) > count + 1;
        let header_gap = if has_spare_row { 1 } else { 0 };
        let header = header(&columns, chart_width).style(theme.quiet).bottom_margin(header_gap);
        let mut view = inside;
        take_rows(&mut view, 1 + header_gap);

        let first = first_visible(self.selected, count, view.height.into());
        let row_height = self.row_height(canvas);
        let mut rows = Vec::new();
        for row in (first..count).take(view.height.into()) {
            let row_cells =
                columns.iter().map(|&column| self.cell(column, row, chart_width, &theme));
            rows.push(Row::new(row_cells).height(row_height));
        }
        canvas.render(Table::new(rows, widths).header(header).column_spacing(gap), room);
        scrollbar(canvas, first, count, view, area);
        canvas.clickable_rows(view, row_height, first..count);
    }

    /// Explains the marks, on the table's top border.
    fn draw_legend(&self, canvas: &mut Canvas, table: Rect) {
        let mut legend = t!("review-legend");
        let has_estimates = self.play.review.turns.iter().any(|turn| turn.is_estimate);
        if has_estimates && table.width >= ROOMY.width {
            legend = format!("{legend}  {}", t!("review-estimates"));
        }
        let line = Line::styled(format!(" {legend} "), canvas.theme.plain.not_dim());
        canvas.footnote(line, Rect { height: 1, ..table });
    }

    fn column_gap(&self, canvas: &Canvas, room: u16) -> u16 {
        let has_short_codes = self.play.game.board.rules().length() < 8;
        if canvas.is_large() {
            3
        } else if room >= ROOMY.width && has_short_codes {
            2
        } else {
            1
        }
    }

    fn columns_that_fit(&self, room: u16, gap: u16) -> Vec<ReviewColumn> {
        let mut columns = COLUMNS.to_vec();
        for spare in SPARE {
            if self.width_beside_chart(&columns, gap) + NARROWEST_CHART > room {
                columns.retain(|column| *column != spare);
            }
        }
        columns
    }

    fn width_beside_chart(&self, columns: &[ReviewColumn], gap: u16) -> u16 {
        let widths: u16 = columns.iter().map(|&column| self.width(column)).sum();
        widths + gap * cells(columns.len() - 1)
    }

    /// The width that a column needs. The chart needs none, and takes whatever is left.
    fn width(&self, column: ReviewColumn) -> u16 {
        let rules = self.play.game.board.rules();
        let widest_cell = match column {
            ReviewColumn::Chart => return 0,
            ReviewColumn::Number => {
                let digits = self.clues().len().to_string().len();
                // The marker of the selected row goes before the number.
                1 + digits.max(2)
            }
            ReviewColumn::Guess | ReviewColumn::Best => rules.length(),
            ReviewColumn::Score => format!("{}A0B", rules.length()).len(),
            ReviewColumn::Before | ReviewColumn::After => {
                phrases::count(rules.count()).len().min(7)
            }
            ReviewColumn::Skill => 6,
            ReviewColumn::Luck => 4,
        };
        cells(widest_cell.max(heading(column).width()))
    }

    /// A row that the solver has yet to review has only its number, guess and score.
    fn cell(
        &self,
        column: ReviewColumn,
        row: usize,
        chart_width: u16,
        theme: &Theme,
    ) -> Line<'static> {
        let clue = self.clues()[row];
        match (column, self.play.review.turns.get(row)) {
            (ReviewColumn::Number, _) => self.number_cell(row, theme),
            (ReviewColumn::Guess, _) => Line::styled(clue.guess().to_string(), theme.strong()),
            (ReviewColumn::Score, _) => Line::from(clue.score().to_string()),
            (ReviewColumn::After, None) => Line::styled("…", theme.quiet).right_aligned(),
            (_, None) => Line::default(),
            (ReviewColumn::Before, Some(turn)) => {
                Line::styled(phrases::short_count(turn.before), theme.quiet).right_aligned()
            }
            (ReviewColumn::After, Some(turn)) => {
                Line::from(phrases::short_count(turn.after)).right_aligned()
            }
            (ReviewColumn::Chart, Some(turn)) => self.chart_cell(row, turn, chart_width, theme),
            (ReviewColumn::Best, Some(turn)) => Line::styled(turn.best.to_string(), theme.quiet),
            (ReviewColumn::Skill, Some(turn)) => skill_cell(turn, theme),
            (ReviewColumn::Luck, Some(turn)) => {
                Line::styled(review::rating(turn.luck, turn), theme.plain).right_aligned()
            }
        }
    }

    fn number_cell(&self, row: usize, theme: &Theme) -> Line<'static> {
        let number = row + 1;
        if row == self.selected {
            Line::styled(format!("›{number:>2}"), theme.selected()).right_aligned()
        } else {
            Line::styled(number.to_string(), theme.quiet).right_aligned()
        }
    }

    /// A bar for the codes left, with a tick on the row that made the secret certain.
    fn chart_cell(&self, row: usize, turn: &Turn, width: u16, theme: &Theme) -> Line<'static> {
        let review = &self.play.review;
        let mut line = Line::from(Span::styled(bar(review.bar(turn.after), width), theme.accent));
        if review.certainty() == Certainty::AfterRow(row) {
            line.push_span(Span::styled(" ✓", theme.exact.bold()));
        }
        line
    }
}

fn skill_cell(turn: &Turn, theme: &Theme) -> Line<'static> {
    let (mark, style) = match turn.merit() {
        Some(Merit::Best) => ("★ ", theme.exact.bold()),
        Some(Merit::Costly) => ("! ", theme.warning),
        None => ("", theme.strong()),
    };
    let rating = review::rating(turn.skill, turn);
    Line::styled(format!("{mark}{rating:>3}"), style).right_aligned()
}

/// The row of headings. A chart that is too narrow for its heading goes without.
fn header(columns: &[ReviewColumn], chart_width: u16) -> Row<'static> {
    let mut headings = Vec::new();
    for &column in columns {
        let heading = heading(column);
        let is_too_wide = column == ReviewColumn::Chart && heading.width() > chart_width.into();
        headings.push(if is_too_wide { Line::default() } else { heading });
    }
    Row::new(headings)
}

fn heading(column: ReviewColumn) -> Line<'static> {
    match column {
        ReviewColumn::Number => Line::from("#").right_aligned(),
        ReviewColumn::Guess => Line::from(t!("column-guess")),
        ReviewColumn::Score => Line::from(t!("column-score")),
        ReviewColumn::Before => Line::from(t!("column-before")).right_aligned(),
        ReviewColumn::After => Line::from(t!("column-after")).right_aligned(),
        ReviewColumn::Chart => Line::from(t!("column-chart")),
        ReviewColumn::Best => Line::from(t!("column-best")),
        ReviewColumn::Skill => Line::from(t!("column-skill")).right_aligned(),
        ReviewColumn::Luck => Line::from(t!("column-luck")).right_aligned(),
    }
}
