//! A month of dailies, from which one is played, reviewed or shared.

mod grid;

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use self::grid::MonthGrid;
use super::result;
use crate::modes::round::Game;
use crate::session::Start;
use crate::stats::{Calendar, DayResult};
use crate::text::{self, t};
use crate::tui::action::{Action, Target};
use crate::tui::canvas::{Canvas, middle, take_rows};
use crate::tui::context::Context;
use crate::tui::effect::{Effect, Route};
use crate::tui::page::{Key, Page};
use crate::tui::screen::Screen;
use crate::tui::screens::help::Topic;

/// The month's name and its two arrows take this many columns.
const MONTH_WIDTH: u16 = 24;
const ARROW_WIDTH: u16 = 3;
/// The month's name, the picked day and the legend take this many rows, with their gaps.
const HEIGHT_BESIDE_GRID: u16 = 7;

/// The calendar of dailies on the screen.
pub struct CalendarScreen {
    calendar: Calendar,
}

impl CalendarScreen {
    pub fn new(calendar: Calendar) -> Self {
        Self { calendar }
    }

    pub fn picked(&self) -> Date {
        self.calendar.picked()
    }

    /// The picked day's daily, if it is over.
    fn finished(&self) -> Option<&Game> {
        self.calendar.attempt(self.picked()).filter(|game| game.is_over())
    }

    fn pick_in_month(&mut self, index: usize) {
        let day = self.calendar.month().nth(index);
        self.calendar.pick(day.unwrap_or(self.picked()));
    }

    fn picked_place(&self) -> Route {
        match self.finished() {
            Some(game) => Route::review_of(game.clone()),
            None => Route::Game(Start::Daily(Some(self.picked()))),
        }
    }

    fn share(&self, context: &Context) -> Vec<Effect> {
        let Some(game) = self.finished() else { return Vec::new() };
        result::share_summary(game, context)
    }

    fn keys(&self) -> Vec<Key> {
        let enter = match self.calendar.result(self.picked()) {
            DayResult::Unplayed => t!("key-play"),
            DayResult::Begun => t!("key-resume"),
            DayResult::Won { .. } | DayResult::Lost => t!("key-review"),
        };
        let mut keys = vec![
            Key::new("←→↑↓", t!("key-day")).also("h j k l"),
            Key::new("PgUp PgDn", t!("key-month")),
            Key::extra("Home", t!("calendar-first-day")),
            Key::extra("End", t!("calendar-today")),
            Key::new("Enter", enter),
        ];
        if self.finished().is_some() {
            keys.push(Key::new("s", t!("key-share")));
        }
        keys.extend([Key::help(), Key::menu()]);
        keys
    }

    fn draw_month_name(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let row = middle(Rect { height: 1, ..area }, Size::new(MONTH_WIDTH, 1));
        canvas.centred(Span::styled(text::calendar::month(self.picked()), theme.strong()), row);

        let earlier = Rect { width: ARROW_WIDTH, ..row };
        canvas.centred(Span::styled("‹", theme.accent), earlier);
        canvas.on_click(earlier, Action::PageUp);
        if self.calendar.has_next_month() {
            let later = Rect { x: row.right() - ARROW_WIDTH, ..earlier };
            canvas.centred(Span::styled("›", theme.accent), later);
            canvas.on_click(later, Action::PageDown);
        }
    }
}

impl Screen for CalendarScreen {
    fn update(&mut self, action: Action, context: &Context) -> Vec<Effect> {
        match action.or_enter(Some(grid::index(self.picked()))) {
            Action::Escape | Action::Char('q') => return vec![Effect::GoBack],
            Action::Enter => return vec![Effect::GoOver(self.picked_place())],
            Action::Char('s') => return self.share(context),
            Action::Left | Action::Char('h') => self.calendar.move_by(-1.day()),
            Action::Right | Action::Char('l') => self.calendar.move_by(1.day()),
            Action::Up | Action::Char('k') => self.calendar.move_by(-1.week()),
            Action::Down | Action::Char('j') => self.calendar.move_by(1.week()),
            Action::PageUp => self.calendar.move_by(-1.month()),
            Action::PageDown => self.calendar.move_by(1.month()),
            Action::Home => self.calendar.pick(self.picked().first_of_month()),
            Action::End => self.calendar.pick(self.calendar.today),
            Action::Click(Target::Row(index)) => self.pick_in_month(index),
            _ => {}
        }
        Vec::new()
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let theme = canvas.theme;
        let grid = MonthGrid::fitting(&self.calendar, canvas);
        let size = grid.size();
        let page = Page {
            title: t!("calendar-title"),
            status: text::calendar::streak(self.calendar.streak),
            keys: self.keys(),
            body: Size::new(size.width, size.height + HEIGHT_BESIDE_GRID),
            ..Page::default()
        };
        let mut area = page.draw(canvas);
        let gap = if area.height >= size.height + HEIGHT_BESIDE_GRID { 1 } else { 0 };
        take_rows(&mut area, 1);
        self.draw_month_name(canvas, take_rows(&mut area, 1 + gap));
        grid.draw(canvas, take_rows(&mut area, size.height));
        let picked = text::calendar::day(&self.calendar, self.picked());
        let legend_height = grid.legend_height();
        let day_height = area.height.saturating_sub(legend_height + gap);
        canvas.prose(&picked, theme.strong(), take_rows(&mut area, day_height));
        grid.draw_legend(canvas, area);
    }

    fn help(&self) -> Topic {
        Topic::Calendar
    }

    fn route_to_refresh(&self) -> Option<Route> {
        Some(Route::Calendar(Some(self.picked())))
    }
}
