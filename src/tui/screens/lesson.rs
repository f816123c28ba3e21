//! A lesson: its idea on a small board, and then its tasks.

use bulls_and_cows::{Code, Score};
use ratatui::layout::{Rect, Size};
use ratatui::text::Text;

use super::frame_sizes::{BORDERS, HEADING_AND_FOOTER};
use crate::coach::Marks;
use crate::modes::lesson::{Example, LessonMove, LessonPlay, LessonStage, PageFigure, Task};
use crate::modes::puzzle::PuzzlePlay;
use crate::modes::{Finding, Job, Machine};
use crate::text::{lessons, t};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells, middle, take_rows};
use crate::tui::context::Context;
use crate::tui::controls::puzzle_panel::{PuzzlePanel, Reply, Setting};
use crate::tui::controls::score_input::ScoreInput;
use crate::tui::effect::{Effect, Route};
use crate::tui::page::{Key, Page};
use crate::tui::screen::Screen;
use crate::tui::screens::help::Topic;
use crate::tui::widgets::history::{Digits, Highlight, History, InputRow};
use crate::tui::widgets::marks;
use crate::tui::widgets::message::{Message, draw_prompt};
use crate::tui::widgets::tiles::BOXED_HEIGHT;

const WIDTH: u16 = 66;

/// The screen of one lesson, which shows either its idea or the task in hand.
pub struct LessonScreen {
    play: LessonPlay,
    view: LessonView,
    /// A task that is a puzzle is played on this table.
    pub table: Option<PuzzlePanel>,
    /// A task that is a guess to score is answered here.
    score: ScoreInput,
    /// Why the last key was refused.
    warning: Option<String>,
}

/// What is on show. The player can look back at the idea from any task.
#[derive(Clone, Copy)]
enum LessonView {
    Idea(Bookmark),
    Task,
}

/// A place in a lesson's idea.
#[derive(Clone, Copy, Default)]
struct Bookmark {
    page: usize,
    /// A small window shows the words of a page in several parts.
    part: usize,
}

impl LessonScreen {
    pub fn new(play: LessonPlay) -> Self {
        Self {
            play,
            view: LessonView::Idea(Bookmark::default()),
            table: None,
            score: ScoreInput::default(),
            warning: None,
        }
    }

    /// Enter turns the pages of the idea. After the last one it leads to a task.
    fn update_idea(&mut self, action: &Action, at: Bookmark, context: &Context) -> Vec<Effect> {
        if let Some(turned) = self.turn(action, at, context) {
            self.view = LessonView::Idea(turned);
            return Vec::new();
        }
        let closes_idea = matches!(action, Action::Enter | Action::Escape | Action::Char('l'));
        if closes_idea && self.has_begun_tasks() {
            self.view = LessonView::Task;
            return Vec::new();
        }
        self.await_enter(action, context)
    }

    /// Where in the idea a key leads, if it turns a page.
    fn turn(&self, action: &Action, at: Bookmark, context: &Context) -> Option<Bookmark> {
        let Bookmark { page, part } = at;
        match action {
            Action::Left | Action::Backspace if part > 0 => Some(Bookmark { page, part: part - 1 }),
            Action::Left | Action::Backspace => {
                Some(Bookmark { page: page.saturating_sub(1), part: 0 })
            }
            Action::Enter | Action::Right => self.following(at, context),
            // Space never leaves the idea: after the end it begins again.
            Action::Char(' ') => Some(self.following(at, context).unwrap_or_default()),
            _ => None,
        }
    }

    fn following(&self, at: Bookmark, context: &Context) -> Option<Bookmark> {
        if at.part < context.scroll_limit {
            return Some(Bookmark { part: at.part + 1, ..at });
        }
        if at.page + 1 < Example::pages(self.play.lesson).len() {
            return Some(Bookmark { page: at.page + 1, part: 0 });
        }
        None
    }

    fn update_puzzle(&mut self, action: &Action, context: &Context) -> Vec<Effect> {
        let (LessonStage::Solving(puzzle), Some(table)) = (&self.play.stage, &mut self.table)
        else {
            return Vec::new();
        };
        match table.update(action, puzzle, context) {
            Some(Reply::Move(chosen)) => self.make(LessonMove::Puzzle(chosen), context),
            Some(Reply::Again) => self.next_task(context),
            Some(Reply::Effect(effect)) => vec![effect],
            Some(Reply::Leave) => leave(),
            None => Vec::new(),
        }
    }

    fn update_scoring(&mut self, action: &Action, context: &Context) -> Vec<Effect> {
        match action {
            Action::Escape | Action::Char('q') => leave(),
            Action::Enter => self.submit_score(context),
            _ => {
                self.warning = self.score.edit(action).err();
                Vec::new()
            }
        }
    }

