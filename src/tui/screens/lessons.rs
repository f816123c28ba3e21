//! The list of lessons.

use ratatui::layout::{Rect, Size};

use crate::modes::lesson::{Course, Lesson, Reset};
use crate::session::Start;
use crate::text::{lessons, t};
use crate::tui::action::{Action, Question};
use crate::tui::canvas::{Canvas, cells};
use crate::tui::context::Context;
use crate::tui::effect::Effect;
use crate::tui::page::{Key, Page, draw_keys};
use crate::tui::screen::Screen;
use crate::tui::screens::help::Topic;
use crate::tui::widgets::list::{self, ListRow};

/// The course as a list, with the progress made in each lesson.
pub struct LessonsScreen {
    course: Course,
    selected: usize,
    /// The lesson that the player has just finished.
    finished: Option<Lesson>,
}

impl LessonsScreen {
    pub fn new(course: Course, finished: Option<Lesson>) -> Self {
        let next = finished.and_then(Lesson::next).or(course.first_open());
        Self { course, selected: next.map_or(0, Lesson::number), finished }
    }

    /// The list after a reset, with the lesson that was reset still selected.
    pub fn after(reset: Reset, course: Course) -> Self {
        match reset {
            Reset::One(lesson) => Self { course, selected: lesson.number(), finished: None },
            Reset::All => Self::new(course, None),
        }
    }

    fn lesson(&self) -> Lesson {
        Lesson::all()[self.selected]
    }

    fn take_action(&mut self, action: Action) -> Option<Effect> {
        if let Some(row) = action.move_in_list(self.selected, Lesson::COUNT) {
            self.selected = row;
        }
        match action {
            Action::Escape | Action::Char('q') => Some(Effect::GoBack),
            Action::Enter | Action::Click(_) => Some(Effect::start(Start::Lesson(self.lesson()))),
            Action::Char('r') => Some(Effect::ask(Question::Reset(Reset::One(self.lesson())))),
            Action::Char('a') => Some(Effect::ask(Question::Reset(Reset::All))),
            Action::Confirmed(Question::Reset(reset)) => Some(Effect::ResetLessons(reset)),
            _ => None,
        }
    }

    fn keys(&self) -> Vec<Key> {
        let mut choose = Key::rows(t!("key-choose"));
        let mut reset = Key::new("r", t!("key-reset")).explained(t!("help-key-reset-one"));
        // The footer has room for four keys, and whoever has made progress knows the arrows.
        if self.course.solved(self.lesson()) > 0 {
            choose = choose.off_footer();
        } else {
            reset = reset.off_footer();
        }
        vec![
            choose,
            Key::new("Enter", t!("key-open")),
            reset,
            Key::extra("a", t!("help-key-reset-all")),
            Key::help(),
            Key::menu(),
        ]
    }

    fn row(&self, lesson: Lesson) -> ListRow {
        let label = format!("{:>2}  {}", lesson.number(), lessons::title(lesson));
        let progress = if self.course.is_done(lesson) {
            "✓".into()
        } else {
            lessons::progress(&self.course, lesson)
        };
        ListRow {
            label,
            detail: String::new(),
            end: progress,
            heading: lessons::part_heading(lesson),
        }
    }
}

impl Screen for LessonsScreen {
    fn update(&mut self, action: Action, _: &Context) -> Vec<Effect> {
        Vec::from_iter(self.take_action(action))
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        // The heading of each part has a blank row above it, if there is room.
        let full_height = cells(Lesson::COUNT) + 5;
        let page = Page {
            title: self.finished.map_or_else(|| t!("menu-lessons"), lessons::farewell),
            status: lessons::total(&self.course),
            body: Size::new(44, full_height),
            ..Page::default()
        };
        let mut area = page.draw(canvas);
        if area.height < cells(Lesson::COUNT) {
            // A narrow window keeps two rows for the keys. These need one, and the list the other.
            area.height += 1;
        }
        let rows: Vec<_> = Lesson::all().iter().map(|&lesson| self.row(lesson)).collect();
        list::draw(canvas, &rows, self.selected, area);

        draw_keys(canvas, &self.keys(), Rect { y: area.bottom(), height: 1, ..area });
    }

    fn help(&self) -> Topic {
        Topic::Lesson
    }
}
