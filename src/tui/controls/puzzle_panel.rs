//! A puzzle on the screen, from its clues to its solution: by itself, or as a lesson's task.

use bulls_and_cows::Code;

use crate::modes::HintState;
use crate::modes::puzzle::{Ending, Origin, PuzzleMove, PuzzlePlay, SolutionSteps, Wanted};
use crate::reason::Spots;
use crate::text::{hints, phrases, puzzles, t};
use crate::tui::action::{Action, Question};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::effect::Effect;
use crate::tui::page::{Key, Page};
use crate::tui::widgets::history::History;
use crate::tui::widgets::message::Message;

use super::Request;
use super::guess_panel::{Checking, GuessPanel, Prompt, Scene};
use super::result_view::{Banner, ResultView};

/// What a key leaves for the screen to do.
pub enum Reply {
    Move(PuzzleMove),
    Effect(Effect),
    Again,
    Leave,
}

impl From<Request> for Reply {
    fn from(request: Request) -> Self {
        match request {
            Request::Submit(code) => Self::Move(PuzzleMove::Answer(code)),
            Request::Note(edit) => Self::Move(PuzzleMove::Note(edit)),
            Request::Read(popup) => Self::Effect(Effect::read(popup)),
            Request::Again => Self::Again,
            Request::Leave => Self::Leave,
        }
    }
}

/// Where a puzzle is solved, its solution is stepped through, and its result is shown.
pub struct PuzzlePanel {
    guess_panel: GuessPanel,
    /// The answer that the hint on show has put into the input.
    offered: Option<Code>,
    pub result_view: Option<ResultView>,
}

/// What the screen adds to the table.
pub struct Setting {
    pub page: Page,
    /// What Enter does once the puzzle is over.
    pub again: String,
    pub leave: Key,
    /// A line that stands under the question.
    pub tip: Option<String>,
}

impl PuzzlePanel {
    pub fn new(play: &PuzzlePlay) -> Self {
        Self { guess_panel: GuessPanel::new(play.rules()), offered: None, result_view: None }
    }

    pub fn update(
        &mut self,
        action: &Action,
        play: &PuzzlePlay,
        context: &Context,
    ) -> Option<Reply> {
        if let Some(walk) = play.walk() {
            return self.update_walk(action, walk, context);
        }
        let Some(result_view) = &mut self.result_view else {
            return self.update_open(action, play, context);
        };
        if *action == Action::Escape && play.awaits_solution() {
            return Some(Reply::Move(PuzzleMove::ShowStep(None)));
        }
        if *action == Action::Char('s') {
            return Some(Reply::Move(PuzzleMove::ShowStep(Some(0))));
        }
        result_view.update(action, play.clues(), context).map(Reply::from)
    }

    fn update_open(
        &mut self,
        action: &Action,
        play: &PuzzlePlay,
        context: &Context,
    ) -> Option<Reply> {
        if play.hint_state.has_more() && self.guess_panel.takes_as_onward(action, context) {
            return Some(Reply::Move(PuzzleMove::Onward));
        }
        match action {
            Action::Char('h') if !self.guess_panel.is_in_notes() => {
                self.guess_panel.focus_input();
                Some(Reply::Move(PuzzleMove::Hint))
            }
            Action::Char('g') => Some(Reply::Effect(Effect::ask(Question::Reveal))),
            Action::Confirmed(Question::Reveal) => Some(Reply::Move(PuzzleMove::GiveUp)),
            Action::Char('q') => Some(Reply::Leave),
            _ => self.guess_panel.update(action, play.clues()).map(Reply::from),
        }
    }

    fn update_walk(
        &mut self,
        action: &Action,
        walk: &SolutionSteps,
        context: &Context,
    ) -> Option<Reply> {
        if *action == Action::Char(' ') && context.scroll_limit > 0 {
            // The guess panel turns the page of a long reason.
            self.guess_panel.update(action, &[]);
            return None;
        }
        let chosen = match action {
            Action::Enter if walk.is_at_end() => PuzzleMove::ShowStep(None),
            Action::Escape | Action::Char('q') => PuzzleMove::ShowStep(None),
            Action::Enter | Action::Right | Action::Char('h' | ' ') => PuzzleMove::Onward,
            Action::Left | Action::Backspace => PuzzleMove::ShowStep(Some(walk.step_behind())),
            _ => {
                let step = action.move_in_list(walk.at, walk.explanation.steps.len())?;
                PuzzleMove::ShowStep(Some(step))
            }
        };
        self.guess_panel.focus_input();
        Some(Reply::Move(chosen))
    }

