//! What the coach says once a question of the first round is answered.

use bulls_and_cows::Board;

use super::easy_steps::{easy_facts, easy_steps};
use super::{Caption, Frame, Quiz, first_contradiction};
use crate::parse::answer::QuizAnswer;

/// Marks the answer, tells what else the newest row shows, and asks for the next guess.
pub fn answer_frames(board: &Board, quiz: &Quiz, given: Option<QuizAnswer>) -> Vec<Frame> {
    let rules = board.rules();
    let clues = board.clues();
    let earlier = &clues[..clues.len() - 1];
    let steps = easy_steps(rules, clues, easy_facts(rules, earlier));
    let mut frames = Vec::from_iter(steps.iter().flat_map(Frame::of_steps));

    let marking = Caption::Marking(Box::new(quiz.clone()), given);
    if quiz.step().is_some() {
        // The answer to the question tells the first step.
        frames[0].caption = marking;
    } else {
        frames.insert(0, Frame::saying(marking));
    }
    let guess = quiz.clue.guess();
    if let Some(broken) = first_contradiction(earlier, guess) {
        frames.push(Frame::saying(Caption::Slip(guess, broken)));
    }
    let is_spelled_out = easy_facts(rules, clues).code(rules).is_some();
    frames.push(Frame::saying(Caption::Invitation { rows: clues.len(), is_spelled_out }));
    frames
}
