//! The computer guesses, and the player scores.

use bulls_and_cows::Code;
use ratatui::layout::{Rect, Size};

use super::room::HEADING_AND_FOOTER;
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

/// The computer's guess in large digits, over the boxes for its score.
const INPUT_HEIGHT: u16 = big_text::HEIGHT + BOXED_HEIGHT;
/// The input, with its panel and its message.
const PROMPT_HEIGHT: u16 = INPUT_HEIGHT + 4;
/// A body that is lower than this leaves the guess and the score one row each.
const ROOMY_HEIGHT: u16 = 20;

/// The screen on which the player scores the computer's guesses, and corrects those scores.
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

    fn has_clash(&self) -> bool {
        !self.play.suspects().is_empty()
    }

    fn is_thinking(&self) -> bool {
        self.play.standing().is_none()
    }

    /// Whether the input is on a row that has a score already.
    fn is_on_scored_row(&self) -> bool {
        self.row < self.play.clues().len()
    }

    /// Whether Esc drops a correction. While scores clash there is no new guess to go back to.
    fn can_drop_correction(&self) -> bool {
        self.is_on_scored_row() && !self.has_clash()
    }

    pub fn update(&mut self, action: Action, context: &Context) -> Option<Effect> {
        self.message = None;
        if let Some(finale) = &mut self.finale {
            let request = finale.update(&action, self.play.clues(), context)?;
            return Some(self.answer_finale(request));
        }
        if self.secret.is_some() {
            let outcome = self.type_secret(&action, context);
            self.warn_if_refused(outcome);
            return None;
        }
        match action {
            Action::Escape if self.can_drop_correction() => self.row = self.play.clues().len(),
            Action::Escape | Action::Char('q') => return Some(self.leave()),
            Action::Confirmed(_) => return Some(Effect::GoBack),
            Action::Char('s') if self.has_clash() => {
                self.secret = Some(GuessInput::new(self.play.rules()));
            }
            Action::Enter => {
                let outcome = self.submit(context);
                self.warn_if_refused(outcome);
            }
            _ => self.move_or_type(&action),
        }
        None
    }

    fn answer_finale(&self, request: Request) -> Effect {
        match request {
            Request::Again => Effect::start(Start::Reverse(self.play.rules())),
            Request::Read(sheet) => Effect::read(sheet),
            _ => Effect::GoBack,
        }
    }

    /// This game is never saved, so leaving asks first once there is a score to lose.
    fn leave(&self) -> Effect {
        if self.play.clues().is_empty() { Effect::GoBack } else { Effect::ask(Question::Leave) }
    }

    fn warn_if_refused(&mut self, outcome: Result<(), String>) {
        if let Err(cause) = outcome {
            self.message = Some(Message::Warning(cause));
        }
    }

    /// The scored rows, and the row of the new guess unless scores clash.
    fn row_count(&self) -> usize {
        let scored = self.play.clues().len();
        if self.has_clash() { scored } else { scored + 1 }
    }

    fn move_or_type(&mut self, action: &Action) {
        if let Some(row) = action.move_in_list(self.row, self.row_count()) {
            self.row = row;
            return;
        }
        let outcome = self.input.edit(action);
        self.warn_if_refused(outcome);
    }

    fn make(&mut self, chosen: ReverseMove, context: &Context) -> Result<(), String> {
        self.play.play(chosen, context.now).map_err(refusals::refusal)?;
        Ok(())
    }

    fn submit(&mut self, context: &Context) -> Result<(), String> {
        if self.is_thinking() {
            // The boxes keep what was typed ahead, until there is a guess to score.
            return Ok(());
        }
        if self.input.is_empty() {
            return self.accept_correction(context);
        }
        let reading = self.input.take(self.play.rules())?;
        self.message = reading.remark.map(Message::Advice);
        let chosen = if self.is_on_scored_row() {
            ReverseMove::Fix(self.row, reading.score)
        } else {
            ReverseMove::Score(reading.score)
        };
        self.make(chosen, context)
    }

    /// Gives the row its true score, if the player's code has shown it to be wrong.
    fn accept_correction(&mut self, context: &Context) -> Result<(), String> {
        let wrong_rows = self.play.wrong_rows();
        match wrong_rows.iter().find(|wrong| wrong.row == self.row) {
            Some(wrong) => self.make(ReverseMove::Fix(self.row, wrong.would_score), context),
            None => Ok(()),
        }
    }

    fn type_secret(&mut self, action: &Action, context: &Context) -> Result<(), String> {
        let Some(input) = &mut self.secret else {
            return Ok(());
        };
        match action {
            Action::Escape => self.secret = None,
            Action::Enter => {
                let rules = self.play.rules();
                let secret = input.code().map_err(|error| refusals::code_error(error, rules))?;
                self.make(ReverseMove::Tell(secret), context)?;
                self.secret = None;
                if let Some(&first_wrong) = self.play.suspects().first() {
                    self.row = first_wrong;
                }
            }
            _ => input.edit(action)?,
        }
        Ok(())
    }

    pub fn wanted_job(&self) -> Option<Job> {
        self.play.wanted_job()
    }

    pub fn receive(&mut self, finding: Finding, context: &Context) {
        let was_thinking = self.is_thinking();
        self.play.receive(finding, context.now);
        if !was_thinking {
            return;
        }
        self.row = match self.play.suspects().last() {
            Some(&last_suspect) => last_suspect,
            None => self.play.clues().len(),
        };
        if let Some(Standing::Solved { code, .. }) = self.play.standing() {
            self.finale = Some(Finale::new(*code, true, context));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let page = Page::game(t!("menu-reverse"), Vec::new(), self.play.rules());
        if let Some(finale) = &self.finale
            && let Some(&Standing::Solved { guesses, .. }) = self.play.standing()
        {
            let verdict = t!("reverse-solved", guesses = guesses);
            let banner = Banner { verdict, facts: Vec::new() };
            let keys = finale.keys(t!("key-play-again"), true, Vec::new(), Key::menu());
            finale.draw(canvas, context, Page { keys, ..page }, banner, self.history());
        } else {
            self.draw_game(canvas, page);
        }
    }

    fn draw_game(&self, canvas: &mut Canvas, page: Page) {
        let mut history = self.history();
        let likely_guesses = self.play.rules().length() + 4;
        history.rows = likely_guesses.max(self.play.clues().len() + 1);
        if self.is_on_scored_row() && self.secret.is_none() {
            history.selected = Some(self.row);
        }
        let spare_height = canvas.area.height.saturating_sub(PROMPT_HEIGHT + HEADING_AND_FOOTER);
        let history = history.enlarged(canvas, Size::new(canvas.area.width, spare_height));

        let width = history.full_width().max(56) + 4;
        let page = Page {
            status: t!("turn", number = self.row_count()),
            keys: self.keys(),
            body: Size::new(width, history.full_height() + PROMPT_HEIGHT),
            ..page
        };
        let area = page.draw(canvas);
        let input_height = if area.height >= ROOMY_HEIGHT { INPUT_HEIGHT } else { 2 };
        let message = self.message.clone().unwrap_or_else(|| self.idle_message());
        let (above, input) =
            draw_prompt(canvas, &self.prompt_title(), input_height, &message, area);
        history.draw(canvas, above);
        self.draw_input(canvas, input);
    }

    fn history(&self) -> History<'_> {
        let tail = match self.play.told() {
            Some(secret) if self.has_clash() => Tail::Corrections(secret),
            _ => self.play.left().map_or(Tail::None, Tail::Left),
        };
        let flagged = self.play.suspects().into_iter().map(|row| (row, Spots::NONE)).collect();
        History { tail, flagged, ..History::new(self.play.rules(), self.play.clues()) }
    }

    fn keys(&self) -> Vec<Key> {
        let mut keys = vec![Key::new("Enter", t!("key-score"))];
        if self.secret.is_some() {
            keys.extend(Key::typing_code());
            keys.extend([Key::help(), Key::back().alone()]);
            return keys;
        }
        keys.extend(Key::typing("0-9 a b c", t!("help-key-score")));
        if !self.play.clues().is_empty() {
            keys.push(Key::rows(t!("key-correct")));
        }
        if self.has_clash() {
            keys.push(Key::new("s", t!("key-tell-secret")));
        }
        keys.push(Key::help());
        if self.can_drop_correction() {
            keys.extend([Key::back().alone(), Key::menu().by_letter()]);
        } else {
            keys.push(Key::menu());
        }
        keys
    }

    fn prompt_title(&self) -> String {
        if self.secret.is_some() {
            t!("reverse-secret-entry")
        } else if self.is_on_scored_row() {
            t!("reverse-fix-entry", row = phrases::row_number(self.row))
        } else {
            t!("reverse-entry")
        }
    }

    /// Says what the player is to do next.
    fn idle_message(&self) -> Message {
        if self.is_thinking() {
            Message::thinking()
        } else if self.secret.is_some() {
            Message::Quiet(t!("reverse-secret"))
        } else if self.has_clash() {
            self.clash_message()
        } else if self.play.clues().is_empty() {
            Message::Quiet(t!("reverse-begin"))
        } else if self.is_on_scored_row() {
            Message::Quiet(t!("reverse-fix"))
        } else {
            Message::Quiet(t!("reverse-next"))
        }
    }

    /// Names the rows that clash or, once the player has told their code, those that are wrong.
    fn clash_message(&self) -> Message {
        let suspects = self.play.suspects();
        let rows = phrases::row_numbers(&suspects);
        if self.play.told().is_none() {
            let sentences = [t!("reverse-clash", rows = rows), t!("reverse-clash-keys")];
            return Message::Warning(phrases::sentences(sentences));
        }
        if suspects.len() > 1 {
            return Message::Advice(t!("reverse-several-wrong", rows = rows));
        }
        let wrong = self.play.wrong_rows().into_iter().map(coaching::wrong_score);
        Message::Advice(phrases::sentences(wrong.chain([t!("reverse-enter-corrects")])))
    }

    fn draw_input(&self, canvas: &mut Canvas, mut area: Rect) {
        let theme = canvas.theme;
        let half = area.height / 2;
        if let Some(input) = &self.secret {
            take_rows(&mut area, half / 2);
            let widget = GuessInputWidget { input, focused: true, theme };
            canvas.render(widget, take_rows(&mut area, half));
            return;
        }
        let top = take_rows(&mut area, half);
        if let Some(guess) = self.play.guess(self.row) {
            draw_guess(canvas, guess, top);
        }
        self.input.draw(canvas, area);
    }
}

/// Draws the computer's guess, in large digits if they fit.
fn draw_guess(canvas: &mut Canvas, guess: Code, area: Rect) {
    let theme = canvas.theme;
    let large = big(&[(&guess.to_string(), theme.plain)]);
    if canvas.takes_big(&large, area) {
        canvas.render(large, area);
    } else {
        let row = middle(area, Size::new(area.width, 1));
        canvas.centred(marks::spaced(guess, theme.strong()), row);
    }
}
