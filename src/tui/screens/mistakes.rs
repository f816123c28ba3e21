//! Practice on past mistakes: a position to guess in, and then what the guess cost.

use bulls_and_cows::Rules;
use ratatui::layout::{Margin, Size};
use ratatui::text::Line;

use crate::modes::mistakes::{MistakeMove, MistakePlay, PastMistake};
use crate::modes::review::Turn;
use crate::modes::{Finding, Job, Machine};
use crate::text::{mistakes, phrases, refusals, review, t};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells, wrap};
use crate::tui::context::Context;
use crate::tui::controls::Request;
use crate::tui::controls::guess_panel::{Checking, GuessPanel, Prompt, Scene};
use crate::tui::effect::Effect;
use crate::tui::page::{Key, Page, STANDARD_WIDTH};
use crate::tui::screen::Screen;
use crate::tui::screens::help::Topic;
use crate::tui::widgets::message::Message;
use crate::tui::widgets::{scrollbar, split_chart};

/// The screen that takes the player through their costliest recent positions.
pub struct MistakesScreen {
    play: MistakePlay,
    /// Each position gets a fresh one.
    guess_panel: GuessPanel,
    scroll: usize,
}

impl MistakesScreen {
    pub fn new(play: MistakePlay) -> Self {
        Self { play, guess_panel: GuessPanel::new(Rules::CLASSIC), scroll: 0 }
    }

    fn lay_out_position(&mut self) {
        let Some(mistake) = self.play.in_hand() else { return };
        self.guess_panel = GuessPanel::new(mistake.game.board.rules());
        self.scroll = 0;
    }

    fn make(&mut self, chosen: MistakeMove, context: &Context) {
        if let Err(refusal) = self.play.play(chosen, context.now) {
            self.guess_panel.warn(refusals::refusal(refusal));
        }
        if matches!(chosen, MistakeMove::Retry | MistakeMove::Next) {
            self.lay_out_position();
        }
    }

    fn take_action(&mut self, action: Action, context: &Context) -> Option<Effect> {
        if action == Action::Char('q') {
            return Some(Effect::GoBack);
        }
        let Some(mistake) = self.play.in_hand() else {
            return if action == Action::Escape { Some(Effect::GoBack) } else { None };
        };
        if self.play.turn().is_none() {
            match self.guess_panel.update(&action, mistake.game.board.clues())? {
                Request::Submit(guess) => self.make(MistakeMove::Guess(guess), context),
                Request::Note(edit) => self.make(MistakeMove::Note(edit), context),
                _ => return Some(Effect::GoBack),
            }
            return None;
        }
        match action {
            Action::Escape => return Some(Effect::GoBack),
            Action::Enter => self.make(MistakeMove::Next, context),
            Action::Char('r') => self.make(MistakeMove::Retry, context),
            _ => self.scroll = action.scroll(self.scroll, context.scroll_limit),
        }
        None
    }

    fn page(&self, mistake: &PastMistake, keys: Vec<Key>) -> Page {
        let board = &mistake.game.board;
        let page = Page::game(t!("mistakes-title"), phrases::terms(board), board.rules());
        Page { status: mistakes::progress(&self.play), keys, ..page }
    }

    fn draw_position(&self, canvas: &mut Canvas, mistake: &PastMistake, checking: Checking) {
        let guess_panel = &self.guess_panel;
        let board = &mistake.game.board;
        let clues = board.clues();
        let notes = &self.play.notes();
        let boards = vec![guess_panel.history(clues, clues.len() + 1, notes, checking)];
        let prompt = Prompt {
            title: phrases::turn(board),
            idle: Message::Quiet(mistakes::question(mistake)),
            advice: None,
            offer: None,
            hint_steps: None,
        };
        let rows = Some(t!("key-history"));
        let keys = guess_panel.keys(notes, t!("key-guess"), rows, Vec::new(), Key::back());
        let scene = Scene { boards, own: 0, notes, notes_owner: None, prompt };
        guess_panel.draw(canvas, self.page(mistake, keys), scene);
    }

    fn draw_verdict(&self, canvas: &mut Canvas, mistake: &PastMistake, turn: &Turn) {
        let theme = canvas.theme;
        let outer_width = STANDARD_WIDTH.min(canvas.area.width);
        let width = outer_width - 2;
        let style = if turn.fault.is_some() { theme.strong() } else { theme.exact };
        let mut lines = wrap(&mistakes::verdict(turn, mistake), style, width);
        lines.push(Line::default());
        // One code can't be split.
        if turn.before > 1 {
            lines.extend(split_chart::lines(turn, width, &theme));
            lines.extend(wrap(&review::few_codes(turn).unwrap_or_default(), theme.plain, width));
        }
        let keys = vec![
            Key::new("Enter", t!("key-next")),
            Key::new("r", t!("key-try-again")),
            Key::scroll().off_footer(),
            Key::help(),
            Key::back(),
        ];
        let rows = lines.len();
        let body = Size::new(outer_width, cells(rows));
        let area = Page { body, ..self.page(mistake, keys) }.draw(canvas);
        let first = canvas.scrolled(lines, self.scroll, area.inner(Margin::new(1, 0)));
        scrollbar(canvas, first, rows, area, area);
    }

    fn draw_without_position(&self, canvas: &mut Canvas) {
        let keys = vec![Key::help(), Key::back()];
        let body = Size::new(STANDARD_WIDTH, 9);
        let area = Page { title: t!("mistakes-title"), keys, body, ..Page::default() }.draw(canvas);
        let words = if self.play.is_searching() {
            canvas.name_wait(&t!("wait-mistakes"))
        } else {
            mistakes::ending(&self.play)
        };
        canvas.prose_in_middle(&words, canvas.theme.strong(), area);
    }
}

impl Screen for MistakesScreen {
    fn update(&mut self, action: Action, context: &Context) -> Vec<Effect> {
        Vec::from_iter(self.take_action(action, context))
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let Some(mistake) = self.play.in_hand() else {
            return self.draw_without_position(canvas);
        };
        let checking = Checking::rows_if(context.settings.checks);
        match self.play.turn() {
            Some(turn) => self.draw_verdict(canvas, mistake, turn),
            None => self.draw_position(canvas, mistake, checking),
        }
    }

    fn wanted_job(&self) -> Option<Job> {
        self.play.wanted_job()
    }

    fn receive(&mut self, finding: Finding, context: &Context) -> Vec<Effect> {
        self.play.receive(finding, context.now);
        self.lay_out_position();
        Vec::new()
    }

    fn help(&self) -> Topic {
        Topic::Mistakes
    }
}
