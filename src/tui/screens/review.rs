//! The review: the verdict, what the round lost, a row a guess, and a word on the one picked.

use bulls_and_cows::Clue;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Row, Table};

use super::frame_sizes::HEADING_AND_FOOTER;
use crate::modes::lesson::Lesson;
use crate::modes::review::{Certainty, Turn};
use crate::modes::round::ReviewPlay;
use crate::modes::{Finding, Job, Machine};
use crate::session::Start;
use crate::text::{self, lessons, phrases, review, t, verdict};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells, first_visible, take_rows, wrap};
use crate::tui::context::Context;
use crate::tui::effect::{Effect, Route};
use crate::tui::page::{Key, Page, STANDARD_WIDTH};
use crate::tui::screen::Screen;
use crate::tui::screens::help::Topic;
use crate::tui::theme::Theme;
use crate::tui::widgets::message::Message;
use crate::tui::widgets::{bar, marks, scrollbar, split_chart};

/// The review of a finished round, from any row of which the round can be tried again.
pub struct ReviewScreen {
    play: Box<ReviewPlay>,
    /// The row that the player has moved to. Until then, the review chooses one.
    picked: Option<usize>,
    /// The page on show of the commentary on the selected guess.
    commentary_page: usize,
    /// Whether the picked guess's split takes the place of the table.
    is_showing_split: bool,
}

/// What stands above and below the table.
struct ReviewWords {
    top: Vec<Line<'static>>,
    commentary: Message,
    commentary_height: u16,
}

impl ReviewWords {
    fn height(&self) -> u16 {
        cells(self.top.len()) + self.commentary_height
    }
}

/// A column of the table. `Left` counts the codes left, and charts them in the room to spare.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ReviewColumn {
    Number,
    Guess,
    Score,
    Left,
    Lost,
    Luck,
}

const COLUMNS: [ReviewColumn; 6] = {
    use ReviewColumn::*;
    [Number, Guess, Score, Left, Lost, Luck]
};
/// The tick after a bar takes this many columns.
const TICK_WIDTH: u16 = 2;
/// The page grows with a large window up to this width.
const WIDEST: u16 = 180;
/// From this width on, the lesson and the figures stand above the table.
const ROOMY_WIDTH: u16 = 70;
/// In a large window, the words above and below the table may take this many rows.
const ROOM_FOR_WORDS: u16 = 13;
/// A longer table scrolls, however high the window is.
const MOST_ROWS: usize = 30;
/// The table's borders, its headings and the blank line under them take this many rows.
const TABLE_FRAME: u16 = 4;
/// However long the words are, the table keeps its borders, its headings and three guesses.
const LEAST_TABLE_HEIGHT: u16 = 6;
/// While the guesses are being judged, this many rows are kept for the verdict and the figures.
const USUAL_TOP_HEIGHT: u16 = 5;

impl ReviewScreen {
    /// The round must have a guess.
    pub fn new(play: Box<ReviewPlay>) -> Self {
        Self { play, picked: None, commentary_page: 0, is_showing_split: false }
    }

    fn clues(&self) -> &[Clue] {
        self.play.game.board.clues()
    }

    /// The review opens on the guess that its advice is about, or else on the one that cost most.
    fn selected(&self) -> usize {
        self.picked.or_else(|| self.play.review.main_row()).unwrap_or(0)
    }

    fn lesson(&self) -> Option<Lesson> {
        Lesson::advised_by(&self.play.review)
    }

    pub(super) fn take_action(&mut self, action: Action) -> Option<Effect> {
        match action {
            Action::Char('w') => {
                self.is_showing_split = !self.is_showing_split;
                self.commentary_page = 0;
            }
            Action::Escape | Action::Char('q') => return Some(Effect::GoBack),
            Action::Enter => {
                let practice = Start::game(self.play.game.practice(self.selected()));
                return Some(Effect::GoOver(Route::Game(practice)));
            }
            Action::Char('l') => {
                return Some(Effect::GoOver(Route::Game(Start::Lesson(self.lesson()?))));
            }
            Action::Char(' ') => {
                self.picked = Some(self.selected());
                self.commentary_page += 1;
            }
            _ => {
                self.picked = Some(action.move_in_list(self.selected(), self.clues().len())?);
                self.commentary_page = 0;
            }
        }
        None
    }

