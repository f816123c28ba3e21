//! The two boards: in play, and once the duel is over.

use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span, Text};

use super::{DRUMROLL, DuelScreen};
use crate::modes::duel::{Connection, DuelStage, Opponent, Side, Verdict};
use crate::reason::Facts;
use crate::text::{duels, phrases, t};
use crate::tui::canvas::{Canvas, cells, middle, take_rows, wrap};
use crate::tui::context::Context;
use crate::tui::controls::desk::{Prompt, Scene};
use crate::tui::page::{Key, Page, STANDARD_WIDTH};
use crate::tui::widgets::big_text::{self, big};
use crate::tui::widgets::confetti::{self, Confetti};
use crate::tui::widgets::history::{Digits, History, Tail};
use crate::tui::widgets::marks;
use crate::tui::widgets::message::Message;

const LEAST_ROWS: usize = 10;
const BANNER_HEIGHT: u16 = 7;

impl DuelScreen {
    pub(super) fn page(&self, context: &Context) -> Page {
        let duel = self.play.duel();
        let mut tags = vec![duels::opponent(duel.opponent)];
        tags.extend(duel.boards.own.is_hard().then(|| t!("tag-hard")));
        tags.extend(context.is_unsaved.then(|| t!("tag-unsaved")));
        Page {
            status: duels::tally(duel, duel.earlier).unwrap_or_default(),
            ..Page::game(t!("menu-duel"), tags, self.play.rules())
        }
    }

