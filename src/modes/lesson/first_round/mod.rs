//! Lesson 0: one short round, in which the coach asks what each score tells, and then says.

pub mod answer;
mod deductions;
mod machine;
mod quiz;
#[cfg(test)]
mod tests;

pub use self::machine::{Comment, FirstRound, FirstRoundMove, FirstRoundStage};
pub use self::quiz::{Quiz, QuizAnswer, QuizKind};
