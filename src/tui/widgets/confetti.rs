//! A burst of confetti that flies outwards and then stays where it landed.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::tui::theme::Theme;

pub const FLIGHT: Duration = Duration::from_millis(700);
const PIECES_A_SIDE: usize = 15;
const SYMBOLS: [&str; 5] = ["*", "·", "+", "•", "·"];
/// Multiples of two irrational steps scatter evenly, without forming rows.
const STEP_ACROSS: f32 = 0.618_034;
const STEP_DOWN: f32 = 0.414_214;

/// The confetti on both sides of a banner, as it is `age` after it was thrown.
pub struct Confetti {
    pub age: Duration,
    /// How many columns in the middle stay clear.
    pub clear_width: u16,
    pub theme: Theme,
}

impl Widget for Confetti {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let reach = area.width.saturating_sub(self.clear_width) / 2;
        if reach < 3 || area.is_empty() {
            return;
        }
        // The pieces slow down as they fly.
        let remaining = 1.0 - self.age.min(FLIGHT).div_duration_f32(FLIGHT);
        let flown = 1.0 - remaining * remaining;
        let styles = [self.theme.exact, self.theme.accent, self.theme.misplaced];
        let pieces_a_side = PIECES_A_SIDE.min(usize::from(reach) * 2 / 3);
        for piece in 0..2 * pieces_a_side {
            let across = (piece as f32 * STEP_ACROSS).fract();
            let down = (piece as f32 * STEP_DOWN).fract();
            let inset = reach - 1 - (across * flown * f32::from(reach - 1)) as u16;
            let x = if piece % 2 == 0 { area.left() + inset } else { area.right() - 1 - inset };
            let y = area.y + (down * f32::from(area.height)) as u16;
            if let Some(cell) = buffer.cell_mut((x, y)) {
                cell.set_symbol(SYMBOLS[piece % SYMBOLS.len()]);
                cell.set_style(styles[piece % styles.len()]);
            }
        }
    }
}
