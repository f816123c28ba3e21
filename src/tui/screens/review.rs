//! The review: a row a guess, with a chart of the codes left and a word on the one picked.

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Row, Table};

use crate::lobby::Start;
use crate::modes::round::{Certainty, Game, Kind, Merit, ReviewPlay, Turn};
use crate::modes::{Finding, Job, Machine};
use crate::text::{coaching, phrases, t};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells, first_visible, take_rows, wrap};
use crate::tui::context::Context;
use crate::tui::effect::{Effect, Place};
use crate::tui::page::{Key, Page, STANDARD_WIDTH};
use crate::tui::theme::Theme;
use crate::tui::widgets::message::Message;
use crate::tui::widgets::{bar, scrollbar};

pub struct ReviewScreen {
    play: Box<ReviewPlay>,
    selected: usize,
    /// Of the words on the picked guess.
    page: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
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

const COLUMNS: [Column; 9] = {
    use Column::*;
    [Number, Guess, Score, Before, After, Chart, Best, Skill, Luck]
};
/// The order in which columns go when room runs out. The commentary still tells most of them.
const SPARE: [Column; 3] = [Column::Before, Column::Best, Column::Score];
const NARROWEST_CHART: u16 = 10;
const LARGE_WIDTH: u16 = 112;

impl ReviewScreen {
    pub fn new(game: &Game) -> Option<Self> {
        let play = ReviewPlay::new(game).filter(|_| !game.board.clues().is_empty())?;
        Some(Self { play: Box::new(play), selected: 0, page: 0 })
    }

    pub fn update(&mut self, action: Action) -> Option<Effect> {
        match action {
            Action::Escape | Action::Char('q') => Some(Effect::GoBack),
            Action::Enter => Some(Effect::GoOver(Place::Game(Start::game(
                self.play.game.practice(self.selected),
            )))),
            Action::Char(' ') => {
                self.page += 1;
                None
            }
            _ => {
                self.page = 0;
                self.selected =
                    action.move_in_list(self.selected, self.play.game.board.clues().len())?;
                None
            }
        }
    }

    pub fn wanted_job(&self) -> Option<Job> {
        self.play.wanted_job()
    }

    pub fn receive(&mut self, finding: Finding, context: &Context) -> Vec<Effect> {
        Effect::saving(self.play.receive(finding, context.now))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (theme, board) = (canvas.theme, &self.play.game.board);
        let keys = vec![
            Key::new("↑↓", t!("key-pick-row")),
            Key::new("Enter", t!("key-retry")),
            Key::help(),
            Key::back(),
        ];
        let width = if canvas.is_large() { LARGE_WIDTH } else { STANDARD_WIDTH };
        let body =
            Size::new(width, cells(board.clues().len().min(30)) * self.row_height(canvas) + 13);
        let page = Page::game(t!("review-title"), phrases::tags(&self.play.game), board.rules());
        let status = self.play.review.grade().map(coaching::grade).unwrap_or_default();
        let status = status.trim_end_matches(['.', '。']).into();
        let area = Page { keys, body, status, ..page }.draw(canvas);
        let is_roomy = area.width >= 70 && area.height >= body.height.min(18);
        let headline = match coaching::summary(&self.play.review) {
            Some([solver, certainty]) => {
                let is_own = self.play.game.kind != Kind::Duel;
                let verdict = (is_roomy && is_own).then(|| phrases::verdict(board));
                let comparison = phrases::sentences(verdict.into_iter().chain([solver]));
                [
                    wrap(&comparison, theme.strong(), area.width),
                    wrap(&certainty, theme.plain, area.width),
                ]
                .concat()
            }
            None => vec![Line::styled(t!("thinking"), theme.accent), Line::default()],
        };
        let gap = u16::from(is_roomy);
        let [top, table, foot] = area.layout(&Layout::vertical([
            Constraint::Length(cells(headline.len()) + 2 * gap),
            Constraint::Fill(1),
            Constraint::Length(if is_roomy { 5 } else { 4 }),
        ]));
        canvas.render(Text::from(headline).centered(), top.inner(Margin::new(0, gap)));
        self.draw_table(canvas, table);
        if let Some(turn) = self.play.review.turns.get(self.selected) {
            let margin = Margin::new(if is_roomy { 2 } else { 0 }, 0);
            Message::Advice(coaching::commentary(turn)).draw_in(
                canvas,
                self.page,
                foot.inner(margin),
                table,
            );
        }
    }

    /// Rows stand apart if they all still fit.
    fn row_height(&self, canvas: &Canvas) -> u16 {
        let rows = cells(self.play.game.board.clues().len().min(30));
        1 + u16::from(canvas.is_large() && 2 * rows + 15 <= canvas.area.height)
    }

