//! How any game ends: a verdict, the secret, and the history marked against it.

use std::time::Duration;

use bulls_and_cows::{Clue, Code};
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use super::Request;
use crate::text::t;
use crate::tui::action::{Action, Target};
use crate::tui::canvas::{Canvas, cells, middle, take_rows};
use crate::tui::context::Context;
use crate::tui::overlay::Leaflet;
use crate::tui::page::{Key, Page, STANDARD_WIDTH};
use crate::tui::widgets::big_text::{self, big};
use crate::tui::widgets::confetti::{self, Confetti};
use crate::tui::widgets::history::{Digits, History};
use crate::tui::widgets::marks;

/// An Enter this soon after the last one is a bounce, and must not sweep the result away.
pub const BOUNCE: Duration = Duration::from_millis(400);
const BANNER_HEIGHT: u16 = big_text::HEIGHT + 6;

pub struct Finale {
    secret: Code,
    is_win: bool,
    selected: Option<usize>,
    /// When the confetti was thrown, until a key skips it.
    thrown: Option<Duration>,
    last_enter: Duration,
}

/// The words of the banner.
pub struct Banner {
    pub verdict: String,
    pub facts: Vec<String>,
}

impl Finale {
    pub fn new(secret: Code, is_win: bool, context: &Context) -> Self {
        let thrown = (is_win && context.settings.animates).then_some(context.now);
        Self { secret, is_win, selected: None, thrown, last_enter: context.now }
    }

    pub fn is_moving(&self, context: &Context) -> bool {
        self.confetti_age(context) < confetti::FLIGHT
    }

    fn confetti_age(&self, context: &Context) -> Duration {
        self.thrown.map_or(confetti::FLIGHT, |thrown| context.now - thrown)
    }

    pub fn update(
        &mut self,
        action: &Action,
        clues: &[Clue],
        context: &Context,
    ) -> Option<Request> {
        self.thrown = None;
        match (&action.clone().or_enter(self.selected), self.selected) {
            (Action::Click(Target::Row(row)), _) => self.selected = Some(*row),
            (Action::Enter, Some(row)) => {
                let leaflet = Leaflet::Working { secret: self.secret, guess: clues[row].guess() };
                return Some(Request::Read(leaflet));
            }
            (Action::Enter, None) if context.now < self.last_enter + BOUNCE => {
                self.last_enter = context.now
            }
            (Action::Enter | Action::Char('n'), _) => return Some(Request::Again),
            (Action::Escape, Some(_)) => self.selected = None,
            (Action::Escape | Action::Char('q'), _) => return Some(Request::Leave),
            (action, Some(row)) => self.selected = Some(action.move_in_list(row, clues.len())?),
            (action, None) if action.is_up() => self.selected = clues.len().checked_sub(1),
            (action, None) if action.is_down() && !clues.is_empty() => self.selected = Some(0),
            _ => {}
        }
        None
    }

    /// The footer, with the screen's `own` keys in it. `again` names what Enter does.
    pub fn keys(&self, again: String, has_clues: bool, own: Vec<Key>, leave: Key) -> Vec<Key> {
        if self.selected.is_some() {
            let (pick, working) = (t!("key-pick-row"), t!("key-working"));
            return vec![
                Key::new("↑↓", pick),
                Key::new("Enter", working),
                Key::help(),
                Key::back(),
            ];
        }
        let mut keys = vec![Key::new("Enter", again)];
        keys.extend(own);
        keys.extend(has_clues.then(|| Key::new("↑", t!("key-explain"))));
        keys.extend([Key::help(), leave]);
        keys
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        context: &Context,
        page: Page,
        banner: Banner,
        history: History,
    ) {
        let history =
            History { digits: Digits::Marked(self.secret), selected: self.selected, ..history };
        let room = Size::new(canvas.area.width - 4, canvas.area.height - BANNER_HEIGHT - 2);
        let history = history.enlarged(canvas, room);
        let width = history.full_width().max(52) + 4;
        let history_height = history.full_height();
        let body = Size::new(STANDARD_WIDTH.max(width), BANNER_HEIGHT + history_height);
        let mut area = Page { body, ..page }.draw(canvas);
        let banner_height =
            if area.height >= BANNER_HEIGHT + history_height.min(9) { BANNER_HEIGHT } else { 3 };
        self.draw_banner(canvas, context, banner, take_rows(&mut area, banner_height));
        if history.rows > 0 {
            let size = Size::new(width, area.height);
            history.draw(canvas, middle(area, size));
        }
    }

    fn draw_banner(&self, canvas: &mut Canvas, context: &Context, banner: Banner, area: Rect) {
        let theme = canvas.theme;
        let style = if self.is_win { theme.exact } else { theme.plain };
        let verdict = Span::styled(banner.verdict, style.bold());
        let facts = Span::styled(banner.facts.join(" · "), theme.quiet);
        let secret = big(&[(&self.secret.to_string(), style)]);
        let is_big = area.height >= BANNER_HEIGHT && canvas.takes_big(&secret, area);

        if self.is_win {
            let clear_width = cells(verdict.width().max(facts.width()).max(secret.width())) + 4;
            canvas.render(Confetti { age: self.confetti_age(context), clear_width, theme }, area);
        }
        let mut rows =
            middle(area, Size::new(area.width, if is_big { BANNER_HEIGHT - 2 } else { 3 }));
        let gap = u16::from(is_big);
        canvas.centred(verdict, take_rows(&mut rows, 1 + gap));
        if is_big {
            canvas.render(secret, take_rows(&mut rows, big_text::HEIGHT + gap));
        } else {
            let mut line = marks::spaced(self.secret, style.bold());
            line.spans.insert(0, Span::styled(format!("{}  ", t!("label-secret")), theme.quiet));
            canvas.centred(line, take_rows(&mut rows, 1));
        }
        canvas.centred(facts, rows);
    }
}
