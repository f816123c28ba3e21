//! The rules other than the length, and the options.

use std::num::NonZeroU16;

use bulls_and_cows::Limit;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};

use super::frame_sizes::BORDERS;
use crate::settings::{Colours, Language, Settings};
use crate::setup::MENU_RANGES;
use crate::setup::named::Named;
use crate::setup::range_text;
use crate::text::{refusals, t};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells, first_visible};
use crate::tui::context::Context;
use crate::tui::effect::Effect;
use crate::tui::page::{Key, Page};
use crate::tui::screen::Screen;
use crate::tui::widgets::message::Message;
use crate::tui::widgets::scrollbar;

/// The arrow keys raise the limit no higher than this.
const MOST_GUESSES: usize = 99;
/// The rows under the list, which explain the selected option.
const ABOUT_HEIGHT: u16 = 3;

/// One thing that the player can set.
#[derive(Clone, Copy)]
enum OptionRow {
    Repeats,
    Range,
    LeadingZero,
    Limit,
    Hard,
    Check,
    Left,
    Bookkeeping,
    Language,
    Colours,
    Ascii,
    Animation,
    Mouse,
    Bell,
}

const ROWS: &[OptionRow] = &[
    OptionRow::Repeats,
    OptionRow::Range,
    OptionRow::LeadingZero,
    OptionRow::Limit,
    OptionRow::Hard,
    OptionRow::Check,
    OptionRow::Left,
    OptionRow::Bookkeeping,
    OptionRow::Language,
    OptionRow::Colours,
    OptionRow::Ascii,
    OptionRow::Animation,
    OptionRow::Mouse,
    OptionRow::Bell,
];

/// What a key asks of a value. Only the limit tells `Toggle` from `Next`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Change {
    Previous,
    Next,
    Toggle,
}

impl OptionRow {
    /// Its name, and what it means.
    fn words(self) -> (String, String) {
        match self {
            Self::Repeats => (t!("option-repeats"), t!("option-repeats-about")),
            Self::Range => (t!("option-range"), t!("option-range-about")),
            Self::LeadingZero => (t!("option-leading-zero"), t!("option-leading-zero-about")),
            Self::Limit => (t!("option-limit"), t!("option-limit-about")),
            Self::Hard => (t!("option-hard"), t!("option-hard-about")),
            Self::Check => (t!("option-check"), t!("option-check-about")),
            Self::Left => (t!("option-left"), t!("option-left-about")),
            Self::Bookkeeping => (t!("option-bookkeeping"), t!("option-bookkeeping-about")),
            Self::Language => (t!("option-language"), t!("option-language-about")),
            Self::Colours => (t!("option-colours"), t!("option-colours-about")),
            Self::Ascii => (t!("option-ascii"), t!("option-ascii-about")),
            Self::Animation => (t!("option-animation"), t!("option-animation-about")),
            Self::Mouse => (t!("option-mouse"), t!("option-mouse-about")),
            Self::Bell => (t!("option-bell"), t!("option-bell-about")),
        }
    }

    fn value(self, settings: &Settings) -> String {
        let switch = |on| if on { t!("value-on") } else { t!("value-off") };
        let choice = &settings.choice;
        match self {
            Self::Repeats => switch(choice.repeats),
            Self::Range => range_text(&choice.range),
            Self::LeadingZero => switch(choice.leading_zero),
            Self::Limit => match (settings.limit, settings.limit.guesses(choice.length)) {
                (Limit::Standard, Some(guesses)) => t!("value-standard", guesses = guesses),
                (_, Some(guesses)) => guesses.to_string(),
                (_, None) => t!("value-unlimited"),
            },
            Self::Hard => switch(settings.is_hard),
            Self::Check => switch(settings.checks),
            Self::Left => switch(settings.shows_left),
            Self::Bookkeeping => switch(settings.has_bookkeeping),
            Self::Language => match settings.language {
                None => t!("language-system"),
                Some(Language::English) => t!("language-english"),
                Some(Language::Chinese) => t!("language-chinese"),
                Some(Language::TraditionalChinese) => t!("language-traditional-chinese"),
            },
            Self::Colours => match settings.colours {
                Colours::Terminal => t!("colours-terminal"),
                Colours::Night => t!("colours-night"),
                Colours::Paper => t!("colours-paper"),
                Colours::Contrast => t!("colours-contrast"),
                Colours::None => t!("colours-none"),
            },
            Self::Ascii => switch(settings.is_ascii),
            Self::Animation => switch(settings.animates),
            Self::Mouse => switch(settings.has_mouse),
            Self::Bell => switch(settings.has_bell),
        }
    }

