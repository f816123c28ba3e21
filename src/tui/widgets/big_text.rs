//! Letters three rows tall, for the title, the secret and large windows.

use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

pub const HEIGHT: u16 = 3;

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
        _ => [" "; 3],
    }
}

/// A small letter's style as it suits a big one, whose strokes are blocks already.
pub fn ink(style: Style) -> Style {
    style.not_reversed().not_underlined()
}

/// The pieces side by side, each in its style, centred.
pub fn big(pieces: &[(&str, Style)]) -> Text<'static> {
    let row = |row: usize| {
        let spans = pieces.iter().map(|(text, style)| {
            let glyphs: Vec<_> = text.chars().map(|character| glyph(character)[row]).collect();
            Span::styled(glyphs.join(" "), *style)
        });
        Line::from_iter(spans)
    };
    Text::from_iter((0..HEIGHT.into()).map(row)).centered()
}
