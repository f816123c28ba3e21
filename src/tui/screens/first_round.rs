//! The first round: the rows and the notes above, and the coach below.

use bulls_and_cows::Digit;
use itertools::izip;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span, Text};

use super::room::BORDERS;
use crate::coach::Spot;
use crate::lobby::Start;
use crate::modes::Machine;
use crate::modes::lesson::first_round::answer;
use crate::modes::lesson::first_round::{
    Comment, FirstRound, FirstRoundMove, FirstRoundStage, Quiz, QuizAnswer,
};
use crate::modes::lesson::{Example, Lesson};
use crate::reason::{Explanation, Facts, Spots};
use crate::text::{first_round, lessons, phrases, refusals, t};
use crate::tui::action::{Action, Target};
use crate::tui::canvas::{Canvas, cells, middle, take_rows, wrap};
use crate::tui::context::Context;
use crate::tui::controls::Request;
use crate::tui::controls::finale::{Banner, Finale};
use crate::tui::controls::guess_input::{GuessInput, GuessInputWidget};
use crate::tui::effect::{Effect, Place};
use crate::tui::page::{Key, Page, STANDARD_WIDTH};
use crate::tui::screen::Screen;
use crate::tui::screens::help::Topic;
use crate::tui::theme::Theme;
use crate::tui::widgets::history::{Digits, History};
use crate::tui::widgets::marks;
use crate::tui::widgets::message::Message;
use crate::tui::widgets::notes_grid::NotesGrid;
use crate::tui::widgets::tiles::{self, BOXED_HEIGHT};

const BODY: Size = Size::new(STANDARD_WIDTH, 21);
const WELCOME: Size = Size::new(66, 14);
/// The coach's panel has this many lines for its words where there is room, so that it holds still.
const COACH_LINES: u16 = 4;
/// However much the coach says, the board keeps its frame and one row.
const LEAST_BOARD_HEIGHT: u16 = 4;
/// The notes need a border, a heading and a row for each digit.
const LEAST_NOTES_HEIGHT: u16 = 9;
/// The board shows this many rows before any is played.
const EMPTY_ROWS: usize = 6;

/// The first round on the screen, with the guess or the answer that is being chosen.
pub struct FirstRoundScreen {
    round: Box<FirstRound>,
    input: GuessInput,
    /// The answer that is picked, and not yet given.
    picked: Option<QuizAnswer>,
    /// Why the last key was refused.
    warning: Option<String>,
    /// The page on show of words that are too long for their panel.
    page: usize,
    /// Whether the notes take the coach's room, in a window too small for both.
    is_showing_notes: bool,
    finale: Option<Finale>,
}

impl FirstRoundScreen {
    pub fn new(round: Box<FirstRound>) -> Self {
        Self {
            input: GuessInput::new(round.board().rules()),
            round,
            picked: None,
            warning: None,
            page: 0,
            is_showing_notes: false,
            finale: None,
        }
    }

    fn take_key(&mut self, action: &Action, context: &Context) -> Vec<Effect> {
        match self.round.stage().clone() {
            FirstRoundStage::Guessing => self.take_key_in_guess(action, context),
            FirstRoundStage::Asking(quiz) => self.take_key_in_quiz(action, &quiz, context),
            _ => self.take_key_in_reading(action, context),
        }
    }

    /// Enter reads on. A digit starts the next guess at once.
    fn take_key_in_reading(&mut self, action: &Action, context: &Context) -> Vec<Effect> {
        match action {
            Action::Enter if self.page < context.scroll_limit => self.page += 1,
            Action::Enter | Action::Char('h') => return self.make(FirstRoundMove::Next, context),
            Action::Digit(_) | Action::Paste(_) => {
                self.make(FirstRoundMove::Hurry, context);
                self.input.clear();
                self.edit(action);
            }
            _ => {}
        }
        Vec::new()
    }

    fn take_key_in_quiz(&mut self, action: &Action, quiz: &Quiz, context: &Context) -> Vec<Effect> {
        match *action {
            Action::Enter => {
                let chosen = self.picked.map_or(FirstRoundMove::Next, FirstRoundMove::Answer);
                return self.make(chosen, context);
            }
            Action::Char('h') => return self.make(FirstRoundMove::Next, context),
            Action::Digit(digit) => self.pick(quiz.choice_numbered(digit.value()), quiz),
            Action::Char(letter) => self.pick(answer::read(&letter.to_string(), quiz), quiz),
            Action::Left | Action::Up => {
                self.picked = neighbour(self.picked, quiz.choices().into_iter().rev())
            }
            Action::Right | Action::Down => {
                self.picked = neighbour(self.picked, quiz.choices().into_iter())
            }
            Action::Backspace | Action::Delete => self.picked = None,
            _ => {}
        }
        Vec::new()
    }