    /// `shown` is how many of its rows.
    fn board(&self, side: Side, shown: usize, rows: usize) -> History<'_> {
        let (play, duel) = (&self.play, self.play.duel());
        let clues = &duel.boards[side].clues()[..shown];
        History {
            title: duels::name(duel, side),
            rows,

            takes_clicks: false,
            ..History::new(play.rules(), clues)
        }
    }

    pub(super) fn draw_turn(&self, canvas: &mut Canvas, context: &Context) {
        let (play, duel, theme) = (&self.play, self.play.duel(), canvas.theme);
        let (seat, limit) = (play.seat(), duel.setup().limit.guesses(play.rules().length()));
        let rows = limit.unwrap_or(LEAST_ROWS.max(duel.guesses(duel.starter) + 1));
        let has_room = canvas.area.width / 2 >= cells(play.rules().length()) + 17;
        let board = |side: Side| {
            let mut history = History {
                is_lit: duel.turn() == Some(side),
                ..self.board(side, duel.guesses(side), rows)
            };
            if side == seat {
                let own = self.desk.history(history.clues, rows, &duel.notes[seat]);
                (history.digits, history.selected, history.takes_clicks) =
                    (own.digits, own.selected, true);
            }
            // Alone at the screen, a player may watch the rival close in.
            if let Some(secret) = duel.secrets.own.filter(|_| !play.is_here(side)) {
                let name = if has_room { format!("{} ", history.title) } else { String::new() };
                (history.digits, history.title) =
                    (Digits::Marked(secret), format!("{name}→ {secret}"));
            }
            if history.is_lit {
                history.title = format!("› {}", history.title);
            }
            history.footnote = play.codes_left(side).map(|left| {
                let (words, style) = match left {
                    _ if duel.has_found(side) => (t!("duel-has-found"), theme.exact.bold()),
                    _ => (
                        t!("duel-codes", count = left, codes = phrases::short_count(left)),
                        if left <= 2 { theme.strong().reversed() } else { theme.plain },
                    ),
                };
                Line::from(Span::styled(format!(" {words} "), style.not_dim()))
            });
            history
        };
        let is_dropped =
            play.remote().is_some_and(|remote| remote.connection == Connection::Dropped);
        let idle = match (duels::waiting(play), play.early(), duels::stakes(play)) {
            (Some(words), ..) if is_dropped => Message::Warning(words),
            (Some(words), ..) => Message::Quiet(words),
            (_, Some(guess), _) => Message::Advice(t!("duel-early", guess = guess.to_string())),
            (.., Some(stakes)) if duel.is_last_chance() => Message::Warning(stakes),
            (.., Some(stakes)) => Message::Advice(stakes),
            _ if self.stage != DuelStage::Turn(seat) => Message::Quiet(t!("duel-they-think")),
            _ if duel.guesses(seat) == 0 => Message::Quiet(phrases::sentences([
                phrases::reading(&duel.boards[seat]),
                t!("duel-begin"),
            ])),
            _ => Message::Quiet(phrases::reading(&duel.boards[seat])),
        };
        let history_key = (duel.guesses(seat) > 0).then(|| t!("key-history"));
        let keys = match duel.verdict() {
            Some(_) => vec![Key::help(), Key::menu()],
            None => self.desk.keys(
                t!("key-guess"),
                history_key,
                vec![Key::new("g", t!("key-give-up"))],
                Key::menu(),
            ),
        };
        let prompt =
            Prompt { title: duels::turn(play), idle, advice: None, offer: None, lit: Facts::NONE };
        let scene = Scene {
            boards: Side::BOTH.map(board).into(),
            own: seat as usize,
            notes: &duel.notes[seat],
            prompt,
        };
        self.desk.draw(canvas, Page { keys, ..self.page(context) }, scene);
    }

    pub(super) fn draw_ending(&self, canvas: &mut Canvas, context: &Context, verdict: Verdict) {
        let (duel, theme) = (self.play.duel(), canvas.theme);
        let is_rolling = context.now < self.verdict_at;
        let room = Size::new(canvas.area.width / 2, canvas.area.height - BANNER_HEIGHT - 2);
        let board = |side: Side| {
            let shown = duel.guesses(side) - usize::from(is_rolling && side != duel.starter);
            let plain = self.board(side, shown, duel.guesses(duel.starter).max(4));
            let mut history =
                History { tail: Tail::Left(self.play.left(side)), ..plain }.enlarged(canvas, room);
            if let Some(secret) = duel.secrets[side.other()].filter(|_| !is_rolling) {
                let words = format!(" {} ", t!("duel-target", secret = secret.to_string()));
                (history.digits, history.footnote) = (
                    Digits::Marked(secret),
                    Some(Span::styled(words, theme.strong().not_dim()).into()),
                );
            }
            history
        };
        let boards = Side::BOTH.map(board);
        let body = Size::new(
            STANDARD_WIDTH.max(2 * boards[0].full_width()),
            BANNER_HEIGHT + boards[0].full_height(),
        );
        let mut page = Page { body, ..self.page(context) };
        if !is_rolling {
            (page.keys, page.status) =
                (self.ending_keys(), duels::tally(duel, duel.tally()).unwrap_or_default());
        }
        let mut area = page.draw(canvas);
        let banner_height =
            if area.height >= 16 || area.height >= body.height { BANNER_HEIGHT } else { 5 };
        let banner = take_rows(&mut area, banner_height);
        match is_rolling {
            true => self.draw_drumroll(canvas, context, banner),
            false => self.draw_verdict(canvas, context, verdict, banner),
        }
        let halves: [Rect; 2] = area.layout(&Layout::horizontal([Constraint::Fill(1); 2]));
        boards.iter().zip(halves).for_each(|(board, half)| board.draw(canvas, half));
    }

    fn ending_keys(&self) -> Vec<Key> {
        let (duel, is_alone) =
            (self.play.duel(), self.play.remote().is_some_and(|remote| remote.is_closed()));
        let mut keys = Vec::from_iter((!is_alone).then(|| Key::new("Enter", t!("key-rematch"))));
        let labels = match duel.opponent {
            Opponent::Friend => [1, 2].map(|number| t!("key-review-player", number = number)),
            _ => [t!("key-review"), t!("key-review-rival")],
        };
        for ((side, key), label) in Side::BOTH.into_iter().zip(["r", "t"]).zip(labels) {
            keys.extend(duel.as_round(side).map(|_| Key::new(key, label)));
        }
        keys.extend([Key::help(), Key::menu()]);
        keys
    }

    /// The last guess, with its exact pegs coming one by one. A miss shows only at the very end.
    fn draw_drumroll(&self, canvas: &mut Canvas, context: &Context, area: Rect) {
        let (duel, theme) = (self.play.duel(), canvas.theme);
        let side = duel.starter.other();
        let Some(clue) = duel.boards[side].clues().last() else { return };
        let (length, progress) = (
            self.play.rules().length(),
            1.0 - (self.verdict_at - context.now).div_duration_f32(DRUMROLL),
        );
        let lit = ((progress * length as f32) as usize).min(clue.score().exact()).min(length - 1);
        let pegs = Span::styled("● ".repeat(lit), theme.exact)
            + Span::styled("? ".repeat(length - lit), theme.quiet);
        let large = big(&[(&clue.guess().to_string(), theme.accent)]);
        let is_big = area.height >= BANNER_HEIGHT && canvas.takes_big(&large, area);
        let mut rows =
            middle(area, Size::new(area.width, if is_big { 2 + big_text::HEIGHT } else { 3 }));
        canvas.centred(
            Span::styled(t!("duel-drumroll", name = duels::name(duel, side)), theme.strong()),
            take_rows(&mut rows, 1),
        );
        match is_big {
            true => canvas.render(large, take_rows(&mut rows, big_text::HEIGHT)),
            false => {
                canvas.centred(marks::spaced(clue.guess(), theme.strong()), take_rows(&mut rows, 1))
            }
        }
        canvas.centred(pegs, rows);
    }

    fn draw_verdict(&self, canvas: &mut Canvas, context: &Context, verdict: Verdict, area: Rect) {
        let (play, duel, theme) = (&self.play, self.play.duel(), canvas.theme);
        let is_cheered = verdict == Verdict::Won
            || (verdict == Verdict::Lost && duel.opponent == Opponent::Friend);
        let style = if is_cheered { theme.exact } else { theme.accent };
        let mut lines = vec![Line::from(Span::styled(
            format!("  {}  ", duels::headline(duel, verdict)),
            style.bold().reversed(),
        ))];
        lines.extend((area.height >= BANNER_HEIGHT).then(Line::default));
        lines.extend(wrap(&duels::reason(play), theme.plain, area.width - 2));
        lines.extend(
            duels::waiting(play)
                .iter()
                .flat_map(|words| wrap(words, theme.strong(), area.width - 2)),
        );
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
