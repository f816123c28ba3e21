//! A duel before its first guess.

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Text};

use super::{DuelScreen, InvitationView};
use crate::modes::duel::{Connection, DuelStage};
use crate::net::Invite;
use crate::text::{duels, phrases, t};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells, wrap};
use crate::tui::context::Context;
use crate::tui::effect::{Effect, TerminalEffect};
use crate::tui::page::{Key, Page, STANDARD_WIDTH, TALLEST_FOOTER};
use crate::tui::widgets::message::Message;
use crate::tui::widgets::scrollbar;

impl DuelScreen {
    pub(super) fn draw_choice(&self, canvas: &mut Canvas, context: &Context) {
        canvas.name_keys(Key::typing_code());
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

    pub(super) fn update_meeting(&mut self, action: &Action, context: &Context) -> Vec<Effect> {
        match action {
            Action::Escape | Action::Char('q') => self.leave(context),
            Action::Char('c') => self.copy_invite(),
            _ => {
                self.invitation.scroll =
                    action.scroll(self.invitation.scroll, context.scroll_limit);
                Vec::new()
            }
        }
    }

    fn copy_invite(&mut self) -> Vec<Effect> {
        let Some(Connection::Hosting(invites)) = self.connection() else { return Vec::new() };
        let Some(command) = invites.first().map(Invite::command) else { return Vec::new() };
        self.invitation = InvitationView { scroll: 0, is_copied: true };
        vec![Effect::Terminal(TerminalEffect::Copy(command))]
    }

    pub(super) fn shows_an_invite_to_select(&self) -> bool {
        self.invitation.is_copied
    }

    pub(super) fn draw_waiting(&self, canvas: &mut Canvas, context: &Context) {
        if let Some(Connection::Hosting(invites)) = self.connection() {
            return self.draw_invitation(canvas, context, invites);
        }
        let theme = canvas.theme;
        let width = text_width(canvas);
        let is_in_trouble = self.play.is_link_closed() || self.play.is_link_dropped();
        let style = if is_in_trouble { theme.warning } else { theme.plain };
        let words = duels::waiting(&self.play).unwrap_or_default();
        let body = Size::new(width, cells(wrap(&words, style, width).len()) + 4);
        let mut page = Page { keys: vec![Key::help(), Key::back()], body, ..self.page(context) };
        // A guest doesn't know the rules yet.
        if self.stage == DuelStage::Meeting {
            page.details.truncate(1);
        }
        let area = page.draw(canvas);
        canvas.prose_in_middle(&words, style, area);
    }

    /// The page has no border, which would be selected along with the invitation.
    fn draw_invitation(&self, canvas: &mut Canvas, context: &Context, invites: &[Invite]) {
        let theme = canvas.theme;
        let width = text_width(canvas);
        let mut above = wrap(&duels::waiting(&self.play).unwrap_or_default(), theme.plain, width);
        above.extend(wrap(&t!("link-send"), theme.plain, width));
        let mut list = Vec::new();
        for line in duels::invitation(invites) {
            list.extend(wrap(&line, theme.strong(), width).into_iter().map(Line::centered));
        }
        // Its room is kept, so that nothing moves when it appears.
        let copied = wrap(&t!("share-copied"), theme.quiet, width);

        // Blank lines stand around and between the three parts.
        let above_height = cells(above.len());
        let copied_height = cells(copied.len());
        let list_rows = list.len();
        let body = Size::new(width, above_height + cells(list_rows) + copied_height + 4);
        let keys = invitation_keys(canvas, body.height);
        let area = Page { keys, body, ..self.page(context) }.draw(canvas);
        let heights = [above_height.into(), Constraint::Fill(1), copied_height.into()];
        let [above_area, list_area, copied_area] =
            area.inner(Margin::new(0, 1)).layout(&Layout::vertical(heights).spacing(1));

        canvas.render(Text::from(above).centered(), above_area);
        let first = canvas.scrolled(list, self.invitation.scroll, list_area);
        scrollbar(canvas, first, list_rows, list_area, Rect { width: width + 1, ..list_area });
        if self.invitation.is_copied {
            canvas.render(Text::from(copied).centered(), copied_area);
        }
    }
}

fn text_width(canvas: &Canvas) -> u16 {
    canvas.area.width.min(STANDARD_WIDTH) - 2
}

/// The footer offers scrolling if the heading and the body may not fit above it.
fn invitation_keys(canvas: &Canvas, body_height: u16) -> Vec<Key> {
    let mut keys = vec![Key::new("c", t!("key-copy"))];
    if 1 + body_height + TALLEST_FOOTER > canvas.area.height {
        keys.push(Key::scroll());
    }
    keys.extend([Key::help(), Key::back()]);
    keys
}
