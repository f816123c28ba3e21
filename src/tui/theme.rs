//! Styles by meaning. Nothing is told by colour alone.

use ratatui::style::{Color, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub plain: Style,
    pub dim: Style,
    pub accent: Style,
    pub exact: Style,
    pub misplaced: Style,
    pub warning: Style,
}

impl Theme {
    /// Sets no colour at all: under `NO_COLOR` crossterm turns each colour change into a reset,
    /// which would wipe bold and reverse too.
    pub const MONO: Self = Self {
        plain: Style::new(),
        dim: Style::new().dim(),
        accent: Style::new(),
        exact: Style::new(),
        misplaced: Style::new(),
        warning: Style::new().bold(),
    };

    /// The terminal's own palette, less yellow and blue, which vanish on white and on black.
    pub const TERMINAL: Self = Self {
        accent: Style::new().fg(Color::Cyan),
        exact: Style::new().fg(Color::Green),
        misplaced: Style::new().fg(Color::Magenta),
        warning: Style::new().fg(Color::Red).bold(),
        ..Self::MONO
    };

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
