//! A puzzle on the screen, from its clues to its solution: by itself, or as a lesson's task.

use crate::coach::Hint;
use crate::modes::Hinter;
use crate::modes::puzzle::{Ending, PuzzleMove, PuzzlePlay, Walk};
use crate::reason::Spots;
use crate::text::{coaching, phrases, puzzles, reasons, t};
use crate::tui::action::{Action, Question};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::effect::Effect;
use crate::tui::page::{Key, Page};
use crate::tui::widgets::history::History;
use crate::tui::widgets::message::Message;

use super::Request;
use super::desk::{Desk, Prompt, Scene};
use super::finale::{Banner, Finale};

/// What a key leaves for the screen to do.
pub enum Reply {
    Move(PuzzleMove),
    Effect(Effect),
    Again,
    Leave,
}

pub struct PuzzleTable {
    desk: Desk,
    pub finale: Option<Finale>,
}

/// What the screen adds to the table.
pub struct Setting {
    pub page: Page,
    /// What Enter does once the puzzle is over.
    pub again: String,
    pub leave: Key,
    /// Said under the question.
    pub tip: Option<String>,
}

impl PuzzleTable {
    pub fn new(play: &PuzzlePlay) -> Self {
        Self { desk: Desk::new(play.rules()), finale: None }
    }

    pub fn update(
        &mut self,
        action: &Action,
        play: &PuzzlePlay,
        context: &Context,
    ) -> Option<Reply> {
        if let Some(walk) = play.walk() {
            let step = match action {
                Action::Char(' ') => return self.desk.update(action, &[]).and(None),
                Action::Enter if walk.is_at_end() => None,
                Action::Escape | Action::Char('q') => None,
                Action::Enter | Action::Right => Some(walk.at + 1),
                Action::Left | Action::Backspace => Some(walk.at.saturating_sub(1)),
                _ => Some(action.move_in_list(walk.at, walk.explanation.steps.len())?),
            };
            self.desk.focus_input();
            return Some(Reply::Move(PuzzleMove::Walk(step)));
        }
        let request = match (&mut self.finale, action) {
            (Some(_), Action::Char('s')) => {
                return Some(Reply::Move(PuzzleMove::Walk(Some(0))));
            }
            (Some(finale), _) => finale.update(action, play.clues(), context),
            (_, Action::Char('h')) => {
                self.desk.focus_input();
                return Some(Reply::Move(PuzzleMove::Hint));
            }
            (_, Action::Char('g')) => return Some(Reply::Effect(Effect::ask(Question::Reveal))),
            (_, Action::Confirmed(Question::Reveal)) => {
                return Some(Reply::Move(PuzzleMove::GiveUp));
            }
            (_, Action::Char('q')) => Some(Request::Leave),
            _ => self.desk.update(action, play.clues()),
        };
        Some(match request? {
            Request::Submit(code) => Reply::Move(PuzzleMove::Answer(code)),
            Request::Note(edit) => Reply::Move(PuzzleMove::Note(edit)),
            Request::Read(sheet) => Reply::Effect(Effect::read(sheet)),
            Request::Again => Reply::Again,
            Request::Leave => Reply::Leave,
        })
    }

    /// Takes in what has become of the puzzle.
    pub fn follow(&mut self, play: &PuzzlePlay, context: &Context) {
        if let Some(broken) = play.broken {
            self.desk.warn(puzzles::wrong_answer(broken, play.wanted()));
            self.desk.input.move_to(0);
        }
        if let (Some(ending), None) = (play.attempt().ending, &self.finale) {
            self.finale = Some(Finale::new(ending.answer, ending.is_solved, context));
            self.desk.focus_input();
        }
        if let Some(walk) = play.walk() {
            self.desk.input.show(walk.notes(play.rules()).claims(play.rules()).at);
        }
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        context: &Context,
        play: &PuzzlePlay,
        setting: Setting,
    ) {
        match (play.walk(), &self.finale, play.attempt().ending) {
            (Some(walk), ..) => self.draw_walk(canvas, play, walk, setting.page),
            (_, Some(finale), Some(ending)) => {
                draw_ending(canvas, context, finale, ending, play, setting)
            }
            _ => self.draw_open(canvas, play, setting),
        }
    }

