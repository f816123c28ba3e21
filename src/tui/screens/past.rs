//! The list of past rounds, newest first.

use bulls_and_cows::Status;
use ratatui::layout::{Margin, Size};
use ratatui::text::Line;

use crate::stats::Summary;
use crate::text::{self, records, t};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells, first_visible};
use crate::tui::effect::{Effect, Place};
use crate::tui::page::{Key, Page, STANDARD_WIDTH};
use crate::tui::widgets::scrollbar;

pub struct PastScreen {
    /// Oldest first.
    rounds: Vec<Summary>,
    selected: usize,
}

impl PastScreen {
    /// Only if there are rounds.
    pub fn new(rounds: Vec<Summary>) -> Option<Self> {
        (!rounds.is_empty()).then_some(Self { rounds, selected: 0 })
    }

    fn round(&self, row: usize) -> &Summary {
        &self.rounds[self.rounds.len() - 1 - row]
    }

    pub fn update(&mut self, action: Action) -> Option<Effect> {
        let action = action.or_enter(Some(self.selected));
        match action {
            Action::Escape | Action::Char('q') => return Some(Effect::GoBack),
            Action::Enter => {
                let round = self.round(self.selected);
                let go = if round.outcome.status == Status::Playing {
                    Effect::GoTo
                } else {
                    Effect::GoOver
                };
                return Some(go(Place::PastRound(round.number)));
            }
            _ => self.selected = action.move_in_list(self.selected, self.rounds.len())?,
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (theme, count, number) = (canvas.theme, self.rounds.len(), self.selected + 1);
        let open = if self.round(self.selected).outcome.status == Status::Playing {
            t!("key-resume")
        } else {
            t!("key-review")
        };
        let page = Page {
            title: t!("past-title"),
            status: t!("stats-position", number = number, count = count),
            keys: vec![
                Key::new("↑↓", t!("key-choose")),
                Key::new("Enter", open),
                Key::help(),
                Key::back(),
            ],
            body: Size::new(STANDARD_WIDTH, cells(count.min(30)) + 2),
            ..Page::default()
        };
        let area = page.draw(canvas);
        let list = canvas.panel("", false, area).inner(Margin::new(1, 0));
        let first = first_visible(self.selected, count, list.height.into());
        for (row, spot) in (first..count).zip(list.rows()) {
            let (marker, style) = match self.round(row).outcome.status {
                _ if row == self.selected => ('›', theme.selected()),
                Status::Won => (' ', theme.plain),
                Status::Playing => (' ', theme.accent),
                _ => (' ', theme.quiet),
            };
            let words = describe(self.round(row), usize::from(list.width).saturating_sub(2));
            canvas.render(Line::styled(format!("{marker} {words}"), style), spot);
        }
        scrollbar(canvas, first, count, list, area);
        canvas.clickable_rows(list, 1, first..count);
    }
}

/// As much about a round as fits.
fn describe(round: &Summary, width: usize) -> String {
    let started = records::started(round);
    let started = if width < 60 { started.split(' ').next().unwrap_or_default() } else { &started };
    let mut line = format!("{started}  {}", text::padded(&records::outcome(round), 11));
    for (index, part) in records::description(round).into_iter().enumerate() {
        let longer = format!("{line}{}{part}", if index == 0 { "" } else { " · " });
        if index > 0 && text::width(&longer) > width {
            break;
        }
        line = longer;
    }
    line
}
