//! The computer guesses, and the player scores.

use ratatui::layout::{Rect, Size};

use crate::lobby::Start;
use crate::modes::reverse::{ReverseMove, ReversePlay, Standing};
use crate::modes::{Finding, Job, Machine};
use crate::reason::Spots;
use crate::text::{coaching, phrases, refusals, t};
use crate::tui::action::{Action, Question};
use crate::tui::canvas::{Canvas, middle, take_rows};
use crate::tui::context::Context;
use crate::tui::controls::Request;
use crate::tui::controls::finale::{Banner, Finale};
use crate::tui::controls::guess_input::{GuessInput, GuessInputWidget};
use crate::tui::controls::score_input::ScoreInput;
use crate::tui::effect::Effect;
use crate::tui::page::{Key, Page};
use crate::tui::widgets::big_text::{self, big};
use crate::tui::widgets::history::{History, Tail};
use crate::tui::widgets::marks;
use crate::tui::widgets::message::{Message, draw_prompt};
use crate::tui::widgets::tiles::BOXED_HEIGHT;

pub struct ReverseScreen {
    play: ReversePlay,
    /// The row that the input scores: the newest, or one to be corrected.
    row: usize,
    input: ScoreInput,
    /// The player's own code, while they type it.
    secret: Option<GuessInput>,
    /// The answer to the last key.
    message: Option<Message>,
    pub finale: Option<Finale>,
}

impl ReverseScreen {
    pub fn new(play: ReversePlay) -> Self {
        Self {
            play,
            row: 0,
            input: ScoreInput::default(),
            secret: None,
            message: None,
            finale: None,
        }
    }

    pub fn update(&mut self, action: Action, context: &Context) -> Option<Effect> {
        self.message = None;
        if let Some(finale) = &mut self.finale {
            return Some(match finale.update(&action, self.play.clues(), context)? {
                Request::Again => Effect::start(Start::Reverse(self.play.rules())),
                Request::Read(sheet) => Effect::read(sheet),
                _ => Effect::GoBack,
            });
        }
        let (scored, has_clash) = (self.play.clues().len(), !self.play.suspects().is_empty());
        let result = match action {
            _ if self.secret.is_some() => self.type_secret(&action, context),
            Action::Escape if self.row < scored && !has_clash => {
                self.row = scored;
                Ok(())
            }
            Action::Escape | Action::Char('q') if scored > 0 => {
                return Some(Effect::ask(Question::Leave));
            }
            Action::Escape | Action::Char('q') | Action::Confirmed(_) => {
                return Some(Effect::GoBack);
            }
            Action::Char('s') if has_clash => {
                self.secret = Some(GuessInput::new(self.play.rules()));
                Ok(())
            }
            Action::Enter => self.submit(context),
            _ => match action.move_in_list(self.row, scored + usize::from(!has_clash)) {
                Some(row) => {
                    self.row = row;
                    Ok(())
                }
                None => self.input.edit(&action),
            },
        };
        self.message = result.err().map(Message::Warning).or(self.message.take());
        None
    }

    fn make(&mut self, chosen: ReverseMove, context: &Context) -> Result<(), String> {
        self.play.play(chosen, context.now).map(drop).map_err(refusals::refusal)
    }

    fn submit(&mut self, context: &Context) -> Result<(), String> {
        let wrong = self.play.wrong_rows().into_iter().find(|wrong| wrong.row == self.row);
        let score = match (self.input.is_empty(), wrong) {
            // The boxes keep what was typed ahead, until there is a guess to score.
            _ if self.play.standing().is_none() => return Ok(()),
            (true, None) => return Ok(()),
            (true, Some(wrong)) => wrong.would_score,
            (false, _) => {
                let reading = self.input.take(self.play.rules())?;
                self.message = reading.remark.map(Message::Advice);
                reading.score
            }
        };
        let is_fix = self.row < self.play.clues().len();
        self.make(
            if is_fix { ReverseMove::Fix(self.row, score) } else { ReverseMove::Score(score) },
            context,
        )
    }

    fn type_secret(&mut self, action: &Action, context: &Context) -> Result<(), String> {
        match (action, &mut self.secret) {
            (Action::Enter, Some(input)) => {
                let secret =
                    input.code().map_err(|error| refusals::code_error(error, self.play.rules()))?;
                self.make(ReverseMove::Tell(secret), context)?;
                self.row = self.play.suspects().first().copied().unwrap_or(self.row);
            }
            (Action::Escape, _) | (_, None) => {}
            (_, Some(input)) => return input.edit(action),
        }
        self.secret = None;
        Ok(())
    }

    pub fn wanted_job(&self) -> Option<Job> {
        self.play.wanted_job()
    }

