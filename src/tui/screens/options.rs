//! The rules other than the length, and the options.

use std::num::NonZeroU16;

use bulls_and_cows::Limit;
use ratatui::layout::{Constraint, Layout, Margin, Size};
use ratatui::text::{Line, Span};

use crate::named::Named;
use crate::settings::{Colours, Language, Settings};
use crate::setup::range_text;
use crate::text::{refusals, t};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells, first_visible};
use crate::tui::context::Context;
use crate::tui::effect::Effect;
use crate::tui::page::{Key, Page};
use crate::tui::widgets::message::Message;
use crate::tui::widgets::scrollbar;

const MOST_GUESSES: usize = 99;

#[derive(Clone, Copy)]
enum Row {
    Repeats,
    Range,
    LeadingZero,
    Limit,
    Hard,
    Warn,
    Left,
    Language,
    Colours,
    Ascii,
    Animation,
    Mouse,
}

const ROWS: &[Row] = &[
    Row::Repeats,
    Row::Range,
    Row::LeadingZero,
    Row::Limit,
    Row::Hard,
    Row::Warn,
    Row::Left,
    Row::Language,
    Row::Colours,
    Row::Ascii,
    Row::Animation,
    Row::Mouse,
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Change {
    Previous,
    Next,
    Toggle,
}

impl Row {
    /// Its name, and what it means.
    fn words(self) -> (String, String) {
        match self {
            Self::Repeats => (t!("option-repeats"), t!("option-repeats-about")),
            Self::Range => (t!("option-range"), t!("option-range-about")),
            Self::LeadingZero => (t!("option-leading-zero"), t!("option-leading-zero-about")),
            Self::Limit => (t!("option-limit"), t!("option-limit-about")),
            Self::Hard => (t!("option-hard"), t!("option-hard-about")),
            Self::Warn => (t!("option-warn"), t!("option-warn-about")),
            Self::Left => (t!("option-left"), t!("option-left-about")),
            Self::Language => (t!("option-language"), t!("option-language-about")),
            Self::Colours => (t!("option-colours"), t!("option-colours-about")),
            Self::Ascii => (t!("option-ascii"), t!("option-ascii-about")),
            Self::Animation => (t!("option-animation"), t!("option-animation-about")),
            Self::Mouse => (t!("option-mouse"), t!("option-mouse-about")),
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
            Self::Warn => switch(settings.warns),
            Self::Left => switch(settings.shows_left),
            Self::Language => match settings.language {
                None => t!("language-system"),
                Some(Language::English) => t!("language-english"),
                Some(Language::Chinese) => t!("language-chinese"),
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
        }
    }

    fn change(self, change: Change, settings: &mut Settings) {
        let choice = &mut settings.choice;
        match self {
            Self::Repeats => choice.repeats ^= true,
            Self::Range => cycle(&mut choice.range, &[0..=9, 1..=9, 1..=8, 1..=6], change),
            Self::LeadingZero => choice.leading_zero ^= true,
            Self::Limit => settings.limit = changed_limit(settings.limit, choice.length, change),
            Self::Hard => settings.is_hard ^= true,
            Self::Warn => settings.warns ^= true,
            Self::Left => settings.shows_left ^= true,
            Self::Language => {
                let languages = Language::ALL.iter().copied().map(Some);
                cycle(
                    &mut settings.language,
                    &Vec::from_iter([None].into_iter().chain(languages)),
                    change,
                );
            }
            Self::Colours => cycle(&mut settings.colours, Colours::ALL, change),
            Self::Ascii => settings.is_ascii ^= true,
            Self::Animation => settings.animates ^= true,
            Self::Mouse => settings.has_mouse ^= true,
        }
    }
}

fn cycle<T: Clone + PartialEq>(value: &mut T, values: &[T], change: Change) {
    let step = if change == Change::Previous { values.len() - 1 } else { 1 };
    let next = values.iter().position(|other| other == value).map_or(0, |index| index + step);
    *value = values[next % values.len()].clone();
}

fn changed_limit(limit: Limit, length: usize, change: Change) -> Limit {
    let guesses = match (limit.guesses(length), change) {
        (None, _) => return Limit::Standard,
        (Some(_), Change::Toggle) => return Limit::Unlimited,
        (Some(guesses), Change::Previous) => guesses - 1,
        (Some(guesses), Change::Next) => MOST_GUESSES.min(guesses + 1),
    };
    match NonZeroU16::new(guesses as u16) {
        _ if Limit::Standard.guesses(length) == Some(guesses) => Limit::Standard,
        Some(guesses) => Limit::Guesses(guesses),
        None => Limit::Unlimited,
    }
}

#[derive(Default)]
pub struct Options {
    selected: usize,
}

impl Options {
    pub fn update(&mut self, action: Action, context: &Context) -> Option<Effect> {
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

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        const ABOUT_HEIGHT: u16 = 3;
        let theme = canvas.theme;
        let settings = &context.settings;
        let keys = vec![
            Key::new("↑↓", t!("key-choose")),
            Key::new("←→", t!("key-change")),
            Key::help(),
            Key::menu(),
        ];
        let body = Size::new(52, cells(ROWS.len()) + 2 + ABOUT_HEIGHT);
        let area = Page { keys, body, ..Page::default() }.draw(canvas);
        let [panel, about] =
            area.layout(&Layout::vertical([Constraint::Fill(1), ABOUT_HEIGHT.into()]));
        let list = canvas.panel(&t!("menu-options"), true, panel).inner(Margin::new(1, 0));

        let first = first_visible(self.selected, ROWS.len(), list.height.into());
        for ((index, row), area) in ROWS.iter().enumerate().skip(first).zip(list.rows()) {
            let (name, value) = (row.words().0, row.value(settings));
            let (name, value, style) = match index == self.selected {
                true => (format!("› {name}"), format!("‹ {value} ›"), theme.selected()),
                false => (format!("  {name}"), format!("{value}  "), theme.plain),
            };
            canvas.render(Line::styled(name, style), area);
            canvas.render(Line::from(Span::styled(value, style.bold())).right_aligned(), area);
        }
        canvas.clickable_rows(list, 1, first..ROWS.len());
        scrollbar(canvas, first, ROWS.len(), list, panel);

        let message = match settings.setup() {
            Ok(_) if context.bans_colour && matches!(ROWS[self.selected], Row::Colours) => {
                Message::Warning(t!("option-colours-banned"))
            }
            Ok(_) => Message::Quiet(ROWS[self.selected].words().1),
            Err(error) => Message::Warning(refusals::rules_error(error)),
        };
        message.draw(canvas, about);
    }
}
