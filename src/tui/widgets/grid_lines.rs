//! The lines between the cells of a grid.

use itertools::Itertools;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Span;

use crate::tui::canvas::Canvas;

/// Draws the lines around `count` cells of the size `cell`. The cells themselves are not touched,
/// since what is drawn over a dim blank would be dim too.
pub fn draw(canvas: &mut Canvas, corner: Position, cell: Size, count: Size) {
    let style = canvas.theme.dim;
    let width = count.width * (cell.width + 1) + 1;
    for row in 0..=count.height {
        let [left, joint, right] = if row == 0 {
            ["╭", "┬", "╮"]
        } else if row == count.height {
            ["╰", "┴", "╯"]
        } else {
            ["├", "┼", "┤"]
        };
        let between = (0..count.width).map(|_| "─".repeat(cell.width.into())).join(joint);
        let y = corner.y + row * (cell.height + 1);
        let line = Span::styled(format!("{left}{between}{right}"), style);
        canvas.render(line, Rect::new(corner.x, y, width, 1));
        if row == count.height {
            return;
        }
        for (column, line) in (0..=count.width).cartesian_product(1..=cell.height) {
            let x = corner.x + column * (cell.width + 1);
            canvas.render(Span::styled("│", style), Rect::new(x, y + line, 1, 1));
        }
    }
}
