//! Styles by meaning. Nothing is told by colour alone.

use ratatui::style::{Color, Style};

use crate::settings::Colours;

/// The style that each kind of thing is drawn in.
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
    /// This lights up the digits and notes that a reason turns on.
    pub lit: Style,
}

/// A theme's colours, as indices into the fixed part of the 256-colour palette.
struct Palette {
    background: u8,
    plain: u8,
    quiet: u8,
    dim: u8,
    accent: u8,
    exact: u8,
    misplaced: u8,
    warning: u8,
}

impl Theme {
    /// Sets no colour at all: under `NO_COLOR` crossterm turns each colour change into a reset,
    /// which would wipe bold and reverse too.
    pub const MONO: Self = Self {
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

    const NIGHT: Self = Self::fixed(Palette {
        background: 234,
        plain: 253,
        quiet: 250,
        dim: 243,
        accent: 111,
        exact: 114,
        misplaced: 222,
        warning: 210,
    });

    const PAPER: Self = Self::fixed(Palette {
        background: 255,
        plain: 235,
        quiet: 238,
        dim: 246,
        accent: 25,
        exact: 28,
        misplaced: 130,
        warning: 160,
    });

    /// Blue against orange, which stay apart in every common kind of colour blindness.
    const CONTRAST: Self = Self::fixed(Palette {
        background: 16,
        plain: 231,
        quiet: 254,
        dim: 248,
        accent: 229,
        exact: 117,
        misplaced: 214,
        warning: 231,
    });

    const fn fixed(palette: Palette) -> Self {
        const BLACK: u8 = 16;
        const GOLD: u8 = 221;
        const fn ink(colour: u8) -> Style {
            Style::new().fg(Color::Indexed(colour))
        }
        Self {
            background: Color::Indexed(palette.background),
            plain: ink(palette.plain),
            quiet: ink(palette.quiet),
            dim: ink(palette.dim),
            accent: ink(palette.accent),
            exact: ink(palette.exact),
            misplaced: ink(palette.misplaced),
            warning: ink(palette.warning).bold(),
            lit: ink(BLACK).bg(Color::Indexed(GOLD)).underlined(),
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

    /// The input lights the digits that it uses without the colours of a score, which tell the
    /// truth about the secret.
    pub fn used_in_place(&self) -> Style {
        self.selected()
    }

    pub fn used_elsewhere(&self) -> Style {
        self.strong().underlined()
    }

    pub fn exact_digit(&self) -> Style {
        self.exact.bold().reversed()
    }

    pub fn misplaced_digit(&self) -> Style {
        self.misplaced.bold().underlined()
    }
}
