//! A lesson: its idea on a small board, and then its tasks.

use bulls_and_cows::{Code, Score};
use ratatui::layout::{Margin, Size};
use ratatui::text::Text;

use crate::lobby::Start;
use crate::modes::lesson::{Example, Lesson, LessonMove, LessonPlay, LessonStage, Task};
use crate::modes::{Finding, Job, Machine};
use crate::text::{lessons, t};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells, middle, take_rows};
use crate::tui::context::Context;
use crate::tui::controls::puzzle_table::{PuzzleTable, Reply, Setting};
use crate::tui::controls::score_input::ScoreInput;
use crate::tui::effect::{Effect, Place};
use crate::tui::page::{Key, Page};
use crate::tui::widgets::history::{Digits, History};
use crate::tui::widgets::marks;
use crate::tui::widgets::message::{Message, draw_prompt};
use crate::tui::widgets::tiles::BOXED_HEIGHT;

const WIDTH: u16 = 66;

pub struct LessonScreen {
    play: LessonPlay,
    /// While the task is a puzzle.
    pub table: Option<PuzzleTable>,
    score: ScoreInput,
    warning: Option<String>,
    /// The page of the idea that is on show, also when a task looks back at it.
    idea: Option<usize>,
}

impl LessonScreen {
    pub fn new(play: LessonPlay) -> Self {
        Self { play, table: None, score: ScoreInput::default(), warning: None, idea: Some(0) }
    }

    pub fn update(&mut self, action: Action, context: &Context) -> Vec<Effect> {
        let (leave, is_begun) =
            (vec![Effect::GoTo(Place::Lessons)], !matches!(self.play.stage, LessonStage::Idea));
        self.warning = None;
        let chosen = match (self.idea, &action, &self.play.stage, &mut self.table) {
            (Some(page), Action::Char(' ') | Action::Enter, ..)
                if action != Action::Enter || page < context.scroll_limit =>
            {
                self.idea = Some(page + 1);
                return Vec::new();
            }
            (Some(_), Action::Enter | Action::Escape | Action::Char('l'), ..) if is_begun => {
                self.idea = None;
                return Vec::new();
            }
            (Some(_), Action::Enter, ..) => LessonMove::Next,
            (None, Action::Char('l'), ..) => {
                self.idea = Some(0);
                return Vec::new();
            }
            (None, _, LessonStage::Solving(play), Some(table)) => {
                match table.update(&action, play, context) {
                    Some(Reply::Move(chosen)) => LessonMove::Puzzle(chosen),
                    Some(Reply::Again) => LessonMove::Next,
                    Some(Reply::Effect(effect)) => return vec![effect],
                    Some(Reply::Leave) => return leave,
                    None => return Vec::new(),
                }
            }
            (_, Action::Escape | Action::Char('q'), ..) => return leave,
            (None, Action::Enter, LessonStage::Done, _) => {
                return self
                    .play
                    .lesson
                    .next()
                    .map_or(leave, |next| vec![Effect::start(Start::Lesson(next))]);
            }
            (None, _, LessonStage::Scoring { given: None, .. }, _) => {
                match self.type_score(&action) {
                    Some(score) => LessonMove::Score(score),
                    None => return Vec::new(),
                }
            }
            (None, Action::Enter, ..) => LessonMove::Next,
            _ => return Vec::new(),
        };
        let saved = self.play.play(chosen, context.now).ok().flatten();
        if matches!(chosen, LessonMove::Next) {
            (self.table, self.idea) = (None, None);
        }
        self.follow(context);
        Effect::saving(saved)
    }

    fn task(&self) -> Task {
        Task { lesson: self.play.lesson, index: self.play.task_number() - 1 }
    }

    fn type_score(&mut self, action: &Action) -> Option<Score> {
        let typed = match action {
            Action::Enter => {
                self.score.take(self.task().rules()).map(|reading| Some(reading.score))
            }
            _ => self.score.edit(action).map(|()| None),
        };
        typed.map_err(|cause| self.warning = Some(cause)).ok()?
    }

    fn follow(&mut self, context: &Context) {
        if let LessonStage::Solving(play) = &self.play.stage {
            self.table.get_or_insert_with(|| PuzzleTable::new(play)).follow(play, context);
        }
    }

    pub fn wanted_job(&self) -> Option<Job> {
        self.play.wanted_job()
    }