    fn change(self, change: Change, settings: &mut Settings) {
        let choice = &mut settings.choice;
        match self {
            Self::Repeats => choice.repeats = !choice.repeats,
            Self::Range => cycle(&mut choice.range, &MENU_RANGES, change),
            Self::LeadingZero => choice.leading_zero = !choice.leading_zero,
            Self::Limit => settings.limit = changed_limit(settings.limit, choice.length, change),
            Self::Hard => settings.is_hard = !settings.is_hard,
            Self::Check => settings.checks = !settings.checks,
            Self::Left => settings.shows_left = !settings.shows_left,
            Self::Bookkeeping => settings.has_bookkeeping = !settings.has_bookkeeping,
            Self::Language => {
                // `None` follows the system's language.
                let mut languages = vec![None];
                languages.extend(Language::ALL.iter().copied().map(Some));
                cycle(&mut settings.language, &languages, change);
            }
            Self::Colours => cycle(&mut settings.colours, Colours::ALL, change),
            Self::Ascii => settings.is_ascii = !settings.is_ascii,
            Self::Animation => settings.animates = !settings.animates,
            Self::Mouse => settings.has_mouse = !settings.has_mouse,
            Self::Bell => settings.has_bell = !settings.has_bell,
        }
    }
}

/// Steps round `values`. A value that is not among them gives way to the first.
fn cycle<T: Clone + PartialEq>(value: &mut T, values: &[T], change: Change) {
    let step = if change == Change::Previous { values.len() - 1 } else { 1 };
    let next = match values.iter().position(|other| other == value) {
        Some(index) => (index + step) % values.len(),
        None => 0,
    };
    *value = values[next].clone();
}

fn changed_limit(limit: Limit, length: usize, change: Change) -> Limit {
    let Some(guesses) = limit.guesses(length) else {
        return Limit::Standard;
    };
    let guesses = match change {
        Change::Toggle => return Limit::Unlimited,
        Change::Previous => guesses - 1,
        Change::Next => MOST_GUESSES.min(guesses + 1),
    };
    if Limit::Standard.guesses(length) == Some(guesses) {
        return Limit::Standard;
    }
    // The step below one guess is no limit at all.
    NonZeroU16::new(guesses as u16).map_or(Limit::Unlimited, Limit::Guesses)
}

/// The list of options. Their values live in the settings.
#[derive(Default)]
pub struct Options {
    selected: usize,
}

impl Options {
    fn take_action(&mut self, action: Action, context: &Context) -> Option<Effect> {
        let action = action.or_enter(Some(self.selected));
        let change = match action {
            Action::Escape | Action::Char('q') => return Some(Effect::GoBack),
            Action::Left => Change::Previous,
            Action::Right => Change::Next,
            Action::Enter | Action::Char(' ') => Change::Toggle,
            _ => {
                self.selected = action.move_in_list(self.selected, ROWS.len())?;
                return None;
            }
        };
        let mut settings = context.settings.clone();
        ROWS[self.selected].change(change, &mut settings);
        Some(Effect::Configure(settings))
    }

    fn draw_list(&self, canvas: &mut Canvas, settings: &Settings, panel: Rect) {
        let list = canvas.panel(&t!("menu-options"), true, panel).inner(Margin::new(1, 0));
        let first = first_visible(self.selected, ROWS.len(), list.height.into());
        for (index, area) in (first..ROWS.len()).zip(list.rows()) {
            draw_row(canvas, ROWS[index], settings, index == self.selected, area);
        }
        canvas.clickable_rows(list, 1, first..ROWS.len());
        scrollbar(canvas, first, ROWS.len(), list, panel);
    }

    /// Says what the selected option means, unless there is something to warn of.
    fn about(&self, context: &Context) -> Message {
        if let Err(error) = context.settings.setup() {
            return Message::Warning(refusals::rules_error(error));
        }
        let row = ROWS[self.selected];
        if context.bans_colour && matches!(row, OptionRow::Colours) {
            return Message::Warning(t!("option-colours-banned"));
        }
        let (_, meaning) = row.words();
        Message::Quiet(meaning)
    }
}

impl Screen for Options {
    fn update(&mut self, action: Action, context: &Context) -> Vec<Effect> {
        Vec::from_iter(self.take_action(action, context))
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let keys = vec![
            Key::rows(t!("key-choose")),
            Key::new("←→", t!("key-change")).also("Enter Space"),
            Key::help(),
            Key::menu(),
        ];
        let body = Size::new(52, cells(ROWS.len()) + BORDERS + ABOUT_HEIGHT);
        let area = Page { keys, body, ..Page::default() }.draw(canvas);
        let [panel, about] =
            area.layout(&Layout::vertical([Constraint::Fill(1), ABOUT_HEIGHT.into()]));
        self.draw_list(canvas, &context.settings, panel);
        self.about(context).draw(canvas, about);
    }
}

fn draw_row(
    canvas: &mut Canvas,
    row: OptionRow,
    settings: &Settings,
    is_selected: bool,
    area: Rect,
) {
    let style = if is_selected { canvas.theme.selected() } else { canvas.theme.plain };
    let marker = if is_selected { '›' } else { ' ' };
    let (name, _) = row.words();
    canvas.render(Line::styled(format!("{marker} {name}"), style), area);

    let value = row.value(settings);
    let value = if is_selected { format!("‹ {value} ›") } else { format!("{value}  ") };
    canvas.render(Line::from(Span::styled(value, style.bold())).right_aligned(), area);
}