    pub fn is_in_notes(&self) -> bool {
        self.guess_panel.is_in_notes()
    }

    /// Takes in what has become of the puzzle.
    pub fn follow(&mut self, play: &PuzzlePlay, context: &Context) {
        if let Some(broken) = play.broken {
            self.guess_panel.warn(puzzles::wrong_answer(broken, play.wanted()));
        }
        if let Some(code) = play.hint_state.offer()
            && self.offered.is_none()
        {
            self.guess_panel.input.fill(code);
        }
        self.offered = play.hint_state.offer();
        if self.result_view.is_none()
            && let Some(ending) = play.attempt().ending
        {
            let view = ResultView::new(ending.answer, ending.is_solved, context);
            self.result_view = Some(if is_task(play) { view.without_confetti() } else { view });
            self.guess_panel.focus_input();
        }
        if let Some(walk) = play.walk() {
            let known = walk.notes(play.rules()).ink().claims(play.rules());
            self.guess_panel.input.show(known.at);
        }
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        context: &Context,
        play: &PuzzlePlay,
        setting: Setting,
    ) {
        if let Some(walk) = play.walk() {
            self.draw_walk(canvas, play, walk, setting.page);
        } else if let Some(result_view) = &self.result_view
            && let Some(ending) = play.attempt().ending
        {
            draw_ending(canvas, context, result_view, ending, play, setting);
        } else {
            self.draw_open(canvas, play, checking(play, context), setting);
        }
    }

    fn draw_open(
        &self,
        canvas: &mut Canvas,
        play: &PuzzlePlay,
        checking: Checking,
        setting: Setting,
    ) {
        let clues = play.clues();
        let notes = &play.attempt().notes;
        let history = History {
            title: t!("puzzle-clues"),
            flagged: flagged_rows(play),
            is_growing: false,
            ..self.guess_panel.history(clues, clues.len() + 1, notes, checking)
        };
        let prompt = Prompt {
            title: t!("puzzle-entry"),
            idle: idle_message(play, history.selected, setting.tip),
            advice: advice(play, history.selected),
            offer: Some(t!("coach-offer-puzzle")),
            hint_steps: play.hint_state.hint_steps(),
        };
        let rows = if clues.is_empty() { None } else { Some(t!("key-clues")) };
        let own = vec![
            Key::new("h", t!("key-hint")).explained(t!("help-key-hint")),
            Key::new("g", t!("key-give-up")),
        ];
        if play.hint_state.has_more() {
            canvas.name_keys(self.guess_panel.onward_key());
        }
        let keys = self.guess_panel.keys(notes, t!("key-answer"), rows, own, setting.leave);
        let scene = Scene { boards: vec![history], own: 0, notes, notes_owner: None, prompt };
        self.guess_panel.draw(canvas, Page { keys, ..setting.page }, scene);
    }

    fn draw_walk(&self, canvas: &mut Canvas, play: &PuzzlePlay, walk: &SolutionSteps, page: Page) {
        let clues = play.clues();
        let notes = walk.notes(play.rules());
        let history = History {
            title: t!("puzzle-clues"),
            is_growing: false,
            ..self.guess_panel.history(clues, clues.len(), &notes, Checking::Off)
        };
        let onward = if walk.is_at_end() { t!("key-done") } else { t!("key-next") };
        let keys = vec![
            Key::new("←→", t!("key-step")).also("Backspace h Space"),
            Key::rows(t!("help-key-steps")).off_footer(),
            Key::new("Enter", onward),
            Key::help(),
            Key::back(),
        ];
        let scene = Scene {
            boards: vec![history],
            own: 0,
            notes: &notes,
            notes_owner: None,
            prompt: walk_prompt(walk),
        };
        self.guess_panel.draw(canvas, Page { keys, ..page }, scene);
    }
}