    /// Draws in a frame whose keys follow the review's own. `ending` says how the game ended.
    pub(super) fn draw_in(&self, canvas: &mut Canvas, frame: Page, ending: String) {
        if canvas.is_large() {
            return self.draw_large(canvas, frame, ending);
        }
        let width = STANDARD_WIDTH.min(canvas.area.width);
        if self.is_showing_split
            && let Some(turn) = self.play.review.turns.get(self.selected())
        {
            return self.draw_split(canvas, frame, turn, width);
        }
        let words = self.words(canvas, width, ending);
        let height = words.height() + self.table_height(canvas) + 2;
        let area = self.page(frame, Size::new(width, height), Some(t!("key-why"))).draw(canvas);
        self.draw_main(canvas, words, area);
    }

    /// A large window has the picked guess's split beside the table.
    fn draw_large(&self, canvas: &mut Canvas, frame: Page, ending: String) {
        let body = Size::new(WIDEST, canvas.area.height - 2 * HEADING_AND_FOOTER);
        let area = self.page(frame, body, None).draw(canvas);
        let side_width = area.width.saturating_sub(ROOMY_WIDTH).min(area.width / 2);
        let [main, side] =
            area.layout(&Layout::horizontal([Constraint::Fill(1), side_width.into()]));
        let words = self.words(canvas, main.width, ending);
        self.draw_main(canvas, words, main);
        let title = t!("turn", number = phrases::row_number(self.selected()));
        let inside = canvas.panel(&title, false, side).inner(Margin::new(1, 1));
        let Some(turn) = self.play.review.turns.get(self.selected()) else { return };
        let mut lines = split_chart::lines(turn, inside.width, &canvas.theme);
        let remarks = self.split_remarks(turn, inside.width, &canvas.theme);
        // The bars stand apart, as the table's rows do, if they all still fit.
        let bars = turn.split.parts.len();
        if cells(lines.len() + bars + remarks.len()) <= inside.height {
            for bar in lines.split_off(lines.len() - bars) {
                lines.extend([Line::default(), bar]);
            }
        }
        if cells(lines.len() + remarks.len()) <= inside.height {
            lines.extend(remarks);
        }
        canvas.render(Text::from(lines), inside);
    }

    /// What stands under a split, after a blank line.
    fn split_remarks(&self, turn: &Turn, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        let mut remarks = Vec::from_iter(review::few_codes(turn));
        if let Some(clues) = self.play.review.solver_game() {
            remarks.extend([review::solver_game(clues), review::solver_guesses(clues)]);
        }
        wrap(&format!("\n{}", phrases::sentences(remarks)), theme.plain, width)
    }

    /// What doesn't fit goes on further pages, and the remarks stay together.
    fn draw_split(&self, canvas: &mut Canvas, mut frame: Page, turn: &Turn, width: u16) {
        let width = width - 2;
        let mut lines = split_chart::lines(turn, width, &canvas.theme);
        let remarks = self.split_remarks(turn, width, &canvas.theme);
        let height = cells(lines.len() + remarks.len());
        if height + HEADING_AND_FOOTER > canvas.area.height {
            frame.keys.insert(0, Key::new("Space", t!("key-next")));
        }
        let area = self.page(frame, Size::new(width, height), Some(t!("key-table"))).draw(canvas);
        let page_height = usize::from(area.height.max(1));
        if lines.len() % page_height + remarks.len() > page_height {
            lines.resize(lines.len().next_multiple_of(page_height), Line::default());
        }
        lines.extend(remarks);
        let pages = Vec::from_iter(lines.chunks(page_height));
        canvas.render(Text::from(pages[self.commentary_page % pages.len()].to_vec()), area);
    }

