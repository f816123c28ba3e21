//! Typing or pasting a friend's challenge code.

use std::cmp::Ordering;

use ratatui::layout::Size;
use ratatui::text::{Line, Span};

use crate::parse::tidy;
use crate::session::Start;
use crate::setup::challenge;
use crate::text::{share, t};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, middle};
use crate::tui::context::Context;
use crate::tui::effect::Effect;
use crate::tui::page::{Key, Page};
use crate::tui::screen::Screen;
use crate::tui::screens::help::Topic;
use crate::tui::theme::Theme;
use crate::tui::unmarked_paste::TextUse;
use crate::tui::widgets::message::{Message, draw_prompt};

/// This many characters hold the longest code and a slip or two.
const MOST_SHOWN: usize = 24;
/// This many keys hold the words before a code too, where a paste arrives as keys.
const MOST_KEPT: usize = 200;
/// A code is shown in groups of this many characters.
const GROUP_LENGTH: usize = 4;
/// The field has this many slots even while it is empty.
const FEWEST_SLOTS: usize = 16;

/// The prompt for a challenge code.
pub struct ChallengeScreen {
    /// All that was typed, of which only the code is shown.
    keys: Vec<char>,
    warning: Option<String>,
}

/// Starts the round of a code, or says what is wrong with it.
pub fn start(text: &str) -> Result<Effect, String> {
    if let Some(daily) = start_daily(text) {
        return Ok(daily);
    }
    let (setup, secret) = challenge::parse(text).map_err(share::challenge_error)?;
    Ok(Effect::start(Start::Round(setup, Some(secret))))
}

/// The shared summary of a daily has a date in place of a code.
fn start_daily(text: &str) -> Option<Effect> {
    let date = challenge::read_daily(text)?;
    Some(Effect::start(Start::Daily(Some(date))))
}

impl ChallengeScreen {
    pub fn new(pasted: &str) -> Self {
        let warning = if pasted.is_empty() { None } else { start(pasted).err() };
        Self { keys: pasted_keys(pasted), warning }
    }

    fn take_action(&mut self, action: Action) -> Option<Effect> {
        self.warning = None;
        match action {
            Action::Escape => return Some(Effect::GoBack),
            Action::Digit(digit) => self.keys.extend(digit.to_string().chars()),
            Action::Char(character) => self.keys.push(character),
            Action::Paste(text) => {
                self.keys = pasted_keys(&text);
                return start_daily(&text);
            }
            Action::Backspace | Action::Delete => self.erase_last_shown(),
            Action::Clear => self.keys.clear(),
            Action::Enter => return self.submit(),
            _ => {}
        }
        let excess = self.keys.len().saturating_sub(MOST_KEPT);
        self.keys.drain(..excess);
        None
    }

    fn submit(&mut self) -> Option<Effect> {
        if let Some(daily) = start_daily(&String::from_iter(&self.keys)) {
            return Some(daily);
        }
        match start(&self.code()) {
            Ok(effect) => Some(effect),
            Err(cause) => {
                self.warning = Some(cause);
                None
            }
        }
    }

    /// The unseen keys go first, so that what is erased is what the player sees.
    fn erase_last_shown(&mut self) {
        self.keys = self.code().chars().collect();
        self.keys.pop();
    }

    /// The code among the keys, as capital letters and digits only.
    fn code(&self) -> String {
        let capitals = String::from_iter(&self.keys).to_ascii_uppercase();
        // The flag before a code is recognised in lower case only.
        let text = capitals.replace("--CODE", "--code");
        let code = challenge::code_part(&text);
        code.chars().filter(char::is_ascii_alphanumeric).take(MOST_SHOWN).collect()
    }
}

impl Screen for ChallengeScreen {
    fn update(&mut self, action: Action, _: &Context) -> Vec<Effect> {
        Vec::from_iter(self.take_action(action))
    }

    fn text_use(&self) -> TextUse {
        TextUse::Line
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let theme = canvas.theme;
        let mut keys = Key::typing("a-z 0-9", t!("help-key-text"));
        keys.extend([Key::new("Enter", t!("key-play")), Key::help(), Key::menu().alone()]);
        let area = Page { keys, body: Size::new(52, 8), ..Page::default() }.draw(canvas);
        let message = match &self.warning {
            Some(warning) => Message::Warning(warning.clone()),
            None => Message::Quiet(t!("challenge-about")),
        };
        let (_, field) = draw_prompt(canvas, &t!("challenge-title"), 3, &message, area);
        canvas.centred(in_slots(&self.code(), &theme), middle(field, Size::new(field.width, 1)));
    }

    fn help(&self) -> Topic {
        Topic::Challenge
    }
}

fn pasted_keys(pasted: &str) -> Vec<char> {
    challenge::code_part(&tidy(pasted)).chars().take(MOST_KEPT).collect()
}

/// Sets a code out as `ABCD-12__-____-____`, with the cursor on the first empty slot.
fn in_slots(code: &str, theme: &Theme) -> Line<'static> {
    let slots = code.len().next_multiple_of(GROUP_LENGTH).max(FEWEST_SLOTS);
    let padded = format!("{code:_<slots$}");
    let mut line = Line::default();
    for (index, character) in padded.chars().enumerate() {
        if index > 0 && index % GROUP_LENGTH == 0 {
            line.push_span(Span::styled("-", theme.dim));
        }
        let style = match index.cmp(&code.len()) {
            Ordering::Less => theme.strong(),
            Ordering::Equal => theme.selected(),
            Ordering::Greater => theme.dim,
        };
        line.push_span(Span::styled(character.to_string(), style));
    }
    line
}
