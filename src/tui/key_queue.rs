//! Keys wait here for their turn: while the game thinks, and while they may yet prove to be a paste.

use std::collections::VecDeque;
use std::time::Duration;

use crossterm::event::{Event as Input, KeyCode};

use super::action::Action;
use super::app::App;
use super::unmarked_paste::{self as paste, LINE_ENDS, TextUse, WHITE_PEG};
use crate::parse::fold;

/// A paste may stall for 200 ms, and is over after this long.
const PAUSE: Duration = Duration::from_millis(300);
/// Nobody types most of a line with gaps as short as this.
const MACHINE_GAP: Duration = Duration::from_millis(60);
/// On the menu every letter leads somewhere, so a key waits this long for the rest of a paste.
const MENU_WAIT: Duration = Duration::from_millis(10);
/// A letter that would cost a record waits this long, in case it begins a word.
const HINT_WAIT: Duration = Duration::from_millis(40);
/// One or two letters that are no keys are a slip. This many are words.
const STRAY_LETTERS: usize = 3;
/// No script has more characters than this without a pause.
const LONGEST_SCRIPT: usize = 4096;
/// No text that the game takes has this many, and an endless one must be cut somewhere.
const LONGEST_PASTE: usize = 2 << 20;

/// What has come from the terminal.
enum Queued {
    /// It may be a key, or part of a paste.
    Character(char),
    Other(Input),
}

/// What the runtime is to do now.
pub enum QueueStep {
    Take(Input),
    WaitUntil(Duration),
    /// Nothing can happen before the next event.
    Rest,
}

/// The characters that have been taken as keys since the last pause.
#[derive(Default)]
struct KeyRun {
    /// Those since the last Enter, which a paste takes back.
    line: String,
    stray_letters: usize,
    last: Duration,
    /// By how many its short gaps outnumber the others.
    haste: isize,
}

pub struct KeyQueue {
    waiting: VecDeque<(Queued, Duration)>,
    run: KeyRun,
    /// Whether the system loses emoji from a paste that it does not mark.
    drops_emoji: bool,
}

impl KeyQueue {
    pub fn new(drops_emoji: bool) -> Self {
        Self { waiting: VecDeque::new(), run: KeyRun::default(), drops_emoji }
    }

    pub fn push_text(&mut self, text: &str, now: Duration) {
        self.waiting.extend(text.chars().map(|one| (Queued::Character(one), now)));
    }