    /// A narrow window has no room for the figures above the table, so they follow the commentary.
    fn words(&self, canvas: &mut Canvas, width: u16, ending: String) -> ReviewWords {
        let theme = canvas.theme;
        let review = &self.play.review;
        let mut top = self.verdict_lines(canvas, width - 2);
        let mut commentary = review.turns.get(self.selected()).map(review::commentary);
        if let Some(verdict) = review.verdict() {
            let mut figures = vec![ending, review::headline(&verdict.loss_and_luck)];
            figures.extend(review::yardstick(review));
            let figures = phrases::sentences(figures);
            if width >= ROOMY_WIDTH {
                top.extend(wrap(&figures, theme.quiet, width - 2));
            } else {
                commentary = commentary.map(|words| format!("{words}\n{figures}"));
            }
        }
        // The longest commentary sets the room for all, so that the table holds still.
        let height = |turn| Message::Quiet(review::commentary(turn)).height(canvas, width);
        let commentary_height = review.turns.iter().take(MOST_ROWS).map(height).max().unwrap_or(0);
        let commentary = Message::Quiet(commentary.unwrap_or_default());
        let commentary_height = commentary_height.max(commentary.height(canvas, width));
        ReviewWords { top, commentary, commentary_height }
    }

    /// The verdict and its lesson or, until there is one, the wait for it.
    fn verdict_lines(&self, canvas: &mut Canvas, width: u16) -> Vec<Line<'static>> {
        let theme = canvas.theme;
        let Some(sentence) = verdict::sentence(&self.play.review) else {
            let number = phrases::row_number(self.play.review.turns.len());
            let words = t!("wait-review", number = number, guesses = self.clues().len());
            let mut lines = vec![Line::styled(canvas.name_wait(&words), theme.accent)];
            lines.resize(USUAL_TOP_HEIGHT.into(), Line::default());
            return lines;
        };
        let mut lines = wrap(&sentence, theme.strong(), width);
        if let Some(lesson) = self.lesson()
            && width + 2 >= ROOMY_WIDTH
        {
            let title = lessons::title(lesson);
            let offer = t!("review-lesson", number = lesson.number(), title = title);
            lines.push(Line::styled(offer, theme.accent));
        }
        lines
    }

    /// The blank lines give way first, then the table's rows, and the commentary last.
    fn draw_main(&self, canvas: &mut Canvas, words: ReviewWords, mut area: Rect) {
        let wanted = self.table_height(canvas);
        let spare = area.height.saturating_sub(words.height());
        let table_height = spare.clamp(LEAST_TABLE_HEIGHT.min(wanted), wanted);
        let gaps = spare.saturating_sub(table_height);
        take_rows(&mut area, u16::from(gaps >= 1));
        let top = take_rows(&mut area, cells(words.top.len()));
        take_rows(&mut area, u16::from(gaps >= 2));
        let table = take_rows(&mut area, table_height);
        canvas.render(Text::from(words.top).centered(), top);
        canvas.on_click(top, Action::Char('l'));
        self.draw_table(canvas, table);
        words.commentary.draw_in(canvas, self.commentary_page, area, table);
    }

    fn table_height(&self, canvas: &Canvas) -> u16 {
        self.wanted_rows() * self.row_height(canvas) + TABLE_FRAME
    }

    /// `swap` names what `w` shows, where the table and the split take turns.
    fn page(&self, mut frame: Page, body: Size, swap: Option<String>) -> Page {
        let mut keys = vec![
            Key::rows(t!("key-pick-row")),
            Key::new("Enter", t!("key-retry")).explained(t!("help-key-retry")),
        ];
        if let Some(lesson) = self.lesson() {
            let key = Key::new("l", t!("key-open-lesson", number = lesson.number()));
            keys.push(if self.is_showing_split { key.off_footer() } else { key });
        }
        keys.extend(swap.map(|shown| Key::new("w", shown)));
        keys.push(Key::read_on());
        keys.append(&mut frame.keys);
        let grade = self.play.review.grade().map(|grade| t!("grade-short", grade = grade));
        Page { keys, body, status: grade.unwrap_or_default(), ..frame }
    }

    fn wanted_rows(&self) -> u16 {
        cells(self.clues().len().min(MOST_ROWS))
    }

    /// In a large window the rows stand apart, if they all still fit.
    fn row_height(&self, canvas: &Canvas) -> u16 {
        let spaced_height =
            2 * self.wanted_rows() + TABLE_FRAME + ROOM_FOR_WORDS + 2 * HEADING_AND_FOOTER;
        if canvas.is_large() && spaced_height <= canvas.area.height { 2 } else { 1 }
    }

    fn draw_table(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let inside = canvas.panel("", false, area);
        let room = inside.inner(Margin::new(1, 0));
        let gap = match room.width {
            70.. => 3,
            60.. => 2,
            _ => 1,
        };
        let mut columns = COLUMNS.to_vec();
        if self.least_width(&columns, gap) > room.width {
            columns.retain(|column| *column != ReviewColumn::Score);
        }
        let chart_width = room.width.saturating_sub(self.least_width(&columns, gap));
        let left_width = self.width(ReviewColumn::Left) + chart_width;
        let widths = columns.iter().map(|&column| match column {
            ReviewColumn::Left => left_width,
            _ => self.width(column),
        });

        let count = self.clues().len();
        let has_spare_row = usize::from(inside.height) > count + 1;
        let header_gap = if has_spare_row { 1 } else { 0 };
        let header = header(&columns, left_width).style(theme.quiet).bottom_margin(header_gap);
        let mut view = inside;
        take_rows(&mut view, 1 + header_gap);

        let first = first_visible(self.selected(), count, view.height.into());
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
        draw_legend(canvas, area);
    }

    /// The width of the table with no chart.
    fn least_width(&self, columns: &[ReviewColumn], gap: u16) -> u16 {
        let widths: u16 = columns.iter().map(|&column| self.width(column)).sum();
        widths + gap * cells(columns.len() - 1)
    }

    /// The width that a column needs. The chart needs none, and takes whatever is left.
    fn width(&self, column: ReviewColumn) -> u16 {
        let rules = self.play.game.board.rules();
        let widest_cell = match column {
            ReviewColumn::Number => {
                let digits = self.clues().len().to_string().len();
                // The marker of the selected row goes before the number.
                1 + digits.max(2)
            }
            ReviewColumn::Guess => rules.length(),
            ReviewColumn::Score => marks::score_width(rules.length()),
            ReviewColumn::Left => self.count_width(),
            ReviewColumn::Lost => "! ~0.0".len(),
            ReviewColumn::Luck => "~ +0.0".len(),
        };
        cells(widest_cell.max(heading(column).width()))
    }

    /// The width of the longest count of codes, which is shortened from a million on.
    fn count_width(&self) -> usize {
        phrases::count(self.play.game.board.rules().count()).len().min("999,999".len())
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
            (ReviewColumn::Score, _) => marks::score(clue.score(), theme),
            (ReviewColumn::Left, None) => Line::styled("…", theme.quiet),
            (_, None) => Line::default(),
            (ReviewColumn::Left, Some(turn)) => self.left_cell(row, turn, chart_width, theme),
            (ReviewColumn::Lost, Some(turn)) => {
                lost_cell(turn, self.play.review.is_mistake(row), theme)
            }
            (ReviewColumn::Luck, Some(turn)) => {
                Line::styled(review::luck_figure(&turn.loss_and_luck), theme.plain).right_aligned()
            }
        }
    }

    fn number_cell(&self, row: usize, theme: &Theme) -> Line<'static> {
        let number = row + 1;
        if row == self.selected() {
            Line::styled(format!("›{number:>2}"), theme.selected()).right_aligned()
        } else {
            Line::styled(number.to_string(), theme.quiet).right_aligned()
        }
    }

    /// The codes left and their bar, with a tick on the row that made the secret certain.
    fn left_cell(&self, row: usize, turn: &Turn, chart_width: u16, theme: &Theme) -> Line<'static> {
        let review = &self.play.review;
        let count = phrases::short_count(turn.after);
        let padding = " ".repeat(self.count_width().saturating_sub(text::width(&count)));
        let mut line = Line::from(format!("{padding}{count}"));
        let bar = bar(review.bar(turn.after), chart_width.saturating_sub(1 + TICK_WIDTH));
        if !bar.is_empty() {
            line.push_span(Span::styled(format!(" {bar}"), theme.accent));
        }
        if review.certainty() == Certainty::AfterRow(row) {
            line.push_span(Span::styled(" ✓", theme.exact.bold()));
        }
        line
    }
}

