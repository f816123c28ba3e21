//! Which screen is up, and what lies over it.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::action::Action;
use super::canvas::{Canvas, Drawn};
use super::context::{Context, Effect, TerminalEffect};
use super::jobs::{Answer, Job};
use super::overlay::{self, Outcome, Overlay, Sheet};
use super::screens::{Go, Screen};
use super::theme::Theme;
use crate::play::Game;
use crate::settings::Colours;
use crate::text::t;

/// How long a notice stays. No key clears it, or a quick typist would never see it.
const TIME_TO_READ: Duration = Duration::from_secs(8);
const SMALLEST: Size = Size::new(44, 16);

pub struct App {
    screen: Screen,
    /// Where going back leads. Beneath them all is the menu.
    beneath: Vec<Screen>,
    pub context: Context,
    /// What the last frame turned out to hold.
    pub drawn: Drawn,
}

impl App {
    pub fn new(context: Context) -> Self {
        Self { screen: Screen::menu(), beneath: Vec::new(), context, drawn: Drawn::default() }
    }

    pub fn open(&mut self, screen: Screen) {
        (self.screen, self.beneath) = (screen, Vec::new());
    }

    pub fn open_over(&mut self, screen: Screen) {
        self.beneath.push(std::mem::replace(&mut self.screen, screen));
    }

    pub fn open_game(&mut self, game: Game) {
        self.open(Screen::game(game, &self.context));
    }

    /// A finished round opens in review, over the list that it was picked from.
    pub fn open_past(&mut self, game: Game) {
        match Screen::review(&game) {
            Some(review) => self.open_over(review),
            None => self.open_game(game),
        }
    }

    pub fn is_at_menu(&self) -> bool {
        matches!(self.screen, Screen::Menu(_))
    }

    pub fn update(&mut self, action: Action) {
        let context = &mut self.context;
        let action = match (action, &mut context.overlay) {
            (Action::Quit, _) => {
                // A round saves its time.
                self.screen.update(Action::Quit, context);
                return context.quit();
            }
            (Action::Suspend, _) => {
                return context.request(Effect::Terminal(TerminalEffect::Suspend));
            }
            // A key pressed blind could spend a turn.
            _ if self.drawn.too_small => return,
            (Action::Char('?'), Some(Overlay::Sheet(Sheet::Help(_), _))) => {
                return context.overlay = None;
            }
            (Action::Char('?'), _) => {
                return context.overlay = Some(Overlay::sheet(Sheet::Help(self.screen.help())));
            }
            (action, Some(overlay)) => match overlay.update(&action, self.drawn.scroll_limit) {
                Outcome::Stay => return,
                Outcome::Close => return context.overlay = None,
                Outcome::Yes(question) => {
                    context.overlay = None;
                    Action::Confirmed(question)
                }
            },
            (action, None) => action,
        };
        context.scroll_limit = self.drawn.scroll_limit;
        match self.screen.update(action, context) {
            Some(Go::To(next)) => self.screen = next,
            Some(Go::Over(next)) => self.open_over(next),
            Some(Go::Back) => self.screen = self.beneath.pop().unwrap_or_else(Screen::menu),
            None => {}
        }
    }

    pub fn wanted_job(&self) -> Option<Job> {
        self.screen.wanted_job(&self.context)
    }

    /// Drops the answer if its job is no longer wanted.
    pub fn receive(&mut self, job: &Job, answer: Answer) {
        if self.wanted_job().as_ref() == Some(job) {
            self.screen.receive(answer, &mut self.context);
        }
    }

    /// Whether the picture changes with time alone.
    pub fn is_moving(&self) -> bool {
        self.screen.is_moving(&self.context) || self.notice().is_some()
    }

    fn notice(&self) -> Option<&str> {
        let Context { trouble, trouble_since, now, .. } = &self.context;
        trouble.as_deref().filter(|_| *now < *trouble_since + TIME_TO_READ)
    }

    /// A summary that is on show must be free to select.
    pub fn wants_mouse(&self) -> bool {
        self.context.settings.has_mouse
            && !matches!(self.context.overlay, Some(Overlay::Sheet(Sheet::Share(_), _)))
    }

    pub fn draw(&self, buffer: &mut Buffer) -> Drawn {
        let settings = &self.context.settings;
        let theme =
            Theme::of(if self.context.bans_colour { Colours::None } else { settings.colours });
        let mut canvas = Canvas::new(buffer, theme, settings.is_ascii);
        let area = canvas.area;
        if area.width < SMALLEST.width || area.height < SMALLEST.height {
            let size = |width, height| format!("{width}×{height}");
            let needed = size(SMALLEST.width, SMALLEST.height);
            let text = t!("too-small", needed = needed, found = size(area.width, area.height));
            canvas.prose_in_middle(&text, theme.plain, area);
            canvas.drawn.too_small = true;
        } else {
            if !matches!(self.context.overlay, Some(Overlay::Sheet(..))) {
                self.screen.draw(&mut canvas, &self.context);
            }
            if let Some(overlay) = &self.context.overlay {
                overlay.draw(&mut canvas);
            }
            if let Some(trouble) = self.notice() {
                overlay::draw_notice(&mut canvas, trouble);
            }
        }
        canvas.finish()
    }
}
