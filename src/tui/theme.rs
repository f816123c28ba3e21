//! Styles by meaning. Nothing is told by colour alone.

use ratatui::style::{Color, Style};

use crate::settings::Colours;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub background: Color,
    pub plain: Style,
    /// Words that matter less, but must be as easy to read.
    pub quiet: Style,
    /// For decoration only: some terminals all but hide it.
    pub dim: Style,
    pub accent: Style,
    pub exact: Style,
    pub misplaced: Style,
    pub warning: Style,
    /// What a reason turns on.
    pub lit: Style,
}

impl Theme {
    /// Sets no colour at all: under `NO_COLOR` crossterm turns each colour change into a reset,
    /// which would wipe bold and reverse too.
    const MONO: Self = Self {
        background: Color::Reset,
        plain: Style::new(),
        quiet: Style::new(),
        dim: Style::new().dim(),
        accent: Style::new(),
        exact: Style::new(),
        misplaced: Style::new(),
        warning: Style::new().bold(),
        lit: Style::new().bold().underlined(),
    };

    /// The terminal's own palette, less yellow and blue, which vanish on white and on black.
    const TERMINAL: Self = Self {
        accent: Style::new().fg(Color::Cyan),
        exact: Style::new().fg(Color::Green),
        misplaced: Style::new().fg(Color::Magenta),
        warning: Style::new().fg(Color::Red).bold(),
        lit: Style::new().fg(Color::Black).bg(Color::Yellow).underlined(),
        ..Self::MONO
    };

    const NIGHT: Self = Self::fixed([234, 253, 250, 243, 111, 114, 222, 210]);
    const PAPER: Self = Self::fixed([255, 235, 238, 246, 25, 28, 130, 160]);
    /// Blue against orange, which stay apart in every common kind of colour blindness.
    const CONTRAST: Self = Self::fixed([16, 231, 254, 248, 229, 117, 214, 231]);

    /// From the fixed part of the 256-colour palette: the background, then the styles in order.
    const fn fixed(colours: [u8; 8]) -> Self {
        const fn ink(colour: u8) -> Style {
            Style::new().fg(Color::Indexed(colour))
        }
        let [background, plain, quiet, dim, accent, exact, misplaced, warning] = colours;
        Self {
            background: Color::Indexed(background),
            plain: ink(plain),
            quiet: ink(quiet),
            dim: ink(dim),
            accent: ink(accent),
            exact: ink(exact),
            misplaced: ink(misplaced),
            warning: ink(warning).bold(),
            lit: ink(16).bg(Color::Indexed(221)).underlined(),
        }
    }

    pub fn of(colours: Colours) -> Self {
        match colours {
            Colours::Terminal => Self::TERMINAL,
            Colours::Night => Self::NIGHT,
            Colours::Paper => Self::PAPER,
            Colours::Contrast => Self::CONTRAST,
            Colours::None => Self::MONO,
        }
    }

    pub fn strong(&self) -> Style {
        self.plain.bold()
    }

    pub fn selected(&self) -> Style {
        self.accent.bold().reversed()
    }

    pub fn exact_digit(&self) -> Style {
        self.exact.bold().reversed()
    }

    pub fn misplaced_digit(&self) -> Style {
        self.misplaced.bold().underlined()
    }
}
