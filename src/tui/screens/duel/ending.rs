//! A duel that is over: the drumroll, and then the verdict above both boards.

use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span, Text};

use super::{DRUMROLL, DuelScreen};
use crate::modes::duel::{Opponent, Side, Verdict};
use crate::text::{duels, t};
use crate::tui::canvas::{Canvas, cells, middle, take_rows, wrap};
use crate::tui::context::Context;
use crate::tui::page::{Key, Page, STANDARD_WIDTH};
use crate::tui::widgets::big_text::{self, big};
use crate::tui::widgets::confetti::{self, Confetti};
use crate::tui::widgets::history::{Digits, History, Tail};
use crate::tui::widgets::marks;

const BANNER_HEIGHT: u16 = 7;
const LOW_BANNER_HEIGHT: u16 = 5;

impl DuelScreen {
    pub(super) fn draw_ending(&self, canvas: &mut Canvas, context: &Context, verdict: Verdict) {
        let duel = self.play.duel();
        let is_rolling = self.is_rolling(context);
        let boards = Side::BOTH.map(|side| self.final_board(side, canvas, context));
        let width = STANDARD_WIDTH.max(2 * boards[0].full_width());
        let body = Size::new(width, BANNER_HEIGHT + boards[0].full_height());
        let mut page = Page { body, ..self.page(context) };
        if !is_rolling {
            page.keys = self.ending_keys();
            page.status = duels::tally(duel, duel.tally()).unwrap_or_default();
        }
        let mut area = page.draw(canvas);
        let has_room = area.height >= 16 || area.height >= body.height;
        let banner = take_rows(&mut area, if has_room { BANNER_HEIGHT } else { LOW_BANNER_HEIGHT });
        if is_rolling {
            self.draw_drumroll(canvas, context, banner);
        } else {
            self.draw_verdict(canvas, context, verdict, banner);
        }
        let halves: [Rect; 2] = area.layout(&Layout::horizontal([Constraint::Fill(1); 2]));
        for (board, half) in boards.iter().zip(halves) {
            board.draw(canvas, half);
        }
    }

    /// The drumroll holds back the last row, and both secrets.
    fn final_board(&self, side: Side, canvas: &Canvas, context: &Context) -> History<'_> {
        let duel = self.play.duel();
        let is_rolling = self.is_rolling(context);
        let mut shown = duel.guesses(side);
        if is_rolling && side != duel.starter {
            shown -= 1;
        }
        let plain = self.board(side, shown, duel.guesses(duel.starter).max(4));
        let room = Size::new(canvas.area.width / 2, canvas.area.height - BANNER_HEIGHT - 2);
        let mut history =
            History { tail: Tail::Left(self.play.left(side)), ..plain }.enlarged(canvas, room);
        if !is_rolling && let Some(secret) = duel.secrets[side.other()] {
            let words = format!(" {} ", t!("duel-target", secret = secret.to_string()));
            history.digits = Digits::Marked(secret);
            history.footnote = Some(Span::styled(words, canvas.theme.strong().not_dim()).into());
        }
        history
    }

    fn ending_keys(&self) -> Vec<Key> {
        let duel = self.play.duel();
        let [own_label, rival_label] = match duel.opponent {
            Opponent::Friend => [1, 2].map(|number| t!("key-review-player", number = number)),
            _ => [t!("key-review"), t!("key-review-rival")],
        };
        let mut keys = Vec::new();
        if self.play.can_rematch() {
            keys.push(Key::new("Enter", t!("key-rematch")));
        }
        if duel.has_review() {
            keys.push(Key::new("r", own_label));
            keys.push(Key::new("t", rival_label));
        }
        keys.extend([Key::help(), Key::menu()]);
        keys
    }

    /// The last guess, with its exact pegs coming one by one. A miss shows only at the very end.
    fn draw_drumroll(&self, canvas: &mut Canvas, context: &Context, area: Rect) {
        let duel = self.play.duel();
        let theme = canvas.theme;
        let side = duel.starter.other();
        let Some(clue) = duel.boards[side].clues().last() else { return };
        let length = self.play.rules().length();
        let progress = 1.0 - (self.verdict_at - context.now).div_duration_f32(DRUMROLL);
        let turned_over = (progress * length as f32) as usize;
        let lit = turned_over.min(clue.score().exact()).min(length - 1);
        let pegs = Span::styled("● ".repeat(lit), theme.exact)
            + Span::styled("? ".repeat(length - lit), theme.quiet);

        let large = big(&[(&clue.guess().to_string(), theme.accent)]);
        let is_big = area.height >= BANNER_HEIGHT && canvas.takes_big(&large, area);
        let guess_height = if is_big { big_text::HEIGHT } else { 1 };
        let mut rows = middle(area, Size::new(area.width, guess_height + 2));
        let title = t!("duel-drumroll", name = duels::name(duel, side));
        canvas.centred(Span::styled(title, theme.strong()), take_rows(&mut rows, 1));
        let guess_area = take_rows(&mut rows, guess_height);
        if is_big {
            canvas.render(large, guess_area);
        } else {
            canvas.centred(marks::spaced(clue.guess(), theme.strong()), guess_area);
        }
        canvas.centred(pegs, rows);
    }

    fn draw_verdict(&self, canvas: &mut Canvas, context: &Context, verdict: Verdict, area: Rect) {
        let duel = self.play.duel();
        let theme = canvas.theme;
        let is_cheered = match verdict {
            Verdict::Won => true,
            Verdict::Draw | Verdict::Unfinished => false,
            // The winner sits at this screen too.
            Verdict::Lost => duel.opponent == Opponent::Friend,
        };
        let style = if is_cheered {
            theme.exact
        } else if verdict == Verdict::Unfinished {
            theme.plain
        } else {
            theme.accent
        };
        let headline = format!("  {}  ", duels::headline(duel, verdict));
        let mut lines = vec![Line::from(Span::styled(headline, style.bold().reversed()))];
        if area.height >= BANNER_HEIGHT {
            lines.push(Line::default());
        }
        lines.extend(wrap(&duels::reason(&self.play), theme.plain, area.width - 2));
        if self.play.is_overtaken() {
            lines.extend(wrap(&t!("duel-overtaken"), theme.warning, area.width - 2));
        }
        if verdict == Verdict::Unfinished {
            lines.extend(wrap(&t!("duel-not-counted"), theme.quiet, area.width - 2));
        }
        if let Some(words) = duels::waiting(&self.play) {
            lines.extend(wrap(&words, theme.strong(), area.width - 2));
        }
        let text = Text::from(lines).centered();
        if is_cheered {
            let age = if context.settings.animates {
                context.now - self.verdict_at
            } else {
                confetti::FLIGHT
            };
            canvas.render(Confetti { age, clear_width: cells(text.width()) + 4, theme }, area);
        }
        let size = Size::new(area.width, cells(text.height()));
        canvas.render(text, middle(area, size));
    }
}
