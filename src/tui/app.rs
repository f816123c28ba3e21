//! Which screen is up, and what lies over it.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::action::Action;
use super::canvas::{Canvas, Drawn};
use super::context::Context;
use super::effect::{Effect, TerminalEffect};
use super::overlay::{self, Leaflet, Overlay, Response};
use super::screens::Screen;
use super::screens::duel::DuelScreen;
use super::theme::Theme;
use crate::modes::{Finding, Job, Receipt};
use crate::settings::Colours;
use crate::text::t;

/// How long a notice stays. No key clears it, or a quick typist would never see it.
const TIME_TO_READ: Duration = Duration::from_secs(8);
const SMALLEST: Size = Size::new(44, 16);

pub struct App {
    screen: Screen,
    /// Where going back leads. Beneath them all is the menu.
    beneath: Vec<Screen>,
    /// What is shown over the screen, and takes its keys.
    overlay: Option<Overlay>,
    /// With when it came.
    notice: Option<(String, Duration)>,
    pub context: Context,
    /// What the last frame turned out to hold.
    pub drawn: Drawn,
}

impl App {
    pub fn new(screen: Screen, context: Context) -> Self {
        Self {
            screen,
            beneath: Vec::new(),
            overlay: None,
            notice: None,
            context,
            drawn: Drawn::default(),
        }
    }

    pub fn open(&mut self, screen: Screen) {
        (self.screen, self.beneath) = (screen, Vec::new());
    }

    pub fn open_over(&mut self, screen: Screen) {
        self.beneath.push(std::mem::replace(&mut self.screen, screen));
    }

    pub fn go_back(&mut self, menu: impl FnOnce() -> Screen) {
        self.screen = self.beneath.pop().unwrap_or_else(menu);
    }

    pub fn show(&mut self, overlay: Overlay) {
        self.overlay = Some(overlay);
    }

    pub fn notify(&mut self, words: String) {
        self.notice = Some((words, self.context.now));
    }

    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        let action = match (action, self.overlay.take()) {
            (Action::Quit, _) => {
                // A game saves its time.
                let mut effects = self.screen.update(Action::Quit, &self.context);
                effects.push(Effect::QUIT);
                return effects;
            }
            (Action::Suspend, overlay) => {
                self.overlay = overlay;
                return vec![Effect::Terminal(TerminalEffect::Suspend)];
            }
            // A key pressed blind could spend a turn.
            (_, overlay) if self.drawn.too_small => {
                return Vec::from_iter(overlay.map(Effect::Show));
            }
            (Action::Char('?'), Some(Overlay::Leaflet(Leaflet::Help(_), _))) => return Vec::new(),
            (Action::Char('?'), _) => return vec![Effect::read(Leaflet::Help(self.screen.help()))],
            (action, Some(mut overlay)) => match overlay.update(&action, self.drawn.scroll_limit) {
                Response::Stay => return vec![Effect::Show(overlay)],
                Response::Close => return Vec::new(),
                Response::Yes(question) => Action::Confirmed(question),
            },
            (action, None) => action,
        };
        self.context.scroll_limit = self.drawn.scroll_limit;
        self.screen.update(action, &self.context)
    }

    /// The duel that is open, even under its review.
    pub fn duel(&mut self) -> Option<(&mut DuelScreen, &Context)> {
        let mut screens = self.beneath.iter_mut().chain([&mut self.screen]);
        Some((
            screens.find_map(
                |screen| if let Screen::Duel(duel) = screen { Some(duel) } else { None },
            )?,
            &self.context,
        ))
    }

    pub fn wanted_job(&self) -> Option<Job> {
        self.screen.wanted_job()
    }

    /// Drops the finding if its job is no longer wanted.
    pub fn receive(&mut self, job: &Job, finding: Finding) -> Vec<Effect> {
        let is_wanted = self.wanted_job().as_ref() == Some(job);
        if is_wanted { self.screen.receive(finding, &self.context) } else { Vec::new() }
    }

    pub fn adopt(&mut self, receipt: Receipt) {
        self.screen.adopt(receipt, &self.context);
    }

    /// Whether the picture changes with time alone.
    pub fn is_moving(&self) -> bool {
        self.screen.is_moving(&self.context) || self.notice().is_some()
    }

    fn notice(&self) -> Option<&str> {
        let (words, since) = self.notice.as_ref()?;
        (self.context.now < *since + TIME_TO_READ).then_some(words)
    }

    /// A summary that is on show must be free to select.
    pub fn wants_mouse(&self) -> bool {
        self.context.settings.has_mouse
            && !matches!(self.overlay, Some(Overlay::Leaflet(Leaflet::Share(_), _)))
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
            if !matches!(self.overlay, Some(Overlay::Leaflet(..))) {
                self.screen.draw(&mut canvas, &self.context);
            }
            if let Some(overlay) = &self.overlay {
                overlay.draw(&mut canvas);
            }
            if let Some(trouble) = self.notice() {
                overlay::draw_notice(&mut canvas, trouble);
            }
        }
        canvas.finish()
    }
}
