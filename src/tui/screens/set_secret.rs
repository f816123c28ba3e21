//! Setting a secret for someone else to find.

use bulls_and_cows::Code;
use ratatui::layout::Size;

use crate::modes::round::Game;
use crate::session::Start;
use crate::setup::{Secret, Setup, challenge};
use crate::text::{share, t};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, take_rows};
use crate::tui::context::Context;
use crate::tui::controls::secret_entry::SecretEntry;
use crate::tui::effect::{Effect, TerminalEffect};
use crate::tui::page::{Key, Page};
use crate::tui::screen::Screen;
use crate::tui::screens::help::Topic;
use crate::tui::widgets::message::Message;

/// The prompt for a secret, and then the ways to pass it on.
pub struct SetSecretScreen {
    setup: Setup,
    entry: SecretEntry,
    /// There is none while it is being typed.
    secret: Option<Code>,
    is_copied: bool,
}

impl SetSecretScreen {
    pub fn new(setup: Setup) -> Self {
        Self { setup, entry: SecretEntry::new(setup.rules), secret: None, is_copied: false }
    }

    fn challenge_code(&self, secret: Code) -> String {
        challenge::code(self.setup, Secret::Chosen(secret))
    }

    fn take_action(&mut self, action: Action) -> Option<Effect> {
        if matches!(action, Action::Escape | Action::Char('q')) {
            return Some(Effect::GoBack);
        }
        let Some(secret) = self.secret else {
            self.secret = self.entry.update(&action, false).flatten();
            return None;
        };
        match action {
            Action::Enter => {
                // A friend may set a secret that was set before, and the player can't know.
                let round = Start::game(Game::new(self.setup, Secret::Chosen(secret)));
                Some(Effect::start(round))
            }
            Action::Char('c' | 's') => {
                self.is_copied = true;
                let command = share::command(&self.challenge_code(secret));
                Some(Effect::Terminal(TerminalEffect::Copy(command)))
            }
            _ => None,
        }
    }

    fn draw_entry(&self, canvas: &mut Canvas, page: Page) {
        let mut keys = Key::typing_code();
        keys.extend([Key::new("Enter", t!("key-set")), Key::help(), Key::menu()]);
        let guidance = Message::Quiet(t!("chosen-begin"));
        self.entry.draw(canvas, Page { keys, ..page }, &t!("duel-your-secret"), &guidance);
    }

    fn draw_hand_over(&self, canvas: &mut Canvas, page: Page, secret: Code) {
        let theme = canvas.theme;
        let keys = vec![
            Key::new("Enter", t!("key-hand-over")),
            Key::new("c", t!("key-copy")).also("s"),
            Key::help(),
            Key::menu(),
        ];
        let mut area = Page { keys, body: Size::new(76, 10), ..page }.draw(canvas);
        canvas.prose_in_middle(&t!("chosen-ready"), theme.plain, take_rows(&mut area, 5));
        let code = t!("result-challenge", code = self.challenge_code(secret));
        canvas.prose(&code, theme.strong(), take_rows(&mut area, 2));
        if self.is_copied {
            canvas.prose(&t!("share-copied"), theme.quiet, area);
        }
    }
}

impl Screen for SetSecretScreen {
    fn update(&mut self, action: Action, _: &Context) -> Vec<Effect> {
        Vec::from_iter(self.take_action(action))
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let page = Page::game(t!("menu-set-secret"), Vec::new(), self.setup.rules);
        match self.secret {
            None => self.draw_entry(canvas, page),
            Some(secret) => self.draw_hand_over(canvas, page, secret),
        }
    }

    fn offers_text_to_select(&self) -> bool {
        self.is_copied
    }

    fn help(&self) -> Topic {
        Topic::SetSecret
    }
}