    pub fn receive(&mut self, finding: Finding, context: &Context) {
        let was_thinking = self.play.standing().is_none();
        self.play.receive(finding, context.now);
        if was_thinking {
            self.row = self.play.suspects().last().copied().unwrap_or(self.play.clues().len());
            if let Some(Standing::Solved { code, .. }) = self.play.standing() {
                self.finale = Some(Finale::new(*code, true, context));
            }
        }
    }

    fn message(&self, suspects: &[usize]) -> Message {
        let (rows, scored) = (phrases::row_numbers(suspects), self.play.clues().len());
        match (&self.message, self.play.told(), suspects) {
            (Some(message), ..) => message.clone(),
            _ if self.play.standing().is_none() => Message::thinking(),
            _ if self.secret.is_some() => Message::Quiet(t!("reverse-secret")),
            (_, _, []) if scored == 0 => Message::Quiet(t!("reverse-begin")),
            (_, _, []) if self.row < scored => Message::Quiet(t!("reverse-fix")),
            (_, _, []) => Message::Quiet(t!("reverse-next")),
            (_, Some(_), [_]) => {
                let wrong = self.play.wrong_rows().into_iter().map(coaching::wrong_score);
                Message::Advice(phrases::sentences(wrong.chain([t!("reverse-enter-corrects")])))
            }
            (_, Some(_), _) => Message::Advice(t!("reverse-several-wrong", rows = rows)),
            (_, None, _) => Message::Warning(phrases::sentences([
                t!("reverse-clash", rows = rows),
                t!("reverse-clash-keys"),
            ])),
        }
    }

    fn keys(&self, has_clash: bool) -> Vec<Key> {
        let mut keys = vec![Key::new("Enter", t!("key-score"))];
        let is_typing = self.secret.is_some();
        if !is_typing {
            keys.extend((!self.play.clues().is_empty()).then(|| Key::new("↑↓", t!("key-correct"))));
            keys.extend(has_clash.then(|| Key::new("s", t!("key-tell-secret"))));
        }
        let is_inside = is_typing || (self.row < self.play.clues().len() && !has_clash);
        keys.extend([Key::help(), if is_inside { Key::back() } else { Key::menu() }]);
        keys
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        const PROMPT_HEIGHT: u16 = big_text::HEIGHT + BOXED_HEIGHT + 4;
        let page = Page::game(t!("menu-reverse"), Vec::new(), self.play.rules());
        let (clues, suspects) = (self.play.clues(), self.play.suspects());
        let tail = match self.play.told() {
            Some(secret) if !suspects.is_empty() => Tail::Corrections(secret),
            _ => self.play.left().map_or(Tail::None, Tail::Left),
        };
        let flagged = suspects.iter().map(|row| (*row, Spots::NONE)).collect();
        let history = History { tail, flagged, ..History::new(self.play.rules(), clues) };
        let standing = self.play.standing();
        if let (Some(finale), Some(&Standing::Solved { guesses, .. })) = (&self.finale, standing) {
            let banner =
                Banner { verdict: t!("reverse-solved", guesses = guesses), facts: Vec::new() };
            let page = Page {
                keys: finale.keys(t!("key-play-again"), true, Vec::new(), Key::menu()),
                ..page
            };
            return finale.draw(canvas, context, page, banner, history);
        }

        let is_correcting = self.row < clues.len() && self.secret.is_none();
        let rows = (self.play.rules().length() + 4).max(clues.len() + 1);
        let history = History { rows, selected: is_correcting.then_some(self.row), ..history }
            .enlarged(
                canvas,
                Size::new(canvas.area.width, canvas.area.height.saturating_sub(PROMPT_HEIGHT + 2)),
            );
        let number = clues.len() + usize::from(suspects.is_empty());
        let page = Page {
            status: t!("turn", number = number),
            keys: self.keys(!suspects.is_empty()),
            body: Size::new(
                history.full_width().max(56) + 4,
                history.full_height() + PROMPT_HEIGHT,
            ),
            ..page
        };
        let area = page.draw(canvas);
        let title = match self.secret {
            Some(_) => t!("reverse-secret-entry"),
            _ if is_correcting => t!("reverse-fix-entry", row = phrases::row_number(self.row)),
            _ => t!("reverse-entry"),
        };
        let input_height = if area.height >= 20 { big_text::HEIGHT + BOXED_HEIGHT } else { 2 };
        let (above, input) =
            draw_prompt(canvas, &title, input_height, &self.message(&suspects), area);
        history.draw(canvas, above);
        self.draw_input(canvas, input);
    }

    fn draw_input(&self, canvas: &mut Canvas, mut area: Rect) {
        let theme = canvas.theme;
        let half = area.height / 2;
        if let Some(input) = &self.secret {
            take_rows(&mut area, half / 2);
            return canvas.render(
                GuessInputWidget { input, focused: true, theme },
                take_rows(&mut area, half),
            );
        }
        let top = take_rows(&mut area, half);
        if let Some(guess) = self.play.guess(self.row) {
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
