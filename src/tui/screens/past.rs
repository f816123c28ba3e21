//! The list of past games, newest first.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::frame_sizes::BORDERS;
use crate::session::Start;
use crate::stats::PastGame;
use crate::text::{self, past, t};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells, first_visible};
use crate::tui::context::Context;
use crate::tui::effect::{Effect, Route};
use crate::tui::page::{Key, Page, STANDARD_WIDTH};
use crate::tui::screen::Screen;
use crate::tui::screens::help::Topic;
use crate::tui::theme::Theme;
use crate::tui::widgets::scrollbar;

/// A longer list scrolls, however high the window is.
const MOST_ROWS: usize = 30;
/// A narrower row gives the day on which a game began, but not the time.
const WIDTH_FOR_TIME: usize = 60;
/// A row this wide has room for the grade as well as the time.
const WIDTH_FOR_GRADE: usize = 72;
const OUTCOME_WIDTH: usize = 11;

/// The list of past games, from which one is reviewed, resumed or tried again.
pub struct PastScreen {
    /// The newest comes first, and there is at least one.
    games: Vec<PastGame>,
    selected: usize,
}

impl PastScreen {
    /// Takes the games oldest first. Without any there is no screen.
    pub fn new(mut games: Vec<PastGame>) -> Option<Self> {
        if games.is_empty() {
            return None;
        }
        games.reverse();
        Some(Self { games, selected: 0 })
    }

    /// What Enter does with the selected game.
    fn enter_meaning(&self) -> String {
        let game = &self.games[self.selected];
        if game.can_be_resumed() {
            return t!("key-resume");
        }
        if game.can_be_retried() { t!("key-try-again") } else { t!("key-review") }
    }

    fn take_action(&mut self, action: Action) -> Option<Effect> {
        let action = action.or_enter(Some(self.selected));
        match action {
            Action::Escape | Action::Char('q') => Some(Effect::GoBack),
            Action::Enter => Some(self.open_selected()),
            _ => {
                self.selected = action.move_in_list(self.selected, self.games.len())?;
                None
            }
        }
    }

    /// A review leads back to this list. Playing on would outdate the list, so that replaces it.
    fn open_selected(&self) -> Effect {
        let game = &self.games[self.selected];
        if game.can_be_resumed() {
            return Effect::start(Start::Resume(Some(game.label())));
        }
        match game {
            PastGame::Puzzle(puzzle) if game.can_be_retried() => {
                Effect::start(Start::PuzzleAgain(puzzle.number))
            }
            PastGame::Round(round) => Effect::GoOver(Route::PastRound(round.number)),
            PastGame::Duel(duel) => Effect::GoOver(Route::PastDuel(duel.number)),
            PastGame::Puzzle(puzzle) => Effect::GoOver(Route::PastPuzzle(puzzle.number)),
        }
    }
}

impl Screen for PastScreen {
    fn update(&mut self, action: Action, _: &Context) -> Vec<Effect> {
        Vec::from_iter(self.take_action(action))
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let count = self.games.len();
        let number = self.selected + 1;
        let enter = self.enter_meaning();
        let page = Page {
            title: t!("past-title"),
            status: t!("stats-position", number = number, count = count),
            keys: vec![
                Key::rows(t!("key-choose")),
                Key::new("Enter", enter),
                Key::help(),
                Key::back(),
            ],
            body: Size::new(STANDARD_WIDTH, cells(count.min(MOST_ROWS)) + BORDERS),
            ..Page::default()
        };
        let area = page.draw(canvas);
        let list = canvas.panel("", false, area).inner(Margin::new(1, 0));
        let first = first_visible(self.selected, count, list.height.into());
        for (row, row_area) in (first..count).zip(list.rows()) {
            draw_row(canvas, &self.games[row], row == self.selected, row_area);
        }
        scrollbar(canvas, first, count, list, area);
        canvas.clickable_rows(list, 1, first..count);
    }

    fn help(&self) -> Topic {
        Topic::Stats
    }
}

fn draw_row(canvas: &mut Canvas, game: &PastGame, is_selected: bool, area: Rect) {
    let theme = canvas.theme;
    let style = if is_selected { theme.selected() } else { outcome_style(game, &theme) };
    let marker = if is_selected { "› " } else { "  " };
    let mut room = usize::from(area.width).saturating_sub(text::width(marker));
    // In a narrow window, the kind of game matters more than its grade.
    let mut grade = String::new();
    if room >= WIDTH_FOR_GRADE {
        grade = past::grade(game).map(|grade| format!(" {grade} ")).unwrap_or_default();
        room -= text::width(&grade);
    }
    canvas.render(Line::styled(format!("{marker}{}", describe(game, room)), style), area);
    canvas.render(Line::styled(grade, style).right_aligned(), area);
}

fn outcome_style(game: &PastGame, theme: &Theme) -> Style {
    if game.can_be_resumed() { theme.accent } else { theme.plain }
}

/// Says as much about a game as fits.
fn describe(game: &PastGame, width: usize) -> String {
    let day_and_time = past::started(game);
    let day = day_and_time.split(' ').next().unwrap_or_default();
    let started = if width < WIDTH_FOR_TIME { day } else { &day_and_time };
    let outcome = text::padded(&past::outcome(game), OUTCOME_WIDTH);

    let mut parts = past::description(game).into_iter();
    let first_part = parts.next().unwrap_or_default();
    let mut line = format!("{started}  {outcome}{first_part}");
    for part in parts {
        let longer = format!("{line} · {part}");
        if text::width(&longer) > width {
            break;
        }
        line = longer;
    }
    line
}
