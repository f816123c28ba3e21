//! The computer offers a guess, and the player scores it, or the guess that they played instead.

use bulls_and_cows::{Clue, Code};
use ratatui::layout::{Rect, Size};

use super::frame_sizes::HEADING_AND_FOOTER;
use crate::modes::rows::{Next, Row, RowEditor, RowMove};
use crate::modes::{Finding, Job, Machine, Saved};
use crate::parse::guess;
use crate::parse::score::Partial;
use crate::reason::Spots;
use crate::session::Start;
use crate::setup::codes::any_digits;
use crate::text::{excerpt, hints, phrases, reading, refusals, t};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, middle, take_rows};
use crate::tui::context::Context;
use crate::tui::controls::Request;
use crate::tui::controls::guess_input::{GuessInput, GuessInputWidget};
use crate::tui::controls::result_view::{Banner, ResultView};
use crate::tui::controls::score_input::ScoreInput;
use crate::tui::effect::Effect;
use crate::tui::page::{Key, Page};
use crate::tui::screen::Screen;
use crate::tui::screens::help::Topic;
use crate::tui::unmarked_paste::TextUse;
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

/// What the digit keys are typing.
enum Typing {
    /// The score of the row's guess, or of one that the player has typed over it.
    Score(Option<Code>),
    Guess(GuessInput),
    /// The player's own code.
    Secret(GuessInput),
}

/// The screen on which the player enters guesses and scores, and corrects them.
pub struct HelperScreen {
    editor: RowEditor,
    /// The row that the input is for: the newest, or one to be corrected.
    row: usize,
    typing: Typing,
    score: ScoreInput,
    /// The answer to the last key.
    message: Option<Message>,
    result_view: Option<ResultView>,
    /// What the last key has changed, until it is handed over to be saved.
    unsaved: Option<Saved>,
}

impl HelperScreen {
    pub fn new(editor: RowEditor) -> Self {
        let typing = Typing::Score(None);
        Self {
            editor,
            row: 0,
            typing,
            score: ScoreInput::default(),
            message: None,
            result_view: None,
            unsaved: None,
        }
    }

    fn has_clash(&self) -> bool {
        !self.editor.suspects().is_empty()
    }

    fn is_thinking(&self) -> bool {
        self.editor.standing().is_none()
    }

    /// Whether the input is on a row that has a score already.
    fn is_on_scored_row(&self) -> bool {
        self.row < self.editor.clues().len()
    }

    /// Whether there is a row for a new guess, which a clash and the limit both rule out.
    fn has_new_row(&self) -> bool {
        !matches!(self.editor.next(), Some(Next::Clash { .. } | Next::OutOfGuesses))
    }

    fn row_count(&self) -> usize {
        self.editor.clues().len() + usize::from(self.has_new_row())
    }

    /// Whether Esc only steps back, from what is being typed or corrected.
    fn can_step_back(&self) -> bool {
        !matches!(self.typing, Typing::Score(None))
            || (self.is_on_scored_row() && self.has_new_row())
    }

    fn take_action(&mut self, action: Action, context: &Context) -> Vec<Effect> {
        self.message = None;
        if let Some(result_view) = &mut self.result_view {
            let request = result_view.update(&action, self.editor.clues(), context);
            return Vec::from_iter(request.map(|request| self.answer_result_view(request)));
        }
        match action {
            Action::Escape if self.can_step_back() => self.step_back(),
            Action::Escape | Action::Char('q') if matches!(self.typing, Typing::Score(_)) => {
                let last_save = self.editor.saved().filter(Saved::is_unfinished);
                return Effect::leaving(Effect::saving(last_save), context);
            }
            Action::Confirmed(_) => return vec![Effect::GoBack],
            _ => {
                if let Err(cause) = self.press(&action, context) {
                    self.message = Some(Message::Warning(cause));
                }
            }
        }
        Effect::saving(self.unsaved.take())
    }

    fn answer_result_view(&self, request: Request) -> Effect {
        match request {
            Request::Again => Effect::start(Start::Helper(self.editor.setup())),
            Request::Read(sheet) => Effect::read(sheet),
            _ => Effect::GoBack,
        }
    }

    fn step_back(&mut self) {
        if matches!(self.typing, Typing::Score(None)) {
            self.row = self.editor.clues().len();
        }
        self.typing = Typing::Score(None);
    }