    fn draw_open(&self, canvas: &mut Canvas, play: &PuzzlePlay, setting: Setting) {
        let (clues, notes, hint) = (play.clues(), &play.attempt().notes, play.hinter.shown());
        let history = History {
            title: t!("puzzle-clues"),
            flagged: play.broken.map_or_else(
                || hint.map(Hint::lit).unwrap_or_default(),
                |broken| vec![(broken.row, Spots::NONE)],
            ),
            is_growing: false,
            ..self.desk.history(clues, clues.len(), notes)
        };
        let idle = match (play.puzzle(), history.selected) {
            (None, _) => Message::thinking(),
            (Some(Err(reason)), _) => Message::Warning(puzzles::no_puzzle(reason)),
            (_, Some(row)) => Message::Advice(puzzles::sentence(clues[row])),
            (Some(Ok(puzzle)), None) => {
                let question = puzzles::question(puzzle, play.wanted());
                Message::Quiet(Vec::from_iter([question].into_iter().chain(setting.tip)).join("\n"))
            }
        };
        let advice = match &play.hinter {
            Hinter::Thinking(_) => Some(Message::thinking()),
            Hinter::Showing(hint) if history.selected.is_none() => {
                Some(Message::Advice(coaching::hint(hint)))
            }
            _ => None,
        };
        let own = vec![Key::new("h", t!("key-hint")), Key::new("g", t!("key-give-up"))];
        let keys = self.desk.keys(
            t!("key-answer"),
            (!clues.is_empty()).then(|| t!("key-clues")),
            own,
            setting.leave,
        );
        let (offer, lit) =
            (Some(t!("coach-offer-puzzle")), hint.map(Hint::facts).unwrap_or_default());
        let prompt = Prompt { title: t!("puzzle-entry"), idle, advice, offer, lit };
        self.desk.draw(
            canvas,
            Page { keys, ..setting.page },
            Scene { boards: vec![history], own: 0, notes, prompt },
        );
    }

    fn draw_walk(&self, canvas: &mut Canvas, play: &PuzzlePlay, walk: &Walk, page: Page) {
        let (sheet, clues, notes) =
            (&walk.explanation.sheet, play.clues(), walk.notes(play.rules()));
        let history = History {
            title: t!("puzzle-clues"),
            flagged: walk.step().map(|step| step.lit(sheet)).unwrap_or_default(),
            is_growing: false,
            ..self.desk.history(clues, clues.len(), &notes)
        };
        let onward = if walk.is_at_end() { t!("key-done") } else { t!("key-next") };
        let keys = vec![
            Key::new("←→", t!("key-step")),
            Key::new("Enter", onward),
            Key::help(),
            Key::back(),
        ];

        let steps = walk.explanation.steps.len().max(1);
        let prompt = Prompt {
            title: t!("puzzle-step", number = phrases::row_number(walk.at), steps = steps),
            idle: Message::Quiet(String::new()),
            advice: Some(Message::Advice(
                walk.step()
                    .map_or_else(|| t!("hint-nothing-proven"), |step| reasons::step(step, sheet)),
            )),
            offer: Some(String::new()),
            lit: walk.step().map(|step| step.facts).unwrap_or_default(),
        };
        self.desk.draw(
            canvas,
            Page { keys, ..page },
            Scene { boards: vec![history], own: 0, notes: &notes, prompt },
        );
    }
}

fn draw_ending(
    canvas: &mut Canvas,
    context: &Context,
    finale: &Finale,
    ending: Ending,
    play: &PuzzlePlay,
    setting: Setting,
) {
    let attempt = play.attempt();
    let mut facts = vec![t!("result-time", time = phrases::duration(attempt.elapsed))];
    let fitting = play.puzzle().and_then(Result::ok).map_or(1, |puzzle| puzzle.fitting);
    facts.extend((fitting > 1).then(|| t!("puzzle-one-of", codes = phrases::count(fitting))));
    facts.extend(attempt.is_assisted.then(|| t!("tag-assisted")));
    let own = vec![Key::new("s", t!("key-solution"))];
    let keys = finale.keys(setting.again, !attempt.clues.is_empty(), own, setting.leave);
    let history = History {
        title: t!("puzzle-clues"),
        is_growing: false,
        ..History::new(attempt.rules, &attempt.clues)
    };
    let banner = Banner { verdict: puzzles::verdict(ending, play.wanted()), facts };
    finale.draw(canvas, context, Page { keys, ..setting.page }, banner, history);
}