/// A lesson teaches with the rows' answers, so it has them whatever the setting.
fn checking(play: &PuzzlePlay, context: &Context) -> Checking {
    if play.do_rows_answer() {
        return Checking::Rows;
    }
    if context.settings.checks { Checking::Digits } else { Checking::Off }
}

/// The row that a wrong answer breaks.
fn flagged_rows(play: &PuzzlePlay) -> Vec<(usize, Spots)> {
    play.broken.iter().map(|broken| (broken.row, Spots::NONE)).collect()
}

/// The picked clue in words, or else the puzzle's question.
fn idle_message(play: &PuzzlePlay, picked_row: Option<usize>, tip: Option<String>) -> Message {
    let puzzle = match play.puzzle() {
        None => return Message::Waiting(t!("wait-puzzle")),
        Some(Err(reason)) => return Message::Warning(puzzles::no_puzzle(reason)),
        Some(Ok(puzzle)) => puzzle,
    };
    if let Some(row) = picked_row {
        return Message::Advice(puzzles::sentence(play.clues()[row]));
    }
    let question = puzzles::question(puzzle, play.wanted());
    match tip {
        Some(tip) => Message::Quiet(format!("{question}\n{tip}")),
        None => Message::Quiet(question),
    }
}

/// A hint makes way for the words of a picked clue.
fn advice(play: &PuzzlePlay, picked_row: Option<usize>) -> Option<Message> {
    match &play.hint_state {
        HintState::Thinking(_) => Some(Message::thinking()),
        HintState::Showing(_, hint_steps) if picked_row.is_none() => {
            Some(Message::Advice(hints::caption(&hint_steps.frame().caption)))
        }
        _ => None,
    }
}

fn walk_prompt(walk: &SolutionSteps) -> Prompt<'_> {
    let steps = walk.explanation.steps.len().max(1);
    let reason = hints::caption(&walk.hint_steps.frame().caption);
    Prompt {
        title: t!("puzzle-step", number = phrases::row_number(walk.at), steps = steps),
        idle: Message::silence(),
        advice: Some(Message::Advice(reason)),
        // The offer is never seen, but it gives the reason the coach's panel.
        offer: Some(String::new()),
        hint_steps: Some(&walk.hint_steps),
    }
}

fn is_task(play: &PuzzlePlay) -> bool {
    play.attempt().origin == Origin::Lesson
}

/// A lesson's task is not timed, and gets a small banner.
fn banner(ending: Ending, play: &PuzzlePlay) -> Banner {
    let verdict = puzzles::verdict(ending, play);
    let fitting = play.puzzle().and_then(Result::ok).map_or(1, |puzzle| puzzle.fitting);
    if is_task(play) {
        let label = match play.wanted() {
            Wanted::Digits => t!("label-one-order"),
            Wanted::Code if fitting > 1 => t!("label-fits"),
            Wanted::Code => t!("label-secret"),
        };
        return Banner { verdict, facts: Vec::new(), label: Some(label) };
    }
    let attempt = play.attempt();
    let mut facts = vec![t!("result-time", time = phrases::duration(attempt.elapsed))];
    if fitting > 1 {
        facts.push(t!("puzzle-one-of", codes = phrases::count(fitting)));
    }
    if attempt.is_assisted {
        facts.push(t!("tag-assisted"));
    }
    Banner { verdict, facts, label: None }
}

fn draw_ending(
    canvas: &mut Canvas,
    context: &Context,
    result_view: &ResultView,
    ending: Ending,
    play: &PuzzlePlay,
    setting: Setting,
) {
    let attempt = play.attempt();
    let mut banner = banner(ending, play);
    let own = vec![Key::new("s", t!("key-solution"))];
    let mut leave = setting.leave;
    if play.awaits_solution() && canvas.spinner.is_some() {
        leave = Key::back();
        banner.facts = vec![canvas.name_wait(&t!("wait-solution"))];
    }
    let keys = result_view.keys(setting.again, !attempt.clues.is_empty(), own, leave);
    let history = History {
        title: t!("puzzle-clues"),
        is_growing: false,
        ..History::new(attempt.rules, &attempt.clues)
    };
    result_view.draw(canvas, context, Page { keys, ..setting.page }, banner, vec![history]);
}