    fn pick(&mut self, choice: Option<QuizAnswer>, quiz: &Quiz) {
        self.picked = choice;
        if choice.is_none() {
            let question = first_round::question(quiz);
            self.warning = Some(format!("{question}\n{}", t!("first-choose")));
        }
    }

    fn take_key_in_guess(&mut self, action: &Action, context: &Context) -> Vec<Effect> {
        match *action {
            Action::Enter => return self.submit(context),
            Action::Char('h') => return self.make(FirstRoundMove::Help, context),
            Action::Click(Target::Cell(place)) => self.input.move_to(place),
            _ => self.edit(action),
        }
        Vec::new()
    }

    fn edit(&mut self, action: &Action) {
        let refusal = self.input.edit(action).err();
        let fault = self.input.fault().map(|fault| self.input.describe(fault));
        self.warning = refusal.or(fault);
    }

    fn submit(&mut self, context: &Context) -> Vec<Effect> {
        if self.input.is_empty() {
            return Vec::new();
        }
        match self.input.code() {
            Ok(guess) => self.make(FirstRoundMove::Guess(guess), context),
            Err(error) => {
                self.warning = Some(self.input.describe(error));
                Vec::new()
            }
        }
    }

    fn make(&mut self, chosen: FirstRoundMove, context: &Context) -> Vec<Effect> {
        let saved = match self.round.play(chosen, context.now) {
            Ok(saved) => saved,
            Err(refusal) => {
                self.warning = Some(refusals::refusal(refusal));
                return Vec::new();
            }
        };
        self.page = 0;
        self.picked = None;
        self.input.clear();
        if let Some(offer) = self.round.offer() {
            self.input.fill(offer.code);
        }
        if let FirstRoundStage::Won(secret) = *self.round.stage() {
            self.finale = Some(Finale::new(secret, true, context));
        }
        Effect::saving(saved)
    }

    fn frame(&self, keys: Vec<Key>) -> Page {
        let title = lessons::title(Lesson::FirstRound);
        Page { keys, ..Page::game(title, Vec::new(), self.round.board().rules()) }
    }

    fn keys(&self, is_small: bool) -> Vec<Key> {
        let mut keys = match self.round.stage() {
            FirstRoundStage::Guessing => {
                let mut keys = vec![Key::new("Enter", t!("key-guess"))];
                keys.extend(Key::typing_code());
                keys.push(Key::new("h", t!("first-key-build")));
                keys
            }
            FirstRoundStage::Asking(_) => {
                let enter =
                    if self.picked.is_some() { t!("key-answer") } else { t!("first-key-pass") };
                vec![
                    Key::new("←→", t!("key-choose")).also("↑ ↓"),
                    Key::extra("0-9", t!("help-key-pick-answer")).also("y n"),
                    Key::extra("Backspace", t!("help-key-unpick")).also("Delete"),
                    Key::new("Enter", enter),
                    Key::extra("h", t!("first-key-pass")),
                ]
            }
            _ => reading_keys(t!("key-next")),
        };
        if is_small {
            keys.push(Key::tab(t!("key-notes")));
        }
        keys.extend([Key::read_on(), Key::help(), Key::menu()]);
        keys
    }

    fn message(&self) -> Message {
        if let Some(warning) = &self.warning {
            return Message::Warning(warning.clone());
        }
        Message::Advice(match self.round.stage() {
            FirstRoundStage::Asking(quiz) => first_round::question(quiz),
            FirstRoundStage::Telling(comment) => first_round::comment(comment),
            _ => self.objection().unwrap_or_else(|| first_round::invitation(&self.round)),
        })
    }

    /// Why the guess that is typed can't be the secret.
    fn objection(&self) -> Option<String> {
        let guess = self.input.code().ok()?;
        self.round.board().check(guess).ok()?;
        Some(first_round::warning(guess, self.round.objection(guess)?))
    }

    /// The step that the coach is telling, whose rows and notes are lit.
    fn step(&self) -> Option<&Explanation> {
        let FirstRoundStage::Telling(comment) = self.round.stage() else { return None };
        comment.step()
    }

