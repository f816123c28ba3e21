//! The computer guesses, and the player scores.

use bulls_and_cows::{Clue, Code, Rules, Score};
use ratatui::layout::{Rect, Size};

use super::{Go, Screen};
use crate::coach::{Reverse, Standing, contradictions};
use crate::text::{coaching, phrases, t};
use crate::tui::action::{Action, Question};
use crate::tui::canvas::{Canvas, middle, take_rows};
use crate::tui::context::Context;
use crate::tui::jobs::{Answer, Job};
use crate::tui::page::{Key, Page};
use crate::tui::widgets::big_text::{self, big};
use crate::tui::widgets::desk::draw_entry;
use crate::tui::widgets::finale::{Banner, Finale, Wish};
use crate::tui::widgets::guess_input::{GuessInput, GuessInputWidget};
use crate::tui::widgets::history::{History, Tail};
use crate::tui::widgets::marks;
use crate::tui::widgets::message::Message;
use crate::tui::widgets::score_input::ScoreInput;
use crate::tui::widgets::tiles::BOXED_HEIGHT;

pub struct ReverseScreen {
    rules: Rules,
    /// None until the first guess is ready.
    game: Option<Reverse>,
    /// The row that the input answers: the newest, or one to be corrected.
    row: usize,
    input: ScoreInput,
    /// The answer that is being thought over.
    sent: Option<(usize, Score)>,
    secret: Secret,
    warning: Option<String>,
    pub finale: Option<Finale>,
}

/// The player's own code, which they may tell when their answers clash.
enum Secret {
    Kept,
    Typing(GuessInput),
    Told(Code),
}

impl ReverseScreen {
    pub fn new(rules: Rules) -> Self {
        let (input, secret) = (ScoreInput::default(), Secret::Kept);
        Self { rules, game: None, row: 0, input, sent: None, secret, warning: None, finale: None }
    }

    fn clues(&self) -> &[Clue] {
        self.game.as_ref().map_or(&[], |game| &game.position.clues)
    }

    /// The rows that can't all be right: the wrong ones, once the secret is told.
    fn suspects(&self) -> Vec<usize> {
        match (self.game.as_ref().map(|game| &game.standing), &self.secret) {
            (Some(Standing::Clash(_)), Secret::Told(secret)) => {
                contradictions(self.clues(), *secret).map(|wrong| wrong.row).collect()
            }
            (Some(Standing::Clash(rows)), _) => rows.clone(),
            _ => Vec::new(),
        }
    }

    pub fn update(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        self.warning = None;
        if let (Some(finale), Some(game)) = (&mut self.finale, &self.game) {
            return Some(match finale.update(&action, &game.position.clues, context)? {
                Wish::Again => Go::To(Screen::reverse(self.rules)),
                Wish::Leave => Go::Back,
            });
        }
        if let Secret::Typing(_) = self.secret {
            self.type_secret(&action);
            return None;
        }
        let (answered, has_clash) = (self.clues().len(), !self.suspects().is_empty());
        match action {
            Action::Escape if self.row < answered && !has_clash => self.row = answered,
            Action::Escape | Action::Char('q') if answered > 0 => context.ask(Question::Leave),
            Action::Escape | Action::Char('q') | Action::Confirmed(_) => return Some(Go::Back),
            Action::Char('s') if has_clash => {
                self.secret = Secret::Typing(GuessInput::new(self.rules))
            }
            // An answer counts only for a guess that the player has seen.
            Action::Enter if self.wanted_job().is_some() => {}
            Action::Enter if self.input.is_empty() => {
                if let (Secret::Told(secret), true) = (&self.secret, has_clash) {
                    self.sent =
                        Some((self.row, secret.score(&self.clues().get(self.row)?.guess())));
                }
            }
            Action::Enter => match self.input.score(self.rules.length()) {
                Some(score) => {
                    self.sent = Some((self.row, score));
                    self.input.clear();
                }
                None => self.warning = Some(t!("reverse-need-both")),
            },
            _ => match action.move_in_list(self.row, answered + usize::from(!has_clash)) {
                Some(row) => self.row = row,
                None => self.warning = self.input.edit(&action).err(),
            },
        }
        None
    }

    fn type_secret(&mut self, action: &Action) {
        let Secret::Typing(input) = &mut self.secret else { return };
        match (action, input.code()) {
            (Action::Escape, _) => self.secret = Secret::Kept,
            (Action::Enter, Ok(secret)) => {
                self.secret = Secret::Told(secret);
                self.row = self.suspects().first().copied().unwrap_or(self.row);
            }
            (Action::Enter, Err(error)) => {
                self.warning = Some(phrases::code_error(error, self.rules))
            }
            _ => self.warning = input.edit(action).err(),
        }
    }

    pub fn wanted_job(&self) -> Option<Job> {
        let Some(game) = &self.game else { return Some(Job::BeginReverse(self.rules)) };
        self.sent.map(|(row, score)| Job::AnswerReverse { game: game.clone(), row, score })
    }

