//! The list of past rounds, newest first.

use bulls_and_cows::Status;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::Line;

use super::room::BORDERS;
use crate::stats::Summary;
use crate::text::{self, records, t};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells, first_visible};
use crate::tui::effect::{Effect, Place};
use crate::tui::page::{Key, Page, STANDARD_WIDTH};
use crate::tui::widgets::scrollbar;

/// A longer list scrolls, however high the window is.
const MOST_ROWS: usize = 30;
/// A narrower row gives the day on which a round began, but not the time.
const WIDTH_FOR_TIME: usize = 60;
const OUTCOME_WIDTH: usize = 11;

/// The list of past rounds, from which one is reviewed or resumed.
pub struct PastScreen {
    /// The newest comes first, and there is at least one.
    rounds: Vec<Summary>,
    selected: usize,
}

impl PastScreen {
    /// Takes the rounds oldest first. Without any there is no screen.
    pub fn new(mut rounds: Vec<Summary>) -> Option<Self> {
        if rounds.is_empty() {
            return None;
        }
        rounds.reverse();
        Some(Self { rounds, selected: 0 })
    }

    fn is_selected_unfinished(&self) -> bool {
        self.rounds[self.selected].outcome.status == Status::Playing
    }

    pub fn update(&mut self, action: Action) -> Option<Effect> {
        let action = action.or_enter(Some(self.selected));
        match action {
            Action::Escape | Action::Char('q') => Some(Effect::GoBack),
            Action::Enter => Some(self.open_selected()),
            _ => {
                self.selected = action.move_in_list(self.selected, self.rounds.len())?;
                None
            }
        }
    }

    /// A review leads back to this list. Playing on would outdate the list, so that replaces it.
    fn open_selected(&self) -> Effect {
        let place = Place::PastRound(self.rounds[self.selected].number);
        if self.is_selected_unfinished() { Effect::GoTo(place) } else { Effect::GoOver(place) }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let count = self.rounds.len();
        let number = self.selected + 1;
        let enter = if self.is_selected_unfinished() { t!("key-resume") } else { t!("key-review") };
        let page = Page {
            title: t!("past-title"),
            status: t!("stats-position", number = number, count = count),
            keys: vec![
                Key::new("↑↓", t!("key-choose")),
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
            draw_row(canvas, &self.rounds[row], row == self.selected, row_area);
        }
        scrollbar(canvas, first, count, list, area);
        canvas.clickable_rows(list, 1, first..count);
    }
}

fn draw_row(canvas: &mut Canvas, round: &Summary, is_selected: bool, area: Rect) {
    let theme = canvas.theme;
    let status_style = match round.outcome.status {
        Status::Won => theme.plain,
        Status::Playing => theme.accent,
        _ => theme.quiet,
    };
    let style = if is_selected { theme.selected() } else { status_style };
    let marker = if is_selected { "› " } else { "  " };
    let words = describe(round, usize::from(area.width).saturating_sub(text::width(marker)));
    canvas.render(Line::styled(format!("{marker}{words}"), style), area);
}

/// Says as much about a round as fits.
fn describe(round: &Summary, width: usize) -> String {
    let day_and_time = records::started(round);
    let day = day_and_time.split(' ').next().unwrap_or_default();
    let started = if width < WIDTH_FOR_TIME { day } else { &day_and_time };
    let outcome = text::padded(&records::outcome(round), OUTCOME_WIDTH);

    let mut parts = records::description(round).into_iter();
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
