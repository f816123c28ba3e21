//! The two boards of a duel in play.

use ratatui::text::{Line, Span};

use super::DuelScreen;
use crate::coach::Notes;
use crate::modes::duel::{DuelStage, Opponent, Side};
use crate::text::{duels, phrases, t};
use crate::tui::canvas::{Canvas, cells};
use crate::tui::context::Context;
use crate::tui::controls::guess_panel::{Checking, Prompt, Scene};
use crate::tui::page::{Key, Page};
use crate::tui::widgets::history::{Digits, History};
use crate::tui::widgets::message::Message;

const LEAST_ROWS: usize = 10;
/// The width that a board's title needs to hold a name beside the secret.
const ROOM_FOR_NAME: u16 = 17;

impl DuelScreen {
    pub(super) fn page(&self, context: &Context) -> Page {
        let duel = self.play.duel();
        let mut tags = vec![duels::opponent(duel.opponent)];
        if self.play.duel().is_secret_seen {
            tags.push(t!("tag-practice"));
        }
        tags.extend(phrases::terms(&duel.boards.own));
        if context.is_unsaved {
            tags.push(t!("tag-unsaved"));
        }
        Page {
            status: duels::tally(duel, duel.earlier).unwrap_or_default(),
            ..Page::game(t!("menu-duel"), tags, self.play.rules())
        }
    }

    /// A side's first `shown` guesses, on a board with room for `rows`.
    pub(super) fn board(&self, side: Side, shown: usize, rows: usize) -> History<'_> {
        let duel = self.play.duel();
        let clues = &duel.boards[side].clues()[..shown];
        History {
            title: duels::name(duel, side),
            rows,
            takes_clicks: false,
            ..History::new(self.play.rules(), clues)
        }
    }

    pub(super) fn draw_turn(&self, canvas: &mut Canvas, context: &Context) {
        let seat = self.play.seat();
        let prompt = Prompt {
            title: duels::turn(&self.play),
            idle: self.idle_message(context),
            advice: None,
            offer: None,
            hint_steps: None,
        };
        let notes = &self.play.duel().notes_shown(seat, context.settings.has_bookkeeping);
        let checking = Checking::rows_if(context.settings.checks);
        let scene = Scene {
            boards: Side::BOTH.map(|side| self.live_board(side, notes, checking, canvas)).into(),
            own: seat as usize,
            notes,
            notes_owner: self.seated_friend(),
            prompt,
        };
        self.guess_panel.draw(
            canvas,
            Page { keys: self.turn_keys(notes), ..self.page(context) },
            scene,
        );
    }

    /// The name of the player to move, where two share the keyboard.
    fn seated_friend(&self) -> Option<String> {
        let duel = self.play.duel();
        if duel.opponent != Opponent::Friend {
            return None;
        }
        Some(duels::name(duel, self.play.seat()))
    }

    fn live_board<'a>(
        &'a self,
        side: Side,
        notes: &'a Notes,
        checking: Checking,
        canvas: &Canvas,
    ) -> History<'a> {
        let duel = self.play.duel();
        let length = self.play.rules().length();
        let limit = duel.setup().limit.guesses(length);
        let rows = limit.unwrap_or(LEAST_ROWS.max(duel.guesses(duel.starter) + 1));
        let mut history = self.board(side, duel.guesses(side), rows);
        if side == self.play.seat() {
            let own = self.guess_panel.history(history.clues, rows, notes, checking);
            history = History { title: history.title, ..own };
        }
        // Alone at the screen, a player may watch the rival close in.
        if !self.play.is_here(side)
            && let Some(secret) = duel.secrets.own
        {
            let has_room = canvas.area.width / 2 >= cells(length) + ROOM_FOR_NAME;
            let name = if has_room { format!("{} ", history.title) } else { String::new() };
            history.digits = Digits::Marked(secret);
            history.title = format!("{name}→ {secret}");
        }
        history.is_lit = duel.turn() == Some(side);
        if history.is_lit {
            history.title = format!("› {}", history.title);
        }
        history.footnote = self.codes_left_note(side, canvas);
        history
    }

    fn codes_left_note(&self, side: Side, canvas: &Canvas) -> Option<Line<'static>> {
        let theme = canvas.theme;
        let left = self.play.codes_left(side)?;
        let note = if self.play.duel().has_found(side) {
            Span::styled(format!(" {} ", t!("duel-has-found")), theme.exact.bold().not_dim())
        } else {
            let words = t!("duel-codes", count = left, codes = phrases::short_count(left));
            let style = if left <= 2 { theme.strong().reversed() } else { theme.plain };
            Span::styled(format!(" {words} "), style.not_dim())
        };
        Some(Line::from(note))
    }

    /// The most pressing thing to say, while the guess panel has nothing of its own.
    fn idle_message(&self, context: &Context) -> Message {
        let duel = self.play.duel();
        let seat = self.play.seat();
        if let Some(words) = duels::waiting(&self.play) {
            if self.play.is_link_dropped() {
                return Message::Warning(words);
            }
            return Message::Quiet(words);
        }
        if self.play.is_overtaken() {
            return Message::Warning(t!("duel-overtaken"));
        }
        if let Some(guess) = self.play.early() {
            return Message::Advice(t!("duel-early", guess = guess.to_string()));
        }
        if let Some(stakes) = duels::stakes(&self.play) {
            if duel.is_last_chance() {
                return Message::Warning(stakes);
            }
            return Message::Advice(stakes);
        }
        if self.stage != DuelStage::Turn(seat) {
            if matches!(duel.opponent, Opponent::Computer(_)) {
                return Message::Waiting(t!("duel-they-think"));
            }
            return Message::Quiet(t!("duel-they-think"));
        }
        let is_typing = !self.guess_panel.input.is_empty();
        if (context.is_regular || is_typing) && duel.guesses(seat) > 0 {
            return Message::silence();
        }
        let reading = phrases::reading(&duel.boards[seat]);
        let Some(clue) = duel.boards[seat].clues().last() else {
            return Message::Quiet(phrases::sentences([reading, t!("duel-begin")]));
        };
        // The newest score on the screen is the other player's, so the sentence says whose it reads.
        let Some(name) = self.seated_friend() else { return Message::Quiet(reading) };
        let whose = t!("duel-last-guess", name = name, guess = clue.guess().to_string());
        Message::Quiet(phrases::sentences([whose, reading]))
    }

    fn turn_keys(&self, notes: &Notes) -> Vec<Key> {
        let duel = self.play.duel();
        if duel.is_over() {
            return vec![Key::help(), Key::menu()];
        }
        let has_rows = duel.guesses(self.play.seat()) > 0;
        let history_key = if has_rows { Some(t!("key-history")) } else { None };
        let own_keys = vec![Key::new("g", t!("key-give-up"))];
        let mut keys =
            self.guess_panel.keys(notes, t!("key-guess"), history_key, own_keys, Key::menu());
        // With nothing typed, Enter has nothing to do, and gives up its place.
        if self.is_behind_early_guess() {
            keys[0] = Key::new("Backspace", t!("key-take-back"));
        }
        keys
    }
}