impl Screen for ReviewScreen {
    fn update(&mut self, action: Action, _: &Context) -> Vec<Effect> {
        Vec::from_iter(self.take_action(action))
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let game = &self.play.game;
        let mut page = Page::game(t!("review-title"), phrases::tags(game), game.board.rules());
        page.keys = vec![Key::help(), Key::back()];
        self.draw_in(canvas, page, phrases::verdict(&game.board));
    }

    fn wanted_job(&self) -> Option<Job> {
        self.play.wanted_job()
    }

    fn receive(&mut self, finding: Finding, context: &Context) -> Vec<Effect> {
        Effect::saving(self.play.receive(finding, context.now))
    }

    fn help(&self) -> Topic {
        Topic::Review
    }
}

fn lost_cell(turn: &Turn, is_mistake: bool, theme: &Theme) -> Line<'static> {
    let lost = review::lost_figure(&turn.loss_and_luck);
    let line = if is_mistake {
        Line::styled(format!("!{lost:>5}"), theme.warning)
    } else if turn.skill == 100 {
        Line::styled(format!("★{lost:>5}"), theme.exact.bold())
    } else {
        Line::styled(lost, theme.strong())
    };
    line.right_aligned()
}

/// Explains the marks, on the table's top border.
fn draw_legend(canvas: &mut Canvas, table: Rect) {
    let line = Line::styled(format!(" {} ", t!("review-legend")), canvas.theme.plain.not_dim());
    canvas.footnote(line, Rect { height: 1, ..table });
}

