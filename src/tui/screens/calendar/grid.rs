//! Draws a month in weeks, from Monday, with a mark for each day's result.

use jiff::civil::{Date, Weekday};
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::stats::{Calendar, DayResult};
use crate::text::{self, t};
use crate::tui::action::{Action, Target};
use crate::tui::canvas::{Canvas, cells, take_rows};
use crate::tui::theme::Theme;
use crate::tui::widgets::grid_lines;

const DAYS_A_WEEK: u16 = 7;
/// Room is kept for the longest month, so that nothing moves as the months turn.
const MOST_WEEKS: u16 = 6;
/// A smaller window has no room for lines between the days.
const LEAST_RULED_WINDOW: Size = Size::new(72, 23);

const WON: &str = "✓";
const LOST: &str = "×";
const BEGUN: &str = "…";
const UNPLAYED: &str = "·";
const LATE: &str = "*";
const ASSISTED: &str = "h";

/// How much room a day has.
#[derive(Clone, Copy, PartialEq, Eq)]
enum DaySize {
    /// The number and the mark touch, and no lines part the days.
    Tight,
    Ruled,
    /// The result is in words, under the number.
    Large,
}

/// The picked day's month, laid out for one window.
pub struct MonthGrid<'a> {
    calendar: &'a Calendar,
    room: DaySize,
}

/// How many days of its month come before `day`. A click names a day by this.
pub fn index(day: Date) -> usize {
    usize::from(day.day().unsigned_abs()) - 1
}

impl<'a> MonthGrid<'a> {
    pub fn fitting(calendar: &'a Calendar, canvas: &Canvas) -> Self {
        let window = canvas.area;
        let room = if canvas.is_large() {
            DaySize::Large
        } else if window.width >= LEAST_RULED_WINDOW.width
            && window.height >= LEAST_RULED_WINDOW.height
        {
            DaySize::Ruled
        } else {
            DaySize::Tight
        };
        Self { calendar, room }
    }

    fn day_size(&self) -> Size {
        match self.room {
            DaySize::Tight => Size::new(6, 1),
            DaySize::Ruled => Size::new(9, 1),
            DaySize::Large => Size::new(13, 2),
        }
    }

    /// The thickness of the lines between days.
    fn rule(&self) -> u16 {
        if self.room == DaySize::Tight { 0 } else { 1 }
    }

    /// The room for the days, with the names of the weekdays above them.
    pub fn size(&self) -> Size {
        let day = self.day_size();
        let rule = self.rule();
        let width = DAYS_A_WEEK * (day.width + rule) + rule;
        let height = 1 + MOST_WEEKS * (day.height + rule) + rule;
        Size::new(width, height)
    }

    /// Counts the grid's places before `day`, with the empty ones of the first week.
    fn slot(day: Date) -> u16 {
        let empty = day.first_of_month().weekday().to_monday_zero_offset();
        u16::from(empty.unsigned_abs()) + cells(index(day))
    }

    fn slot_area(&self, slot: u16, area: Rect) -> Rect {
        let day = self.day_size();
        let rule = self.rule();
        let x = area.x + rule + slot % DAYS_A_WEEK * (day.width + rule);
        let y = area.y + rule + slot / DAYS_A_WEEK * (day.height + rule);
        Rect::new(x, y, day.width, day.height)
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        self.draw_weekdays(canvas, take_rows(&mut area, 1));
        if self.room != DaySize::Tight {
            self.draw_rules(canvas, area);
        }
        for day in self.calendar.month() {
            self.draw_day(canvas, day, self.slot_area(Self::slot(day), area));
        }
    }

    fn draw_weekdays(&self, canvas: &mut Canvas, row: Rect) {
        for (slot, weekday) in (0..DAYS_A_WEEK).zip(Weekday::Monday.cycle_forward()) {
            let name = Span::styled(text::calendar::short_weekday(weekday), canvas.theme.quiet);
            let column = self.slot_area(slot, row);
            canvas.render(name, Rect { x: column.x + self.rule(), width: column.width, ..row });
        }
    }

