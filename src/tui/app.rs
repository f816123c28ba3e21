//! Which screen is up, and what lies over it.

use std::any::Any;
use std::time::Duration;

use crossterm::event::{Event as Input, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::action::Action;
use super::canvas::{Canvas, Drawn};
use super::context::Context;
use super::effect::{Effect, Route, TerminalEffect};
use super::overlay::{self, HelpSheet, Overlay, Response, TextPopup};
use super::screen::Screen;
use super::screens::DuelScreen;
use super::screens::help::Topic;
use super::theme::Theme;
use super::unmarked_paste::TextUse;
use super::wait::Wait;
use crate::modes::duel::DuelPlay;
use crate::modes::duel::message::DuelMessage;
use crate::modes::{Finding, Job, Receipt};
use crate::net::LinkEvent;
use crate::settings::Colours;
use crate::text::t;

/// How long a notice stays. No key clears it, or a quick typist would never see it.
const TIME_TO_READ: Duration = Duration::from_secs(8);
const SMALLEST: Size = Size::new(44, 16);

/// Words that lie over any screen for a while.
struct Toast {
    words: String,
    since: Duration,
}

/// The whole full-screen game, without a terminal: actions go in, and effects and frames come out.
pub struct App {
    screen: Box<dyn Screen>,
    /// Where going back leads. Beneath them all is the menu.
    beneath: Vec<Box<dyn Screen>>,
    /// What is shown over the screen, and takes its keys.
    overlay: Option<Overlay>,
    /// The help lies over both, and tells of the upper one.
    help: Option<HelpSheet>,
    notice: Option<Toast>,
    wait: Wait,
    pub context: Context,
    /// What the last frame turned out to hold.
    pub drawn: Drawn,
}

impl App {
    pub fn new(screen: Box<dyn Screen>, context: Context) -> Self {
        Self {
            screen,
            beneath: Vec::new(),
            overlay: None,
            help: None,
            notice: None,
            wait: Wait::AtRest,
            context,
            drawn: Drawn::default(),
        }
    }

    pub fn open(&mut self, screen: Box<dyn Screen>) {
        self.screen = screen;
        self.beneath.clear();
    }

    pub fn open_over(&mut self, screen: Box<dyn Screen>) {
        self.beneath.push(std::mem::replace(&mut self.screen, screen));
    }

    /// Unlike `open`, this keeps the screens beneath.
    pub fn replace(&mut self, screen: Box<dyn Screen>) {
        self.screen = screen;
    }

    pub fn route_to_refresh(&self) -> Option<Route> {
        self.screen.route_to_refresh()
    }

    /// The open screen of this kind, whether it is on top or lies beneath.
    pub fn find<S: Screen>(&mut self) -> Option<&mut S> {
        find(&mut self.beneath, &mut self.screen)
    }

    pub fn has_screen_beneath(&self) -> bool {
        !self.beneath.is_empty()
    }

    pub fn go_back(&mut self, menu: impl FnOnce() -> Box<dyn Screen>) {
        self.screen = self.beneath.pop().unwrap_or_else(menu);
    }

    pub fn show(&mut self, overlay: Overlay) {
        self.overlay = Some(overlay);
    }

    /// Closes a question that events have overtaken, so that it doesn't hide them.
    pub fn close_stale_question(&mut self) {
        if let Some(Overlay::Question(question)) = self.overlay
            && !self.screen.still_asks(question)
        {
            self.overlay = None;
        }
    }

    pub fn notify(&mut self, words: String) {
        self.notice = Some(Toast { words, since: self.context.now });
    }

    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        if action == Action::Quit {
            return self.quit();
        }
        if action == Action::Suspend {
            return vec![Effect::Terminal(TerminalEffect::Suspend)];
        }
        // A key pressed blind could spend a turn.
        if self.drawn.too_small {
            return Vec::new();
        }
        if action == Action::Char('?') {
            self.toggle_help();
            return Vec::new();
        }
        if let Some(help) = self.help {
            self.help = help.after(&action, self.drawn.scroll_limit);
            return Vec::new();
        }
        match self.overlay.take() {
            // The question may have been opened by the first letter of an unmarked paste.
            Some(Overlay::Question(_)) if matches!(action, Action::Paste(_)) => {
                self.update_screen(action)
            }
            Some(overlay) => self.update_overlay(overlay, &action),
            None => self.update_screen(action),
        }
    }

    fn quit(&mut self) -> Vec<Effect> {
        self.overlay = None;
        // A game saves its time.
        let mut effects = self.screen.update(Action::Quit, &self.context);
        effects.push(Effect::QUIT);
        effects
    }

    fn toggle_help(&mut self) {
        self.help = match self.help {
            Some(_) => None,
            None => Some(HelpSheet::default()),
        };
    }

    fn update_overlay(&mut self, mut overlay: Overlay, action: &Action) -> Vec<Effect> {
        match overlay.update(action, self.drawn.scroll_limit) {
            Response::Stay => vec![Effect::Show(overlay)],
            Response::Close => Vec::new(),
            Response::Yes(question) => self.update_screen(Action::Confirmed(question)),
        }
    }

    fn update_screen(&mut self, action: Action) -> Vec<Effect> {
        self.context.scroll_limit = self.drawn.scroll_limit;
        self.screen.update(action, &self.context)
    }

    /// What an event of the terminal asks for, on the screen as it was last drawn.
    pub fn action(&self, input: Input) -> Option<Action> {
        let MouseEvent { kind, column, row, .. } = match input {
            Input::Key(key) => return Action::from_key(key),
            Input::Paste(text) => return Some(Action::Paste(text)),
            Input::Mouse(mouse) => mouse,
            _ => return None,
        };
        match kind {
            MouseEventKind::ScrollUp => Some(Action::Up),
            MouseEventKind::ScrollDown => Some(Action::Down),
            MouseEventKind::Down(MouseButton::Left) => self.drawn.action_at((column, row).into()),
            _ => None,
        }
    }

    fn is_screen_covered(&self) -> bool {
        self.help.is_some() || self.overlay.is_some()
    }

    pub fn text_use(&self) -> TextUse {
        if self.is_screen_covered() { TextUse::Keys } else { self.screen.text_use() }
    }

    pub fn would_assist(&self, letter: char) -> bool {
        !self.is_screen_covered() && self.screen.would_assist(letter)
    }

    /// A review that takes long can be read as it fills in.
    pub fn is_thinking(&self) -> bool {
        let is_filling_in =
            self.shows_a_wait() && self.wanted_job().is_some_and(|job| job.can_wait());
        self.screen.is_thinking() && !is_filling_in
    }

    pub fn shows_a_wait(&self) -> bool {
        self.wait.spinner(self.context.now, false).is_some()
    }

    pub fn wanted_job(&self) -> Option<Job> {
        self.screen.wanted_job()
    }

    /// Notes whether the screen is waiting, after anything that may have changed that.
    pub fn follow_wait(&mut self) {
        self.wait.follow(self.screen.is_waiting(), self.context.now);
    }

    /// Drops the finding if its job is no longer wanted.
    pub fn receive(&mut self, job: &Job, finding: Finding) -> Vec<Effect> {
        if self.wanted_job().as_ref() != Some(job) {
            return Vec::new();
        }
        self.screen.receive(finding, &self.context)
    }

    pub fn adopt(&mut self, receipt: Receipt) {
        self.screen.adopt(receipt, &self.context);
    }

    /// Passes an event of the link to the duel, even while a review lies over that.
    pub fn hear(&mut self, event: LinkEvent<DuelMessage>) -> Vec<Effect> {
        let duel = find::<DuelScreen>(&mut self.beneath, &mut self.screen);
        duel.map(|duel| duel.hear(event, &self.context)).unwrap_or_default()
    }

    /// Tells the duel what the time is.
    pub fn wake(&mut self) -> Vec<Effect> {
        let duel = find::<DuelScreen>(&mut self.beneath, &mut self.screen);
        duel.map(|duel| duel.wake(&self.context)).unwrap_or_default()
    }

    /// The duel that is open, for its link and its deadlines.
    pub fn duel(&mut self) -> Option<&mut DuelPlay> {
        self.find().map(DuelScreen::play)
    }

    /// Whether the picture changes with time alone.
    pub fn is_moving(&self) -> bool {
        self.screen.is_moving(&self.context) || self.notice().is_some() || self.wait.is_on()
    }

    fn notice(&self) -> Option<&str> {
        let notice = self.notice.as_ref()?;
        if self.context.now < notice.since + TIME_TO_READ { Some(&notice.words) } else { None }
    }

    /// Not every terminal lets a program copy, so what was to be copied must be free to select.
    pub fn wants_mouse(&self) -> bool {
        self.context.settings.has_mouse
            && !self.screen.offers_text_to_select()
            && !matches!(self.overlay, Some(Overlay::TextPopup(TextPopup::Share(_), _)))
    }

    pub fn draw(&self, buffer: &mut Buffer) -> Drawn {
        let settings = &self.context.settings;
        let colours = if self.context.bans_colour { Colours::None } else { settings.colours };
        let mut canvas = Canvas::new(buffer, Theme::of(colours), settings.is_ascii);
        canvas.is_regular = self.context.is_regular;
        canvas.spinner = self.wait.spinner(self.context.now, settings.is_ascii);
        if canvas.area.width < SMALLEST.width || canvas.area.height < SMALLEST.height {
            draw_too_small(&mut canvas);
        } else {
            self.draw_layers(&mut canvas);
        }
        canvas.finish()
    }

    fn draw_layers(&self, canvas: &mut Canvas) {
        match self.help {
            Some(help) => self.draw_help(help, canvas),
            None => self.draw_screen(canvas),
        }
        if let Some(words) = self.notice() {
            overlay::draw_notice(canvas, words);
        }
    }

    /// What lies beneath is drawn out of sight, which tells its keys as they are now.
    fn draw_help(&self, help: HelpSheet, canvas: &mut Canvas) {
        let mut unseen = Buffer::empty(canvas.area);
        let mut beneath = Canvas::new(&mut unseen, canvas.theme, canvas.is_ascii);
        self.draw_screen(&mut beneath);
        let topic = if self.overlay.is_some() { Topic::KeysOnly } else { self.screen.help() };
        help.draw(canvas, topic, &beneath.drawn.keys);
    }

    fn draw_screen(&self, canvas: &mut Canvas) {
        let is_covered = matches!(self.overlay, Some(Overlay::TextPopup(..)));
        if !is_covered {
            self.screen.draw(canvas, &self.context);
            canvas.show_unnamed_wait();
        }
        if let Some(overlay) = &self.overlay {
            canvas.drawn.keys.clear();
            overlay.draw(canvas);
        }
    }
}

fn find<'a, S: Screen>(
    beneath: &'a mut [Box<dyn Screen>],
    top: &'a mut Box<dyn Screen>,
) -> Option<&'a mut S> {
    let mut screens = beneath.iter_mut().chain([top]);
    screens.find_map(|screen| (screen.as_mut() as &mut dyn Any).downcast_mut())
}

fn draw_too_small(canvas: &mut Canvas) {
    let area = canvas.area;
    let needed = format!("{}×{}", SMALLEST.width, SMALLEST.height);
    let found = format!("{}×{}", area.width, area.height);
    let text = t!("too-small", needed = needed, found = found);
    canvas.prose_in_middle(&text, canvas.theme.plain, area);
    canvas.drawn.too_small = true;
}