    fn press(&mut self, action: &Action, context: &Context) -> Result<(), String> {
        match (&mut self.typing, action) {
            (_, Action::Paste(text)) if is_clues(text, self.editor.rules().length()) => {
                self.paste(text, context)?
            }
            (Typing::Secret(input), Action::Enter) => {
                let secret = input.code().map_err(|error| input.describe(error))?;
                self.make(RowMove::Tell(secret), context)?;
                self.row = self.editor.suspects().first().copied().unwrap_or(self.row);
            }
            (Typing::Secret(input), _) => input.edit(action)?,
            (Typing::Guess(_), Action::Tab) => self.typing = Typing::Score(None),
            (Typing::Guess(input), Action::Enter) => {
                input.code().map_err(|error| input.describe(error))?;
            }
            (Typing::Guess(input), _) => {
                input.edit(action)?;
                if let Ok(guess) = input.code() {
                    self.typing = Typing::Score(Some(guess));
                }
            }
            (Typing::Score(typed), _) => {
                let typed = *typed;
                self.press_on_score(action, typed, context)?;
            }
        }
        Ok(())
    }

    /// `typed` is the guess that the player has typed over the row's.
    fn press_on_score(
        &mut self,
        action: &Action,
        typed: Option<Code>,
        context: &Context,
    ) -> Result<(), String> {
        let is_empty = self.score.is_empty();
        if let Some(row) = action.move_in_list(self.row, self.row_count()) {
            self.row = row;
            return Ok(());
        }
        match (action, typed) {
            (Action::Enter, _) => self.submit(typed, context),
            (Action::Tab, _) => self.type_guess(""),
            (Action::Char('s'), _) if self.has_clash() && is_empty => {
                self.typing = Typing::Secret(GuessInput::new(self.editor.rules()));
                Ok(())
            }
            (Action::Backspace, Some(guess)) if is_empty => {
                let digits = guess.to_string();
                self.type_guess(&digits[..digits.len() - 1])
            }
            (Action::Delete, None) if is_empty && self.is_on_scored_row() => {
                self.make(RowMove::Remove(Row::Clue(self.row)), context)
            }
            (Action::Delete, None) if is_empty && !self.editor.sheet().doubts.is_empty() => {
                self.make(RowMove::DropDoubts, context)
            }
            (Action::Paste(text), _) if Partial::read(text).is_none() => self.type_guess(text),
            (Action::Digit(digit), None) => self.score.edit(action).or_else(|cause| {
                // More digits than a score has are the start of the player's own guess.
                let digits = format!("{}{digit}", self.score.bare_digits().ok_or(cause)?);
                self.type_guess(&digits)
            }),
            _ => self.score.edit(action),
        }
    }

    /// Starts the player's own guess with these digits. A game elsewhere may allow any.
    fn type_guess(&mut self, digits: &str) -> Result<(), String> {
        let rules = self.editor.rules();
        let mut input = GuessInput::new(any_digits(rules.length()).unwrap_or(rules));
        input.edit(&Action::Paste(digits.into()))?;
        self.score = ScoreInput::default();
        self.typing = match input.code() {
            Ok(guess) => Typing::Score(Some(guess)),
            Err(_) => Typing::Guess(input),
        };
        Ok(())
    }

    fn paste(&mut self, text: &str, context: &Context) -> Result<(), String> {
        // An unmarked paste has typed its first characters already.
        self.score = ScoreInput::default();
        self.make(RowMove::Paste(text.into()), context)?;
        self.message = reading::assumptions(self.editor.sheet()).pop().map(Message::Advice);
        Ok(())
    }

    fn make(&mut self, chosen: RowMove, context: &Context) -> Result<(), String> {
        self.unsaved = self.editor.play(chosen, context.now).map_err(refusals::refusal)?;
        self.typing = Typing::Score(None);
        self.row = self.row.min(self.editor.clues().len());
        Ok(())
    }

    fn submit(&mut self, typed: Option<Code>, context: &Context) -> Result<(), String> {
        // The boxes keep what was typed ahead, until there is a guess to score.
        let Some(guess) = typed.or(self.editor.guess(self.row)) else { return Ok(()) };
        if self.score.is_empty() {
            return self.accept_correction(context);
        }
        let reading = self.score.take(self.editor.rules())?;
        self.message = reading::doubtful_score(reading).map(Message::Advice);
        self.make(RowMove::Set(self.row, Clue::new(guess, reading.score)), context)?;
        self.row = self.editor.clues().len();
        Ok(())
    }