    pub fn receive(&mut self, answer: Answer, context: &Context) {
        let sent = self.sent.take();
        let Answer::Reverse(Some(game)) = answer else {
            self.warning = sent.and_then(|(row, score)| {
                Some(coaching::impossible_answer(self.game.as_ref()?.guess(row)?, score))
            });
            return;
        };
        if let Standing::Solved { code, .. } = game.standing {
            self.finale = Some(Finale::new(code, true, context));
        }
        self.game = Some(game);
        self.row = self.suspects().last().copied().unwrap_or(self.clues().len());
    }

    fn message(&self, suspects: &[usize]) -> Message {
        let rows = phrases::row_numbers(suspects);
        match (&self.warning, &self.secret, suspects) {
            (Some(warning), ..) => Message::Warning(warning.clone()),
            _ if self.wanted_job().is_some() => Message::thinking(),
            (_, Secret::Typing(_), _) => Message::Quiet(t!("reverse-secret")),
            (_, _, []) if self.clues().is_empty() => Message::Quiet(t!("reverse-begin")),
            (_, _, []) if self.row < self.clues().len() => Message::Quiet(t!("reverse-fix")),
            (_, _, []) => Message::Quiet(t!("reverse-next")),
            (_, Secret::Told(secret), [_]) => {
                let wrong = contradictions(self.clues(), *secret).map(coaching::wrong_answer);
                Message::Advice(phrases::sentences(wrong.chain([t!("reverse-enter-corrects")])))
            }
            (_, Secret::Told(_), _) => Message::Advice(t!("reverse-several-wrong", rows = rows)),
            (_, Secret::Kept, _) => Message::Warning(phrases::sentences([
                t!("reverse-clash", rows = rows),
                t!("reverse-clash-keys"),
            ])),
        }
    }

    fn keys(&self, has_clash: bool) -> Vec<Key> {
        let mut keys = vec![Key::new("Enter", t!("key-answer"))];
        let is_typing = matches!(self.secret, Secret::Typing(_));
        if !is_typing {
            keys.extend((!self.clues().is_empty()).then(|| Key::new("↑↓", t!("key-correct"))));
            keys.extend(has_clash.then(|| Key::new("s", t!("key-tell-secret"))));
        }
        let is_inside = is_typing || (self.row < self.clues().len() && !has_clash);
        keys.extend([Key::help(), if is_inside { Key::back() } else { Key::menu() }]);
        keys
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        const ENTRY_HEIGHT: u16 = big_text::HEIGHT + BOXED_HEIGHT + 4;
        let page = Page::game(t!("menu-reverse"), Vec::new(), self.rules);
        let (clues, suspects) = (self.clues(), self.suspects());
        let tail = match self.secret {
            Secret::Told(secret) if !suspects.is_empty() => Tail::Corrections(secret),
            _ => Tail::left(self.game.as_ref().map_or(&[], |game| &game.left), context),
        };
        let history = History { tail, flagged: &suspects, ..History::new(self.rules, clues) };
        let standing = self.game.as_ref().map(|game| &game.standing);
        if let (Some(finale), Some(&Standing::Solved { guesses, .. })) = (&self.finale, standing) {
            let banner =
                Banner { verdict: t!("reverse-solved", guesses = guesses), facts: Vec::new() };
            let page = Page { keys: finale.keys(true, Vec::new(), Key::menu()), ..page };
            return finale.draw(canvas, context, page, banner, history);
        }

        let is_correcting = self.row < clues.len() && !matches!(self.secret, Secret::Typing(_));
        let rows = (self.rules.length() + 4).max(clues.len() + 1);
        let history = History { rows, selected: is_correcting.then_some(self.row), ..history };
        let number = clues.len() + usize::from(suspects.is_empty());
        let page = Page {
            status: t!("turn", number = number),
            keys: self.keys(!suspects.is_empty()),
            body: Size::new(history.full_width().max(60), history.full_height() + ENTRY_HEIGHT),
            ..page
        };
        let area = page.draw(canvas);
        let title = match self.secret {
            Secret::Typing(_) => t!("reverse-secret-entry"),
            _ if is_correcting => t!("reverse-fix-entry", row = phrases::row_number(self.row)),
            _ => t!("reverse-entry"),
        };
        let input_height = if area.height >= 20 { big_text::HEIGHT + BOXED_HEIGHT } else { 2 };
        let (above, input) =
            draw_entry(canvas, &title, true, input_height, &self.message(&suspects), area);
        history.draw(canvas, above);
        self.draw_input(canvas, input);
    }

    fn draw_input(&self, canvas: &mut Canvas, mut area: Rect) {
        let theme = canvas.theme;
        let half = area.height / 2;
        if let Secret::Typing(input) = &self.secret {
            take_rows(&mut area, half / 2);
            return canvas.render(
                GuessInputWidget { input, focused: true, theme },
                take_rows(&mut area, half),
            );
        }
        let top = take_rows(&mut area, half);
        if let Some(guess) = self.game.as_ref().and_then(|game| game.guess(self.row)) {
            let large = big(&[(&guess.to_string(), theme.plain)]);
            if canvas.takes_big(&large, top) {
                canvas.render(large, top);
            } else {
                canvas.centred(
                    marks::spaced(guess, theme.strong()),
                    middle(top, Size::new(top.width, 1)),
                );
            }
        }
        self.input.draw(canvas, area);
    }
}
