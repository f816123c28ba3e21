//! Asking where to host a duel, or which to join. No socket is open yet.

use ratatui::layout::Size;

use crate::modes::duel::Opponent;
use crate::net::{Address, Invite, Plan};
use crate::session::Start;
use crate::setup::Setup;
use crate::text::t;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::controls::line_input::LineInput;
use crate::tui::effect::{Effect, Role, Route};
use crate::tui::page::{Key, Page};
use crate::tui::screen::Screen;
use crate::tui::unmarked_paste::TextUse;
use crate::tui::widgets::message::{Message, draw_prompt};

/// The prompt for the address to host at, or for the invitation to join.
pub struct AddressScreen {
    role: Role,
    setup: Setup,
    input: LineInput,
    warning: Option<String>,
}

impl AddressScreen {
    pub fn new(role: Role, setup: Setup) -> Self {
        Self { role, setup, input: LineInput::default(), warning: None }
    }

    fn take_action(&mut self, action: Action) -> Option<Effect> {
        self.warning = None;
        match action {
            Action::Escape => return Some(Effect::GoBack),
            Action::Enter => return self.connect(),
            _ => self.input.edit(&action),
        }
        None
    }

    fn connect(&mut self) -> Option<Effect> {
        let text = &self.input.text;
        let plan = match self.role {
            Role::Host => {
                Address::parse(text).map(Plan::Host).ok_or_else(|| t!("link-bad-address"))
            }
            Role::Guest => Invite::parse(text).map(Plan::Join).ok_or_else(|| t!("link-bad-invite")),
        };
        match plan {
            Ok(plan) => {
                let start = Start::duel(self.setup, Opponent::Network, Some(plan));
                // The duel opens on top, so that a slip in the address can be mended.
                Some(Effect::GoOver(Route::Game(start)))
            }
            Err(cause) => {
                self.warning = Some(cause);
                None
            }
        }
    }
}

impl Screen for AddressScreen {
    fn update(&mut self, action: Action, _: &Context) -> Vec<Effect> {
        Vec::from_iter(self.take_action(action))
    }

    fn text_use(&self) -> TextUse {
        TextUse::Line
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let (title, about) = match self.role {
            Role::Host => (t!("menu-host"), t!("link-host-about")),
            Role::Guest => (t!("menu-join"), t!("link-join-about")),
        };
        let mut keys = Key::typing("a-z 0-9", t!("help-key-text"));
        keys.extend([Key::new("Enter", t!("key-connect")), Key::help(), Key::menu().alone()]);
        let area = Page { keys, body: Size::new(64, 8), ..Page::default() }.draw(canvas);
        let message = match &self.warning {
            Some(warning) => Message::Warning(warning.clone()),
            None => Message::Quiet(about),
        };
        let (_, field) = draw_prompt(canvas, &title, 3, &message, area);
        self.input.draw(canvas, field);
    }
}