    /// Gives the row its true score, if the player's code has shown it to be wrong.
    fn accept_correction(&mut self, context: &Context) -> Result<(), String> {
        let wrong_rows = self.editor.wrong_rows();
        let Some(wrong) = wrong_rows.iter().find(|wrong| wrong.row == self.row) else {
            return Ok(());
        };
        self.make(RowMove::Set(self.row, Clue::new(wrong.clue.guess(), wrong.would_score)), context)
    }

    fn draw_game(&self, canvas: &mut Canvas, page: Page) {
        let mut history = self.history();
        let length = self.editor.rules().length();
        let limit = self.editor.setup().limit.guesses(length).unwrap_or(usize::MAX);
        history.rows = (length + 4).min(limit).max(self.row_count());
        if self.is_on_scored_row() && !matches!(self.typing, Typing::Secret(_)) {
            history.selected = Some(self.row);
        }
        let spare_height = canvas.area.height.saturating_sub(PROMPT_HEIGHT + HEADING_AND_FOOTER);
        let history = history.enlarged(canvas, Size::new(canvas.area.width, spare_height));

        let width = history.full_width().max(56) + 4;
        let page = Page {
            status: self.status(),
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
        let tail = match self.editor.told() {
            Some(secret) if self.has_clash() => Tail::Corrections(secret),
            _ => self.editor.left().map_or(Tail::None, Tail::Left),
        };
        let flagged = self.editor.suspects().into_iter().map(|row| (row, Spots::NONE)).collect();
        History { tail, flagged, ..History::new(self.editor.rules(), self.editor.clues()) }
    }

    fn status(&self) -> String {
        let number = self.row_count();
        match self.editor.setup().limit.guesses(self.editor.rules().length()) {
            Some(limit) if number <= limit => t!("turn-of", number = number, limit = limit),
            _ => t!("turn", number = number),
        }
    }

    fn keys(&self) -> Vec<Key> {
        let mut keys = vec![Key::new("Enter", t!("key-score"))];
        if !matches!(self.typing, Typing::Score(_)) {
            keys.extend(Key::typing_code());
            keys.extend([Key::help(), Key::back().also("Tab")]);
            return keys;
        }
        keys.extend(Key::typing("0-9 a b c", t!("help-key-score")));
        if self.has_clash() {
            keys.push(Key::new("s", t!("key-tell-secret")));
        }
        let own_guess = Key::tab(t!("key-own-guess")).explained(t!("help-key-own-guess"));
        keys.push(if self.is_on_scored_row() { own_guess.off_footer() } else { own_guess });
        if self.is_on_scored_row() {
            keys.push(Key::new("Delete", t!("key-delete")));
        }
        if !self.editor.clues().is_empty() {
            let rows = Key::rows(t!("key-correct"));
            keys.push(if self.has_clash() { rows.off_footer() } else { rows });
        }
        keys.push(Key::help());
        if self.can_step_back() {
            keys.extend([Key::back().alone(), Key::menu().by_letter()]);
        } else {
            keys.push(Key::menu());
        }
        keys
    }

    fn prompt_title(&self) -> String {
        match self.typing {
            Typing::Secret(_) => t!("reverse-secret-entry"),
            _ if self.is_on_scored_row() => {
                t!("reverse-fix-entry", row = phrases::row_number(self.row))
            }
            Typing::Score(None) => t!("reverse-entry"),
            _ => t!("reverse-own-entry"),
        }
    }

    /// Says what the player is to do next.
    fn idle_message(&self) -> Message {
        let Some(standing) = self.editor.standing() else { return Message::thinking() };
        let doubts = &self.editor.sheet().doubts;
        match (&self.typing, &standing.next) {
            (Typing::Secret(_), _) => Message::Quiet(t!("reverse-secret")),
            (Typing::Guess(_), _) => Message::Quiet(t!("reverse-own-guess")),
            (Typing::Score(Some(_)), _) => Message::Quiet(t!("reverse-next")),
            (_, Next::Clash { .. }) => self.clash_message(),
            (_, Next::OutOfGuesses) => {
                Message::Advice(phrases::sentences([t!("reverse-out"), hints::standing(standing)]))
            }
            _ if self.is_on_scored_row() => Message::Quiet(t!("reverse-fix")),
            _ if !doubts.is_empty() && !standing.is_settled => Message::Warning(t!(
                "reverse-doubt",
                others = doubts.len() - 1,
                text = excerpt(&doubts[0].quote.text)
            )),
            _ if self.editor.clues().is_empty() => Message::Quiet(t!("reverse-begin")),
            _ if standing.few.is_empty() => {
                Message::Quiet(phrases::sentences([hints::standing(standing), t!("reverse-next")]))
            }
            _ => Message::Advice(hints::standing(standing)),
        }
    }

    /// Names the rows that clash or, once the player has told their code, those that are wrong.
    fn clash_message(&self) -> Message {
        let suspects = self.editor.suspects();
        let rows = phrases::row_numbers(&suspects);
        if self.editor.told().is_none() {
            let sentences = [
                t!("reverse-clash", count = suspects.len(), rows = rows),
                t!("reverse-clash-keys"),
            ];
            return Message::Warning(phrases::sentences(sentences));
        }
        if suspects.len() > 1 {
            return Message::Advice(t!("reverse-several-wrong", rows = rows));
        }
        let wrong = self.editor.wrong_rows().into_iter().map(hints::wrong_score);
        Message::Advice(phrases::sentences(wrong.chain([t!("reverse-enter-corrects")])))
    }

    fn draw_input(&self, canvas: &mut Canvas, mut area: Rect) {
        let theme = canvas.theme;
        let half = area.height / 2;
        if let Typing::Secret(_) = self.typing {
            take_rows(&mut area, half / 2);
        }
        let top = take_rows(&mut area, half);
        match &self.typing {
            Typing::Guess(input) | Typing::Secret(input) => {
                canvas.render(GuessInputWidget { input, focused: true, theme }, top);
            }
            Typing::Score(typed) => {
                if let Some(guess) = typed.or(self.editor.guess(self.row)) {
                    draw_guess(canvas, guess, top);
                }
                self.score.draw(canvas, area);
            }
        }
    }
}

impl Screen for HelperScreen {
    fn update(&mut self, action: Action, context: &Context) -> Vec<Effect> {
        self.take_action(action, context)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let tags = if self.editor.setup().is_hard { vec![t!("tag-hard")] } else { Vec::new() };
        let page = Page::game(t!("menu-reverse"), tags, self.editor.rules());
        if let Some(result_view) = &self.result_view
            && let Some(&Next::Solved { guesses, .. }) = self.editor.next()
        {
            let verdict = t!("reverse-solved", guesses = guesses);
            let banner = Banner { verdict, facts: Vec::new(), label: None };
            let keys = result_view.keys(t!("key-play-again"), true, Vec::new(), Key::menu());
            result_view.draw(canvas, context, Page { keys, ..page }, banner, vec![self.history()]);
        } else {
            self.draw_game(canvas, page);
        }
    }

    fn wanted_job(&self) -> Option<Job> {
        self.editor.wanted_job()
    }

    fn receive(&mut self, finding: Finding, context: &Context) -> Vec<Effect> {
        let was_thinking = self.is_thinking();
        let save = Effect::saving(self.editor.receive(finding, context.now));
        if !was_thinking {
            return save;
        }
        self.row = self.editor.suspects().pop().unwrap_or(self.row_count().saturating_sub(1));
        if let Some(Next::Solved { code, .. }) = self.editor.next() {
            self.result_view = Some(ResultView::new(*code, true, context));
        }
        save
    }

    fn text_use(&self) -> TextUse {
        TextUse::Scores
    }

    fn help(&self) -> Topic {
        Topic::Helper
    }

    fn is_moving(&self, context: &Context) -> bool {
        self.result_view.as_ref().is_some_and(|result_view| result_view.is_moving(context))
    }
}

/// Whether a pasted text is more than a guess or a score.
fn is_clues(text: &str, length: usize) -> bool {
    Partial::read(text).is_none() && !guess::digits(text).is_ok_and(|digits| digits.len() == length)
}

/// Draws a guess, in large digits if they fit.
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
