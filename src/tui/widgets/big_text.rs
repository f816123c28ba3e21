//! Letters three rows tall, for the title, the secret and large windows.

use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

pub const HEIGHT: u16 = 3;
pub const DIGIT_WIDTH: u16 = 4;

fn glyph(character: char) -> [&'static str; 3] {
    match character {
        '0' | 'O' => ["▄▀▀▄", "█  █", "▀▄▄▀"],
        '1' => [" ▄█ ", "  █ ", " ▄█▄"],
        '2' => ["▀▀▀▄", " ▄▄▀", "█▄▄▄"],
        '3' => ["▀▀▀▄", " ▀▀▄", "▄▄▄▀"],
        '4' => ["█  █", "█▄▄█", "   █"],
        '5' => ["█▀▀▀", "▀▀▀▄", "▄▄▄▀"],
        '6' => ["▄▀▀ ", "█▀▀▄", "▀▄▄▀"],
        '7' => ["▀▀▀█", "  █ ", " █  "],
        '8' => ["▄▀▀▄", "▄▀▀▄", "▀▄▄▀"],
        '9' => ["▄▀▀▄", "▀▄▄█", " ▄▄▀"],
        'B' => ["█▀▀▄", "█▀▀▄", "█▄▄▀"],
        'C' => ["▄▀▀▀", "█   ", "▀▄▄▄"],
        'L' => ["█   ", "█   ", "█▄▄▄"],
        'S' => ["▄▀▀▀", " ▀▀▄", "▄▄▄▀"],
        'U' => ["█  █", "█  █", "▀▄▄▀"],
        'W' => ["█   █", "█ ▄ █", "▀▄▀▄▀"],
        '&' => ["▄▀▄  ", "▄▀▄ ▄", "▀▄▄▀▄"],
        '•' => ["    ", " ██ ", "    "],
        '·' => ["    ", "  · ", "    "],
        '_' => ["    ", "    ", "▄▄▄▄"],
        _ => [" "; 3],
    }
}

/// A small letter's style as it suits a big one, whose strokes are blocks already.
pub fn ink(style: Style) -> Style {
    style.not_reversed().not_underlined()
}

/// The pieces side by side, each in its style, centred.
pub fn big(pieces: &[(&str, Style)]) -> Text<'static> {
    let mut lines = Vec::new();
    for row in 0..usize::from(HEIGHT) {
        let mut line = Line::default();
        for (text, style) in pieces {
            let strokes: Vec<_> = text.chars().map(|character| glyph(character)[row]).collect();
            line.push_span(Span::styled(strokes.join(" "), *style));
        }
        lines.push(line);
    }
    Text::from(lines).centered()
}