    pub fn push(&mut self, input: Input, now: Duration) {
        self.waiting.push_back((Queued::Other(input), now));
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn next(&mut self, app: &App, now: Duration) -> QueueStep {
        if app.is_thinking() && !self.has_a_way_out(app) {
            return QueueStep::Rest;
        }
        match self.waiting.pop_front() {
            None => QueueStep::Rest,
            Some((Queued::Other(input), _)) => {
                self.run = KeyRun::default();
                QueueStep::Take(input)
            }
            Some((Queued::Character(first), at)) => {
                self.waiting.push_front((Queued::Character(first), at));
                self.next_character(fold(first), at, app, now)
            }
        }
    }

    /// Ctrl-C never waits, and Esc waits only until the wait is long enough to show.
    fn has_a_way_out(&self, app: &App) -> bool {
        self.waiting.iter().any(|(queued, _)| {
            let Queued::Other(Input::Key(key)) = queued else { return false };
            match Action::from_key(*key) {
                Some(Action::Quit | Action::Suspend) => true,
                Some(Action::Escape) => app.shows_a_wait(),
                _ => false,
            }
        })
    }

    fn next_character(&mut self, first: char, at: Duration, app: &App, now: Duration) -> QueueStep {
        if at > self.run.last + PAUSE {
            self.run = KeyRun::default();
        }
        let ahead = self.look_ahead();
        let is_text = self.is_text(first, &ahead.text, app);
        if is_text || self.may_be_lines(&ahead, app.text_use()) {
            if ahead.may_grow && now < ahead.last + PAUSE {
                return QueueStep::WaitUntil(ahead.last + PAUSE);
            }
            self.settle(ahead.text, is_text, app.text_use());
            return self.next(app, now);
        }
        let ready = if app.would_assist(first) {
            at + HINT_WAIT
        } else if app.text_use() == TextUse::Menu {
            ahead.last + MENU_WAIT
        } else {
            at
        };
        if ahead.may_grow && now < ready {
            return QueueStep::WaitUntil(ready);
        }
        self.waiting.pop_front();
        self.run.add(first, at, is_stray(first, app));
        QueueStep::Take(key(first))
    }

    fn look_ahead(&self) -> Ahead {
        let mut ahead = Ahead {
            may_grow: true,
            last: self.run.last,
            haste: self.run.haste,
            text: String::new(),
        };
        for (queued, at) in self.waiting.iter() {
            let is_same_run = ahead.text.is_empty() || *at <= ahead.last + PAUSE;
            match queued {
                Queued::Character(one) if is_same_run && ahead.text.len() < LONGEST_PASTE => {
                    ahead.text.push(*one)
                }
                _ => return Ahead { may_grow: false, ..ahead },
            }
            ahead.haste += haste(ahead.last, *at);
            ahead.last = *at;
        }
        ahead
    }

    /// Whether `text`, which starts with `first`, is surely no script for this screen.
    fn is_text(&self, first: char, text: &str, app: &App) -> bool {
        if text.len() > LONGEST_SCRIPT || (self.drops_emoji && text.contains(WHITE_PEG)) {
            return true;
        }
        match app.text_use() {
            TextUse::Clues => return false,
            TextUse::Line => return paste::is_prose(text) && text.trim().contains(LINE_ENDS),
            TextUse::Menu if paste::is_for_the_menu(&format!("{}{text}", self.run.line)) => {
                return true;
            }
            _ => {}
        }
        // After `g` or `q`, the letters are for another screen.
        let mut word =
            text.chars().map(fold).take_while(|one| one.is_alphabetic() && !"gq".contains(*one));
        // These letters work or not by what has the focus by then.
        let is_strange = |letter| is_stray(letter, app) && !"jkux".contains(letter);
        let begins_a_word = app.would_assist(first) && word.any(is_strange);
        let ends_a_word =
            self.run.stray_letters > 0 && "hwby".contains(first) && app.text_use() == TextUse::Keys;
        let strays = self.run.stray_letters + usize::from(is_stray(first, app));
        begins_a_word || ends_a_word || strays >= STRAY_LETTERS || paste::is_prose(text)
    }

    /// Whether a line has come as only a machine sends it, where more lines would make a paste.
    fn may_be_lines(&self, ahead: &Ahead, text_use: TextUse) -> bool {
        let Some((rest, _)) = ahead.text.split_once(LINE_ENDS) else { return false };
        let line = format!("{}{rest}", self.run.line);
        let is_row = match text_use {
            TextUse::Clues => !line.trim().is_empty(),
            TextUse::Scores => line.chars().count() > 2 && !paste::is_a_score(&line),
            _ => false,
        };
        is_row && ahead.haste > 0
    }

    /// Puts a paste, or keys that are looked at no more, in place of the characters of `ahead`.
    fn settle(&mut self, ahead: String, is_text: bool, text_use: TextUse) {
        self.waiting.drain(..ahead.chars().count());
        let KeyRun { line, last, .. } = std::mem::take(&mut self.run);
        let mut text = format!("{line}{ahead}");
        if self.drops_emoji {
            text = paste::without_trust_in_pegs(text);
        }
        // A score on a line of its own answers the computer's guess, which no paste can do.
        let has_answers =
            text_use == TextUse::Scores && text.split(LINE_ENDS).any(paste::is_a_score);
        let end = if is_text {
            Some(text.len())
        } else if has_answers {
            None
        } else {
            paste::end_of_lines(&text)
        };

        let mut inputs = Vec::new();
        if let Some(end) = end {
            if matches!(text_use, TextUse::Clues | TextUse::Line) {
                inputs.extend(
                    line.trim_start().chars().map(|_| Input::Key(KeyCode::Backspace.into())),
                );
            }
            inputs.push(Input::Paste(text[..end].into()));
        }
        inputs.extend(text[end.unwrap_or(line.len())..].replace("\r\n", "\r").chars().map(key));
        for input in inputs.into_iter().rev() {
            self.waiting.push_front((Queued::Other(input), last));
        }
    }
}

/// The characters at the head of the queue that came without a pause.
struct Ahead {
    text: String,
    last: Duration,
    haste: isize,
    /// Whether nothing has come after them yet.
    may_grow: bool,
}

impl KeyRun {
    fn add(&mut self, character: char, at: Duration, is_stray: bool) {
        self.line.push(character);
        if LINE_ENDS.contains(&character) {
            self.line.clear();
        }
        self.stray_letters += usize::from(is_stray);
        self.haste += haste(self.last, at);
        self.last = at;
    }
}

fn haste(last: Duration, at: Duration) -> isize {
    if at <= last + MACHINE_GAP { 1 } else { -1 }
}

/// Whether a character is a letter that the screen has no use for.
fn is_stray(character: char, app: &App) -> bool {
    let unlisted = match app.text_use() {
        TextUse::Line | TextUse::Clues => return false,
        // Scores are written with these, in one notation or another.
        TextUse::Scores => "abcehjkoqrsw",
        TextUse::Keys | TextUse::Menu => "",
    };
    let is_key = app.drawn.keys.iter().any(|key| key.has_letter(character));
    character.is_alphabetic() && !is_key && !unlisted.contains(character)
}

fn key(character: char) -> Input {
    let code = match character {
        '\r' | '\n' => KeyCode::Enter,
        '\t' => KeyCode::Tab,
        other => KeyCode::Char(other),
    };
    Input::Key(code.into())
}