    fn submit_score(&mut self, context: &Context) -> Vec<Effect> {
        match self.score.take(self.task().rules()) {
            Ok(reading) => self.make(LessonMove::Score(reading.score), context),
            Err(cause) => {
                self.warning = Some(cause);
                Vec::new()
            }
        }
    }

    /// There is nothing to do but read, and then go on to the next task or leave.
    fn await_enter(&mut self, action: &Action, context: &Context) -> Vec<Effect> {
        match action {
            Action::Escape | Action::Char('q') => leave(),
            Action::Enter => self.next_task(context),
            _ => Vec::new(),
        }
    }

    fn next_task(&mut self, context: &Context) -> Vec<Effect> {
        self.view = LessonView::Task;
        self.table = None;
        let mut effects = self.make(LessonMove::Next, context);
        if matches!(self.play.stage, LessonStage::Done) {
            effects.push(Effect::GoBackOr(Route::Lessons(Some(self.play.lesson))));
        }
        effects
    }

    fn make(&mut self, chosen: LessonMove, context: &Context) -> Vec<Effect> {
        let saved = self.play.play(chosen, context.now).ok().flatten();
        self.follow_puzzle(context);
        Effect::saving(saved)
    }

    /// Lays the table for a new puzzle, and keeps it up to date with the one in hand.
    fn follow_puzzle(&mut self, context: &Context) {
        if let LessonStage::Solving(puzzle) = &self.play.stage {
            let table = self.table.get_or_insert_with(|| PuzzlePanel::new(puzzle));
            table.follow(puzzle, context);
        }
    }

    fn has_begun_tasks(&self) -> bool {
        !matches!(self.play.stage, LessonStage::Idea)
    }

    fn task(&self) -> Task {
        Task { lesson: self.play.lesson, index: self.play.task_number() - 1 }
    }

    fn draw_idea(&self, canvas: &mut Canvas, at: Bookmark) {
        let lesson = self.play.lesson;
        let examples = Example::pages(lesson);
        let example = &examples[at.page];
        let words = Message::Quiet(lessons::idea(lesson, at.page));
        let width = WIDTH.min(canvas.area.width);

        // Every page has the room of the longest, so that the board stays still as they turn.
        let mut words_height = 0;
        for page in 0..examples.len() {
            let words = Message::Quiet(lessons::idea(lesson, page));
            words_height = words_height.max(words.height(canvas, width - BORDERS) + BORDERS);
        }
        let spare_height = canvas.area.height.saturating_sub(words_height + HEADING_AND_FOOTER);
        let history = board(example).enlarged(canvas, Size::new(width, spare_height));

        let body = Size::new(width, history.full_height() + words_height);
        let mut area = Page { body, ..self.idea_page(&examples, at.page) }.draw(canvas);

        let mut history_height = history.full_height();
        if area.height < body.height {
            // In a small window the words need the row more than the example does.
            history_height -= 1;
        }
        history.draw(canvas, take_rows(&mut area, history_height));
        let inside = canvas.panel(&lessons::title(lesson), true, area);
        words.draw_in(canvas, at.part, inside, area);
    }

    /// The frame around one page of the idea.
    fn idea_page(&self, examples: &[Example], page: usize) -> Page {
        let pages = examples.len();
        let leads_back = page + 1 == pages && self.has_begun_tasks();
        let enter = if leads_back { t!("key-back") } else { t!("key-next") };
        let mut keys = vec![Key::new("Enter", enter)];
        let mut status = String::new();
        if pages > 1 {
            keys.push(Key::new("←→", t!("lesson-turn")).also("Backspace"));
            status = t!("lesson-page", number = page + 1, pages = pages);
        }
        if self.has_begun_tasks() {
            keys.push(Key::extra("l", t!("help-key-task")));
        }
        keys.extend([Key::read_on(), Key::help(), Key::back()]);
        let title = t!("lesson-number", number = self.play.lesson.number());
        Page { keys, status, ..Page::game(title, Vec::new(), examples[page].position.rules) }
    }

    /// The frame that both kinds of task share.
    fn task_page(&self) -> Page {
        let heading = lessons::heading(self.play.lesson);
        Page {
            status: t!(
                "lesson-task",
                number = self.play.task_number(),
                tasks = self.play.lesson.tasks()
            ),
            ..Page::game(heading, Vec::new(), self.task().rules())
        }
    }

    fn draw_puzzle(&self, canvas: &mut Canvas, context: &Context, puzzle: &PuzzlePlay) {
        let Some(table) = &self.table else {
            return;
        };
        let setting = Setting {
            page: self.task_page(),
            again: t!("key-next"),
            leave: Key::back(),
            tip: Some(lessons::tip(self.play.lesson)),
        };
        table.draw(canvas, context, puzzle, setting);
        if !table.is_in_notes() {
            canvas.name_keys([Key::extra("l", t!("help-key-idea"))]);
        }
    }

