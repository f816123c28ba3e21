//! Which screen is up, and what lies over it.

use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::action::Action;
use super::canvas::{Canvas, Drawn};
use super::context::{Context, Effect, TerminalEffect};
use super::overlay::{Outcome, Overlay, Sheet};
use super::screens::Screen;
use super::theme::Theme;
use crate::play::Game;
use crate::text::t;

const SMALLEST: Size = Size::new(44, 16);

pub struct App {
    screen: Screen,
    pub context: Context,
    /// What the last frame turned out to hold.
    pub drawn: Drawn,
}

impl App {
    pub fn new(context: Context) -> Self {
        Self { screen: Screen::menu(), context, drawn: Drawn::default() }
    }

    pub fn open(&mut self, game: Game) {
        self.screen = Screen::game(game, &self.context);
    }

    pub fn update(&mut self, action: Action) {
        let context = &mut self.context;
        let action = match (action, &mut context.overlay) {
            (Action::Quit, _) => return context.quit(),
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
        if let Some(next) = self.screen.update(action, context) {
            self.screen = next;
        }
    }

    /// Whether the picture changes with time alone.
    pub fn is_moving(&self) -> bool {
        self.screen.is_moving(&self.context)
    }

    pub fn draw(&self, buffer: &mut Buffer, theme: Theme) -> Drawn {
        let mut canvas = Canvas::new(buffer, theme);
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
        }
        canvas.drawn
    }
}