    fn draw_rules(&self, canvas: &mut Canvas, area: Rect) {
        let weeks = 1 + Self::slot(self.calendar.picked().last_of_month()) / DAYS_A_WEEK;
        grid_lines::draw(
            canvas,
            area.as_position(),
            self.day_size(),
            Size::new(DAYS_A_WEEK, weeks),
        );
    }

    fn draw_day(&self, canvas: &mut Canvas, day: Date, area: Rect) {
        let theme = canvas.theme;
        let is_picked = day == self.calendar.picked();
        let lead = match self.room {
            DaySize::Tight => "",
            DaySize::Ruled | DaySize::Large if is_picked => "›",
            DaySize::Ruled | DaySize::Large => " ",
        };
        let number = format!("{lead}{:>2}", day.day());
        if day > self.calendar.today {
            canvas.render(Span::styled(number, theme.dim), area);
            return;
        }
        let number_style = if day == self.calendar.today { theme.accent } else { theme.plain };
        let number = Span::styled(number, number_style);
        self.draw_result(canvas, day, number, area);
        if is_picked {
            let selected = Style::reset().patch(theme.selected());
            canvas.buffer.set_style(area, selected);
        }
        canvas.on_click(area, Action::Click(Target::Row(index(day))));
    }

    fn draw_result(&self, canvas: &mut Canvas, day: Date, number: Span, mut area: Rect) {
        let result = self.calendar.result(day);
        let style = result_style(result, &canvas.theme);
        let late = if self.calendar.is_late(day) { LATE } else { "" };
        let assisted = if self.calendar.is_assisted(day) { ASSISTED } else { "" };
        let remarks = Span::styled(format!("{assisted}{late}"), canvas.theme.plain);
        let marked = Span::styled(mark(result), style);
        match self.room {
            DaySize::Tight => canvas.render(number + marked + remarks, area),
            DaySize::Ruled => canvas.render(number + Span::raw(" ") + marked + remarks, area),
            DaySize::Large => {
                canvas.render(number + Span::raw(" ") + remarks, take_rows(&mut area, 1));
                let words = match result {
                    DayResult::Unplayed => mark(result),
                    _ => format!(" {} ", text::calendar::result(result)),
                };
                canvas.centred(Span::styled(words, style), area);
            }
        }
    }

    pub fn legend_height(&self) -> u16 {
        if self.room == DaySize::Tight { 2 } else { 1 }
    }

    /// Explains the marks that this size of grid uses.
    pub fn draw_legend(&self, canvas: &mut Canvas, mut area: Rect) {
        let theme = canvas.theme;
        let entry = |result| {
            let meaning = format!(" {}", text::calendar::result(result));
            Span::styled(mark(result), result_style(result, &theme))
                + Span::styled(meaning, theme.quiet)
        };
        let mut entries = Vec::new();
        if self.room != DaySize::Large {
            let example = DayResult::Won { guesses: 5 };
            entries.extend([example, DayResult::Lost, DayResult::Begun].map(entry));
        }
        entries
            .push(Span::styled(format!("{ASSISTED} {}", t!("tag-assisted")), theme.quiet).into());
        entries.push(Span::styled(format!("{LATE} {}", t!("calendar-late")), theme.quiet).into());

        let entries_a_row = entries.len().div_ceil(self.legend_height().into());
        for row in entries.chunks(entries_a_row) {
            canvas.centred(side_by_side(row), take_rows(&mut area, 1));
        }
    }
}

fn side_by_side(entries: &[Line<'static>]) -> Line<'static> {
    let mut line = Line::default();
    for entry in entries {
        if !line.spans.is_empty() {
            line.push_span("   ");
        }
        line.extend(entry.spans.iter().cloned());
    }
    line
}

fn mark(result: DayResult) -> String {
    match result {
        DayResult::Unplayed => UNPLAYED.into(),
        DayResult::Begun => BEGUN.into(),
        DayResult::Won { guesses } => format!("{WON}{guesses}"),
        DayResult::Lost => LOST.into(),
    }
}

fn result_style(result: DayResult, theme: &Theme) -> Style {
    match result {
        DayResult::Unplayed => theme.dim,
        DayResult::Begun => theme.accent,
        DayResult::Won { .. } => theme.exact.reversed(),
        DayResult::Lost => theme.warning,
    }
}
