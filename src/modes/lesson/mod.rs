//! The course: each lesson shows one idea, and sets tasks that need it.

mod examples;
mod machine;
mod remedy;
mod state;
mod suppositions;
mod tasks;
#[cfg(test)]
mod tests;

pub use self::examples::{Example, PageFigure};
pub use self::machine::{LessonMove, LessonPlay, LessonStage};
pub use self::state::{Course, Lesson, Reset};
pub use self::tasks::Task;