    fn draw_scoring(&self, canvas: &mut Canvas, secret: Code, guess: Code, given: Option<Score>) {
        let theme = canvas.theme;
        let is_answered = given.is_some();
        if !is_answered {
            canvas.name_keys(Key::typing("0-9 a b c", t!("help-key-score")));
        }
        let enter = if is_answered { t!("key-next") } else { t!("key-answer") };
        let keys = vec![
            Key::new("Enter", enter),
            Key::new("l", t!("key-lesson")).explained(t!("help-key-idea")),
            Key::help(),
            Key::back(),
        ];
        let area = Page { keys, body: Size::new(WIDTH, 13), ..self.task_page() }.draw(canvas);
        let message = self.scoring_message(secret, guess, given);
        let (above, field) =
            draw_prompt(canvas, &t!("lesson-score-entry"), BOXED_HEIGHT, &message, area);
        draw_comparison(canvas, secret, guess, is_answered, above);
        if is_answered {
            let true_score = marks::score(secret.score(&guess), &theme);
            canvas.centred(true_score, middle(field, Size::new(field.width, 1)));
        } else {
            self.score.draw(canvas, field);
        }
    }

    fn scoring_message(&self, secret: Code, guess: Code, given: Option<Score>) -> Message {
        if let Some(given) = given {
            let marking = lessons::marking(secret, guess, given);
            let is_right = self.play.outcome() == Some(true);
            return if is_right { Message::Advice(marking) } else { Message::Warning(marking) };
        }
        match &self.warning {
            Some(warning) => Message::Warning(warning.clone()),
            None => Message::Quiet(lessons::tip(self.play.lesson)),
        }
    }
}

impl Screen for LessonScreen {
    fn update(&mut self, action: Action, context: &Context) -> Vec<Effect> {
        self.warning = None;
        if let LessonView::Idea(bookmark) = self.view {
            return self.update_idea(&action, bookmark, context);
        }
        let is_in_notes = self.table.as_ref().is_some_and(PuzzlePanel::is_in_notes);
        if action == Action::Char('l') && !is_in_notes {
            self.view = LessonView::Idea(Bookmark::default());
            return Vec::new();
        }
        match self.play.stage {
            LessonStage::Solving(_) => self.update_puzzle(&action, context),
            LessonStage::Scoring { given: None, .. } => self.update_scoring(&action, context),
            LessonStage::Scoring { .. } | LessonStage::Idea | LessonStage::Done => {
                self.await_enter(&action, context)
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        if let LessonView::Idea(bookmark) = self.view {
            self.draw_idea(canvas, bookmark);
            return;
        }
        match &self.play.stage {
            LessonStage::Idea | LessonStage::Done => self.draw_idea(canvas, Bookmark::default()),
            LessonStage::Solving(puzzle) => self.draw_puzzle(canvas, context, puzzle),
            LessonStage::Scoring { secret, guess, given } => {
                self.draw_scoring(canvas, *secret, *guess, *given);
            }
        }
    }

    fn wanted_job(&self) -> Option<Job> {
        self.play.wanted_job()
    }

    fn receive(&mut self, finding: Finding, context: &Context) -> Vec<Effect> {
        self.play.receive(finding, context.now);
        self.follow_puzzle(context);
        Vec::new()
    }

    fn help(&self) -> Topic {
        Topic::Lesson
    }
}

/// The rows of an example, marked or lit as its page wants them.
fn board(example: &Example) -> History<'_> {
    let clues = &example.position.clues;
    let mut history = History {
        title: lessons::caption(&example.figure),
        flagged: example.lit.clone(),
        is_growing: false,
        ..History::new(example.position.rules, clues)
    };
    match &example.figure {
        PageFigure::Secret(code) => history.digits = Digits::Marked(*code),
        PageFigure::Typed(typed) => {
            history.rows += 1;
            history.input_row = Some(InputRow { typed, cursor: None });
            if !typed.is_empty() {
                let highlight = Highlight::UsedBy(typed);
                history.digits = Digits::Noted { marks: Marks::default(), highlight };
                history.states = clues.iter().map(|clue| typed.state(clue)).collect();
            }
        }
        PageFigure::Nothing | PageFigure::Placed(_) => {}
    }
    history
}

/// Goes back to the review that opened the lesson, or else to the list of lessons.
fn leave() -> Vec<Effect> {
    vec![Effect::GoBackOr(Route::Lessons(None))]
}

/// Draws the secret and the guess, one over the other, in a panel.
fn draw_comparison(canvas: &mut Canvas, secret: Code, guess: Code, is_marked: bool, area: Rect) {
    let theme = canvas.theme;
    let inside = canvas.panel("", false, area);
    let codes = Text::from(marks::comparison(secret.digits(), guess.digits(), is_marked, &theme));
    let size = Size::new(cells(codes.width()) + 2, 2);
    canvas.render(codes, middle(inside, size));
}