    pub fn receive(&mut self, finding: Finding, context: &Context) {
        self.play.receive(finding, context.now);
        self.follow(context);
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let lesson = self.play.lesson;
        let status = t!("lesson-task", number = self.play.task_number(), tasks = Lesson::TASKS);
        let page = Page {
            status,
            ..Page::game(lessons::heading(lesson), Vec::new(), self.task().rules())
        };
        match (self.idea, &self.play.stage, &self.table) {
            (Some(shown), ..) => self.draw_idea(canvas, shown),
            (_, LessonStage::Solving(play), Some(table)) => {
                let setting = Setting {
                    page,
                    again: t!("key-next"),
                    leave: Key::back(),
                    tip: Some(lessons::tip(lesson)),
                };
                table.draw(canvas, context, play, setting);
            }
            (_, &LessonStage::Scoring { secret, guess, given }, _) => {
                self.draw_scoring(canvas, page, [secret, guess], given)
            }
            _ => {
                let onward =
                    if lesson.next().is_some() { t!("key-next-lesson") } else { t!("key-done") };
                let keys = vec![Key::new("Enter", onward), Key::help(), Key::back()];
                let area = Page {
                    title: lessons::heading(lesson),
                    keys,
                    body: Size::new(WIDTH, 9),
                    ..Page::default()
                }
                .draw(canvas);
                let inside = canvas.panel("", true, area).inner(Margin::new(1, 0));
                canvas.prose_in_middle(
                    &format!("✓ ✓ ✓\n\n{}", lessons::farewell(lesson)),
                    canvas.theme.exact.bold(),
                    inside,
                );
            }
        }
    }

    fn draw_idea(&self, canvas: &mut Canvas, shown: usize) {
        let lesson = self.play.lesson;
        let Example { position, secret } = Example::of(lesson);
        let mut history = History {
            title: t!("lesson-example"),
            is_growing: false,
            ..History::new(position.rules, &position.clues)
        };
        if lesson == Lesson::Scores {
            (history.digits, history.title) =
                (Digits::Marked(secret), t!("lesson-secret", secret = secret.to_string()));
        }
        let (words, width) = (Message::Quiet(lessons::idea(lesson)), WIDTH.min(canvas.area.width));
        let is_begun = !matches!(self.play.stage, LessonStage::Idea);
        let keys = vec![
            Key::new("Enter", if is_begun { t!("key-back") } else { t!("key-next") }),
            Key::help(),
            Key::back(),
        ];
        let words_height = words.height(canvas, width - 2) + 2;
        let history = history.enlarged(
            canvas,
            Size::new(width, canvas.area.height.saturating_sub(words_height + 2)),
        );
        let body = Size::new(width, history.full_height() + words_height);
        let mut area = Page {
            keys,
            body,
            ..Page::game(t!("lesson-number", number = lesson.number()), Vec::new(), position.rules)
        }
        .draw(canvas);
        let is_tight = area.height < body.height;
        history.draw(canvas, take_rows(&mut area, history.full_height() - u16::from(is_tight)));
        let inside = canvas.panel(&lessons::title(lesson), true, area);
        words.draw_in(canvas, shown, inside, area);
    }

    fn draw_scoring(
        &self,
        canvas: &mut Canvas,
        page: Page,
        [secret, guess]: [Code; 2],
        given: Option<Score>,
    ) {
        let theme = canvas.theme;
        let enter = if given.is_some() { t!("key-next") } else { t!("key-answer") };
        let keys = vec![
            Key::new("Enter", enter),
            Key::new("l", t!("key-lesson")),
            Key::help(),
            Key::back(),
        ];
        let area = Page { keys, body: Size::new(WIDTH, 13), ..page }.draw(canvas);
        let message = match (given, &self.warning) {
            (Some(given), _) if given == secret.score(&guess) => {
                Message::Advice(lessons::marking(secret, guess, given))
            }
            (Some(given), _) => Message::Warning(lessons::marking(secret, guess, given)),
            (None, Some(warning)) => Message::Warning(warning.clone()),
            (None, None) => Message::Quiet(lessons::tip(self.play.lesson)),
        };
        let (above, field) =
            draw_prompt(canvas, &t!("lesson-score-entry"), BOXED_HEIGHT, &message, area);
        let inside = canvas.panel("", false, above);
        let codes =
            Text::from(marks::comparison(secret.digits(), guess.digits(), given.is_some(), &theme));
        let size = Size::new(cells(codes.width()) + 2, 2);
        canvas.render(codes, middle(inside, size));
        match given {
            None => self.score.draw(canvas, field),
            Some(_) => {
                let row = middle(field, Size::new(field.width, 1));
                canvas
                    .centred(marks::score(secret.score(&guess), guess.digits().len(), &theme), row);
            }
        }
    }
}