    fn lit_rows(&self) -> Vec<(usize, Spots)> {
        let Some(Explanation { sheet, steps }) = self.step() else { return Vec::new() };
        steps.iter().flat_map(|step| step.lit(sheet)).collect()
    }

    /// What has been chosen so far, while a guess is being built.
    fn pencil(&self) -> Facts {
        match self.round.stage() {
            FirstRoundStage::Telling(Comment::Building { fit, shown }) => {
                (*shown.sketch - *fit.start).without_limits()
            }
            _ => Facts::NONE,
        }
    }

    /// Draws the rows and, if there is room, the notes beside them.
    fn draw_board(&self, canvas: &mut Canvas, mut area: Rect) {
        let board = self.round.board();
        let rules = board.rules();
        let notes = self.round.notes();
        let history = History {
            rows: EMPTY_ROWS.max(board.clues().len()),
            digits: Digits::Noted { notes: &notes, highlight: None },
            flagged: self.lit_rows(),
            takes_clicks: false,
            ..History::new(rules, board.clues())
        };
        if area.height >= LEAST_NOTES_HEIGHT
            && let Some(digit) = rules.digits().next()
        {
            let lit = self.step().map_or(Facts::NONE, Explanation::facts);
            let grid = NotesGrid {
                rules,
                owner: None,
                cursor: Spot { digit, place: 0 },
                lit,
                pencil: self.pencil(),
            };
            let width = grid.width(grid.pitch_for(area.width.saturating_sub(history.fair_width())));
            let [main, side] =
                area.layout(&Layout::horizontal([Constraint::Fill(1), width.into()]));
            grid.draw(canvas, &notes, false, side);
            area = main;
        }
        history.draw(canvas, area);
    }

    /// Draws what the player answers the coach with.
    fn draw_reply(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let line = middle(area, Size::new(area.width, 1));
        match self.round.stage() {
            FirstRoundStage::Asking(quiz) => self.draw_choices(canvas, quiz, line),
            FirstRoundStage::Guessing => {
                canvas.render(GuessInputWidget { input: &self.input, focused: true, theme }, area);
                let length = self.round.board().rules().length();
                for (place, cell) in tiles::layout(length, area).enumerate() {
                    canvas.on_click(cell, Action::Click(Target::Cell(place)));
                }
            }
            _ => {
                let meaning = Span::styled(format!(" {}", t!("key-next")), theme.quiet);
                canvas.centred(Span::styled("Enter", theme.accent.bold()) + meaning, line);
                canvas.on_click(line, Action::Enter);
            }
        }
    }

    fn draw_choices(&self, canvas: &mut Canvas, quiz: &Quiz, area: Rect) {
        let theme = canvas.theme;
        let choices = quiz.choices();
        let labels = Vec::from_iter(choices.iter().map(|&choice| self.label(choice, &theme)));
        let widths = labels.iter().map(|label| cells(label.width()));
        let spots = Layout::horizontal(widths).flex(Flex::Center).spacing(1).split(area);
        for (choice, label, &spot) in izip!(choices, labels, spots.iter()) {
            canvas.render(label, spot);
            // A click picks an answer, and another gives it.
            if self.picked == Some(choice) {
                canvas.on_click(spot, Action::Enter);
            } else if let Some(digit) = Digit::new(choice.number() as u8) {
                canvas.on_click(spot, Action::Digit(digit));
            }
        }
    }

    fn label(&self, choice: QuizAnswer, theme: &Theme) -> Line<'static> {
        let number = choice.number();
        let words = first_round::answer(choice);
        if self.picked == Some(choice) {
            return Line::styled(format!("›{number} {words} "), theme.selected());
        }
        Span::styled(format!(" {number}"), theme.accent.bold())
            + Span::styled(format!(" {words} "), theme.plain)
    }

    /// Draws the goal, an example of a score, and what it means.
    fn draw_welcome(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let mut keys = reading_keys(t!("first-key-begin"));
        keys.extend([Key::help(), Key::menu()]);
        let area = Page { body: WELCOME, ..self.frame(keys) }.draw(canvas);
        let inside = canvas.panel(&t!("coach-title"), true, area);
        let width = inside.width.saturating_sub(BORDERS);
        let parts = [
            wrap(&t!("first-goal"), theme.strong(), width),
            example(&theme),
            wrap(&lessons::idea(Lesson::FirstRound, 0), theme.plain, width),
        ];
        let airy = parts.join(&Line::default());
        let lines = if airy.len() <= inside.height.into() { airy } else { parts.concat() };
        let size = Size::new(width, cells(lines.len()));
        canvas.render(Text::from(lines), middle(inside, size));
    }

    fn draw_win(&self, canvas: &mut Canvas, context: &Context, finale: &Finale) {
        let board = self.round.board();
        let again = vec![Key::new("n", t!("key-play-again"))];
        let page = self.frame(finale.keys(t!("first-key-lessons"), true, again, Key::menu()));
        let banner = Banner { verdict: phrases::verdict(board), facts: vec![t!("first-done")] };
        finale.draw(canvas, context, page, banner, History::new(board.rules(), board.clues()));
    }
}

