//! A duel before its first guess.

use ratatui::layout::{Margin, Size};
use ratatui::text::{Line, Text};

use super::DuelScreen;
use crate::modes::duel::{Connection, DuelStage};
use crate::text::{duels, phrases, t};
use crate::tui::canvas::{Canvas, cells, middle, wrap};
use crate::tui::context::Context;
use crate::tui::page::{Key, Page};
use crate::tui::widgets::message::Message;

impl DuelScreen {
    pub(super) fn draw_choice(&self, canvas: &mut Canvas, context: &Context) {
        let enter = if self.entry.input.is_empty() { t!("key-draw-one") } else { t!("key-set") };
        let page = Page {
            keys: vec![Key::new("Enter", enter), Key::help(), Key::menu()],
            ..self.page(context)
        };
        self.entry.draw(canvas, page, &duels::turn(&self.play), &self.choice_message());
    }

    fn choice_message(&self) -> Message {
        if self.play.is_link_dropped() {
            return Message::Warning(duels::waiting(&self.play).unwrap_or_default());
        }
        let Some(error) = self.play.unfit_secret() else {
            return Message::Quiet(t!("duel-choose"));
        };
        let cause = self.entry.input.describe(error);
        Message::Warning(phrases::sentences([t!("duel-unfit-secret"), cause]))
    }

    /// The page has no border, which would be selected along with the invitation.
    pub(super) fn draw_waiting(&self, canvas: &mut Canvas, context: &Context) {
        let theme = canvas.theme;
        let width = canvas.area.width.min(80) - 2;
        let connection = self.connection();
        let style = if self.play.is_link_closed() { theme.warning } else { theme.plain };
        let mut lines = wrap(&duels::waiting(&self.play).unwrap_or_default(), style, width);
        let mut keys = vec![Key::help(), Key::back()];
        if let Some(Connection::Hosting(invites)) = connection {
            lines.extend(wrap(&t!("link-send"), theme.plain, width));
            lines.push(Line::default());
            for line in duels::invitation(invites) {
                lines.extend(wrap(&line, theme.strong(), width));
            }
            keys.insert(0, Key::new("c", t!("key-copy")));
        }
        let mut page =
            Page { keys, body: Size::new(width, cells(lines.len()) + 4), ..self.page(context) };
        // A guest doesn't know the rules yet.
        if self.stage == DuelStage::Meeting && !matches!(connection, Some(Connection::Hosting(_))) {
            page.details.truncate(1);
        }
        let area = page.draw(canvas).inner(Margin::new(0, 1));
        let size = Size::new(width, cells(lines.len()));
        canvas.render(Text::from(lines).centered(), middle(area, size));
    }
}