/// The row of headings. The codes left get their longer one if it fits.
fn header(columns: &[ReviewColumn], left_width: u16) -> Row<'static> {
    let longer = Line::from(t!("column-left"));
    let mut headings = Vec::new();
    for &column in columns {
        if column == ReviewColumn::Left && longer.width() <= left_width.into() {
            headings.push(longer.clone());
        } else {
            headings.push(heading(column));
        }
    }
    Row::new(headings)
}

fn heading(column: ReviewColumn) -> Line<'static> {
    match column {
        ReviewColumn::Number => Line::from("#").right_aligned(),
        ReviewColumn::Guess => Line::from(t!("column-guess")),
        ReviewColumn::Score => Line::from(t!("column-score")),
        ReviewColumn::Left => Line::from(t!("column-left-short")),
        ReviewColumn::Lost => Line::from(t!("column-lost")).right_aligned(),
        ReviewColumn::Luck => Line::from(t!("column-luck")).right_aligned(),
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use bulls_and_cows::{Board, Cancel, Rules};

    use super::*;
    use crate::modes::round::Game;
    use crate::setup::{Secret, Setup};

    #[test]
    fn a_row_picked_while_the_review_fills_in_stays_picked() {
        let code = |text| Rules::CLASSIC.parse(text).unwrap();
        let setup = Setup::of(&Board::new(Rules::CLASSIC));
        let mut game = Game::new(setup, Secret::Chosen(code("4528")));
        for guess in ["0139", "4567", "0193", "4528"] {
            game.play(code(guess)).unwrap();
        }
        for (action, row) in [(Action::Down, 1), (Action::Up, 0), (Action::Char('z'), 2)] {
            let mut screen = ReviewScreen::new(Box::new(ReviewPlay::new(&game).unwrap()));
            screen.take_action(action);
            while let Some(job) = screen.wanted_job() {
                screen.play.receive(job.run(&Cancel::default()).unwrap(), Duration::ZERO);
            }
            assert_eq!(screen.selected(), row);
        }
    }
}
