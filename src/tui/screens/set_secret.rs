//! Setting a secret for someone else to find.

use bulls_and_cows::Code;
use ratatui::layout::Size;

use crate::lobby::Start;
use crate::setup::{Secret, Setup, challenge};
use crate::text::{share, t};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, take_rows};
use crate::tui::controls::secret_entry::SecretEntry;
use crate::tui::effect::{Effect, TerminalEffect};
use crate::tui::page::{Key, Page};
use crate::tui::widgets::message::Message;

pub struct SetSecretScreen {
    setup: Setup,
    entry: SecretEntry,
    secret: Option<Code>,
    is_copied: bool,
}

impl SetSecretScreen {
    pub fn new(setup: Setup) -> Self {
        Self { setup, entry: SecretEntry::new(setup.rules), secret: None, is_copied: false }
    }

    fn code(&self, secret: Code) -> String {
        challenge::code(self.setup, Secret::Chosen(secret))
    }

    pub fn update(&mut self, action: Action) -> Option<Effect> {
        match (action, self.secret) {
            (Action::Escape | Action::Char('q'), _) => return Some(Effect::GoBack),
            (Action::Enter, Some(secret)) => {
                return Some(Effect::start(Start::Round(self.setup, Some(Secret::Chosen(secret)))));
            }
            (Action::Char('c' | 's'), Some(secret)) => {
                self.is_copied = true;
                return Some(Effect::Terminal(TerminalEffect::Copy(share::command(
                    &self.code(secret),
                ))));
            }
            (action, None) => self.secret = self.entry.update(&action, false).flatten(),
            _ => {}
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (theme, page) =
            (canvas.theme, Page::game(t!("menu-set-secret"), Vec::new(), self.setup.rules));
        let Some(secret) = self.secret else {
            let page = Page {
                keys: vec![Key::new("Enter", t!("key-set")), Key::help(), Key::menu()],
                ..page
            };
            return self.entry.draw(
                canvas,
                page,
                &t!("duel-your-secret"),
                &Message::Quiet(t!("chosen-begin")),
            );
        };
        let keys = vec![
            Key::new("Enter", t!("key-hand-over")),
            Key::new("c", t!("key-copy")),
            Key::help(),
            Key::menu(),
        ];
        let mut area = Page { keys, body: Size::new(64, 10), ..page }.draw(canvas);
        canvas.prose_in_middle(&t!("chosen-ready"), theme.plain, take_rows(&mut area, 5));
        canvas.prose(
            &t!("result-challenge", code = self.code(secret)),
            theme.strong(),
            take_rows(&mut area, 2),
        );
        if self.is_copied {
            canvas.prose(&t!("share-copied"), theme.quiet, area);
        }
    }
}