impl Screen for FirstRoundScreen {
    fn update(&mut self, action: Action, context: &Context) -> Vec<Effect> {
        if let Some(finale) = &mut self.finale {
            let request = finale.update(&action, self.round.board().clues(), context);
            return Vec::from_iter(request.and_then(|request| after_win(request, &action)));
        }
        self.warning = None;
        self.is_showing_notes = action == Action::Tab && !self.is_showing_notes;
        match action {
            Action::Escape | Action::Char('q') => return vec![Effect::GoBack],
            Action::Char(' ') => self.page += 1,
            Action::Tab => {}
            _ => return self.take_key(&action, context),
        }
        Vec::new()
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        if let Some(finale) = &self.finale {
            return self.draw_win(canvas, context, finale);
        }
        if *self.round.stage() == FirstRoundStage::Welcome {
            return self.draw_welcome(canvas);
        }
        let is_small = canvas.area.height < BODY.height;
        let area = Page { body: BODY, ..self.frame(self.keys(is_small)) }.draw(canvas);
        if is_small && self.is_showing_notes {
            return self.draw_board(canvas, area);
        }
        let message = self.message();
        let reply_height = if is_small { 1 } else { BOXED_HEIGHT };
        let frame_height = reply_height + BORDERS;
        let least_lines = if is_small { 1 } else { COACH_LINES };
        let lines = message.height(canvas, area.width.saturating_sub(BORDERS)).max(least_lines);
        let height = (lines + frame_height).min(area.height.saturating_sub(LEAST_BOARD_HEIGHT));
        let [above, panel] = area.layout(&Layout::vertical([Constraint::Fill(1), height.into()]));
        self.draw_board(canvas, above);

        let mut inside = canvas.panel(&t!("coach-title"), true, panel);
        let words = take_rows(&mut inside, height.saturating_sub(frame_height));
        message.draw_in(canvas, self.page, words, panel);
        self.draw_reply(canvas, inside);
    }

    fn help(&self) -> Topic {
        Topic::FirstRound
    }

    fn is_moving(&self, context: &Context) -> bool {
        self.finale.as_ref().is_some_and(|finale| finale.is_moving(context))
    }
}

/// Enter leads to the lessons, and `n` to another first round.
fn after_win(request: Request, action: &Action) -> Option<Effect> {
    match request {
        Request::Again if *action == Action::Enter => Some(Effect::GoTo(Place::Lessons)),
        Request::Again => Some(Effect::start(Start::Lesson(Lesson::FirstRound))),
        Request::Read(leaflet) => Some(Effect::read(leaflet)),
        Request::Leave => Some(Effect::GoBack),
        _ => None,
    }
}

/// The choice after the one that is picked, or else the first.
fn neighbour(
    picked: Option<QuizAnswer>,
    mut choices: impl Iterator<Item = QuizAnswer> + Clone,
) -> Option<QuizAnswer> {
    let following = choices.clone().skip_while(|choice| Some(*choice) != picked).nth(1);
    following.or(choices.next())
}

/// A secret, a guess and its score, each digit marked.
fn example(theme: &Theme) -> Vec<Line<'static>> {
    let Example { position, secret, .. } = Example::first_round();
    let clue = position.clues[0];
    let mut lines = marks::comparison(secret.digits(), clue.guess().digits(), true, theme);
    lines[1].push_span("   ");
    lines[1].extend(marks::score(clue.score(), position.rules.length(), theme));
    lines
}

/// The keys while the coach speaks. `onward` says where Enter leads.
fn reading_keys(onward: String) -> Vec<Key> {
    vec![Key::new("Enter", onward).also("h"), Key::extra("0-9", t!("help-key-hurry"))]
}
