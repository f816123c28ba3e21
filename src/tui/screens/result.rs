//! The end of a round: the secret, and the history marked against it.

use std::time::Duration;

use bulls_and_cows::{Code, Status};
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use super::Screen;
use crate::play::{Game, Setup};
use crate::text::{phrases, t};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells, middle, take_rows};
use crate::tui::context::{Context, Effect};
use crate::tui::overlay::{Overlay, Sheet};
use crate::tui::page::{Key, Page, STANDARD_WIDTH};
use crate::tui::widgets::big_text::{self, big};
use crate::tui::widgets::confetti::{self, Confetti};
use crate::tui::widgets::history::{self, Digits, History};
use crate::tui::widgets::marks;

/// An Enter this soon after the last one is a bounce, and must not sweep the result away.
const BOUNCE: Duration = Duration::from_millis(400);
const BANNER_HEIGHT: u16 = big_text::HEIGHT + 6;

pub struct ResultScreen {
    game: Game,
    secret: Code,
    selected: Option<usize>,
    /// When the confetti was thrown, until a key skips it.
    thrown: Option<Duration>,
    last_enter: Duration,
}

impl ResultScreen {
    pub fn new(game: Game, secret: Code, context: &Context) -> Self {
        let thrown = (game.round.status() == Status::Won).then_some(context.now);
        Self { game, secret, selected: None, thrown, last_enter: context.now }
    }

    pub fn is_moving(&self, context: &Context) -> bool {
        self.confetti_age(context) < confetti::FLIGHT
    }

    fn confetti_age(&self, context: &Context) -> Duration {
        self.thrown.map_or(confetti::FLIGHT, |thrown| context.now - thrown)
    }

    pub fn update(&mut self, action: Action, context: &mut Context) -> Option<Screen> {
        self.thrown = None;
        let clues = self.game.round.clues();
        let play_again = Effect::NewRound(Setup::of(&self.game.round));
        match (action, self.selected) {
            (Action::Enter, Some(row)) => {
                let sheet = Sheet::Working { secret: self.secret, guess: clues[row].guess() };
                context.overlay = Some(Overlay::sheet(sheet));
            }
            (Action::Enter, None) if context.now < self.last_enter + BOUNCE => {
                self.last_enter = context.now
            }
            (Action::Enter | Action::Char('n'), _) => context.request(play_again),
            (Action::Escape, Some(_)) => self.selected = None,
            (Action::Escape | Action::Char('q'), _) => return Some(Screen::menu()),
            (action, Some(row)) => self.selected = Some(action.move_in_list(row, clues.len())?),
            (action, None) if action.is_up() => self.selected = clues.len().checked_sub(1),
            (action, None) if action.is_down() && !clues.is_empty() => self.selected = Some(0),
            _ => {}
        }
        None
    }

    fn keys(&self) -> Vec<Key> {
        if self.selected.is_some() {
            let (pick, working) = (t!("key-pick-row"), t!("key-working"));
            return vec![
                Key::new("↑↓", pick),
                Key::new("Enter", working),
                Key::help(),
                Key::back(),
            ];
        }
        let mut keys = vec![Key::new("Enter", t!("key-play-again"))];
        if !self.game.round.clues().is_empty() {
            keys.push(Key::new("↑", t!("key-explain")));
        }
        keys.extend([Key::help(), Key::menu()]);
        keys
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let round = &self.game.round;
        let history = History {
            title: t!("history-title"),
            rules: round.rules(),
            clues: round.clues(),
            rows: round.clues().len(),
            digits: Digits::Marked(self.secret),
            selected: self.selected,
        };
        let history_height = history::FRAME_HEIGHT + 1 + cells(history.rows.min(30));
        let page = Page {
            title: t!("title"),
            details: phrases::rule_parts(round.rules()),
            status: String::new(),
            keys: self.keys(),
            body: Size::new(STANDARD_WIDTH, BANNER_HEIGHT + history_height),
        };
        let mut area = page.draw(canvas);
        let banner_height =
            if area.height >= BANNER_HEIGHT + history_height.min(9) { BANNER_HEIGHT } else { 3 };
        self.draw_banner(canvas, context, take_rows(&mut area, banner_height));
        if history.rows > 0 {
            history.draw(
                canvas,
                middle(area, Size::new(history.full_width().max(56) + 4, area.height)),
            );
        }
    }

    fn draw_banner(&self, canvas: &mut Canvas, context: &Context, area: Rect) {
        let theme = canvas.theme;
        let round = &self.game.round;
        let won = round.status() == Status::Won;
        let style = if won { theme.exact } else { theme.plain };
        let verdict = Span::styled(phrases::verdict(round), style.bold());
        let time = phrases::duration(self.game.elapsed);
        let facts = Span::styled(t!("result-time", time = time), theme.dim);
        let secret = big(&[(&self.secret.to_string(), style)]);
        let is_big = area.height >= BANNER_HEIGHT && secret.width() <= area.width.into();

        if won {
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
            let digits = self.secret.digits();
            let mut line = marks::styled_digits(digits, vec![style.bold(); digits.len()], true);
            line.spans.insert(0, Span::styled(format!("{}  ", t!("label-secret")), theme.dim));
            canvas.centred(line, take_rows(&mut rows, 1));
        }
        canvas.centred(facts, rows);
    }
}