    fn draw_table(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let inside = canvas.panel("", false, area);
        let room = inside.inner(Margin::new(1, 0));
        let pitch = self.row_height(canvas);
        let gap = if canvas.is_large() {
            3
        } else if room.width >= 70 && self.play.game.board.rules().length() < 8 {
            2
        } else {
            1
        };
        let spent =
            |columns: &[Column]| columns.iter().map(|c| self.width(*c) + gap).sum::<u16>() - gap;
        let mut columns = COLUMNS.to_vec();
        for spare in SPARE {
            if spent(&columns) + NARROWEST_CHART > room.width {
                columns.retain(|column| *column != spare);
            }
        }
        let chart_width = room.width.saturating_sub(spent(&columns));

        let rows = self.play.game.board.clues().len();
        let is_airy = usize::from(inside.height) >= rows + 2;
        let mut view = inside;
        take_rows(&mut view, 1 + u16::from(is_airy));
        let first = first_visible(self.selected, rows, view.height.into());
        let row = |row| {
            Row::new(columns.iter().map(|column| self.cell(*column, row, chart_width, &theme)))
                .height(pitch)
        };
        let widths = columns.iter().map(|&column| match column {
            Column::Chart => chart_width,
            _ => self.width(column),
        });
        let headings = columns.iter().map(|&column| match heading(column) {
            line if column == Column::Chart && line.width() > chart_width.into() => Line::default(),
            line => line,
        });
        let header = Row::new(headings).style(theme.quiet).bottom_margin(is_airy.into());
        let table = Table::new((first..rows).take(view.height.into()).map(row), widths);
        canvas.render(table.header(header).column_spacing(gap), room);
        scrollbar(canvas, first, rows, view, area);
        canvas.clickable_rows(view, pitch, first..rows);
        let has_estimates = self.play.review.turns.iter().any(|turn| turn.is_estimate);
        let estimates =
            (has_estimates && area.width >= 70).then(|| format!("  {}", t!("review-estimates")));
        let legend = format!(" {}{} ", t!("review-legend"), estimates.unwrap_or_default());
        canvas.footnote(Line::styled(legend, theme.plain.not_dim()), Rect { height: 1, ..area });
    }

    /// The chart takes whatever is left.
    fn width(&self, column: Column) -> u16 {
        let rules = self.play.game.board.rules();
        cells(
            match column {
                Column::Chart => return 0,
                Column::Number => self.play.game.board.clues().len().max(10).to_string().len() + 1,
                Column::Guess | Column::Best => rules.length(),
                Column::Score => 4 + usize::from(rules.length() == 10),
                Column::Before | Column::After => phrases::count(rules.count()).len().min(7),
                Column::Skill => 6,
                Column::Luck => 4,
            }
            .max(heading(column).width()),
        )
    }

    fn cell(&self, column: Column, row: usize, chart_width: u16, theme: &Theme) -> Line<'static> {
        let clue = self.play.game.board.clues()[row];
        let rating = |value: u8, turn: &Turn, style| {
            Line::styled(coaching::rating(value, turn), style).right_aligned()
        };
        match (column, self.play.review.turns.get(row)) {
            (Column::Number, _) if row == self.selected => {
                Line::styled(format!("›{:>2}", row + 1), theme.selected()).right_aligned()
            }
            (Column::Number, _) => Line::styled((row + 1).to_string(), theme.quiet).right_aligned(),
            (Column::Guess, _) => Line::styled(clue.guess().to_string(), theme.strong()),
            (Column::Score, _) => Line::from(clue.score().to_string()),
            (Column::After, None) => Line::styled("…", theme.quiet).right_aligned(),
            (_, None) => Line::default(),
            (Column::Before, Some(turn)) => {
                Line::styled(phrases::short_count(turn.before), theme.quiet).right_aligned()
            }
            (Column::After, Some(turn)) => {
                Line::from(phrases::short_count(turn.after)).right_aligned()
            }
            (Column::Chart, Some(turn)) => {
                let mut line = Line::from(Span::styled(
                    bar(self.play.review.bar(turn.after), chart_width),
                    theme.accent,
                ));
                if self.play.review.certainty() == Certainty::AfterRow(row) {
                    line.push_span(Span::styled(" ✓", theme.exact.bold()));
                }
                line
            }
            (Column::Best, Some(turn)) => Line::styled(turn.best.to_string(), theme.quiet),
            (Column::Skill, Some(turn)) => {
                let (mark, style) = match turn.merit() {
                    Some(Merit::Best) => ("★ ", theme.exact.bold()),
                    Some(Merit::Costly) => ("! ", theme.warning),
                    None => ("", theme.strong()),
                };
                Line::styled(format!("{mark}{:>3}", coaching::rating(turn.skill, turn)), style)
                    .right_aligned()
            }
            (Column::Luck, Some(turn)) => rating(turn.luck, turn, theme.plain),
        }
    }
}

fn heading(column: Column) -> Line<'static> {
    match column {
        Column::Number => Line::from("#").right_aligned(),
        Column::Guess => Line::from(t!("column-guess")),
        Column::Score => Line::from(t!("column-score")),
        Column::Before => Line::from(t!("column-before")).right_aligned(),
        Column::After => Line::from(t!("column-after")).right_aligned(),
        Column::Chart => Line::from(t!("column-chart")),
        Column::Best => Line::from(t!("column-best")),
        Column::Skill => Line::from(t!("column-skill")).right_aligned(),
        Column::Luck => Line::from(t!("column-luck")).right_aligned(),
    }
}
