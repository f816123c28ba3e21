//! How the rows answer the input, in a column that takes the place of the codes left.

use bulls_and_cows::Score;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::cells::right_of;
use super::{History, Scale};
use crate::coach::{Excess, RowState};
use crate::text::{self, check, t};
use crate::tui::theme::Theme;
use crate::tui::widgets::marks;

/// The longest answer in words takes this many columns: `✗ 10● too many`.
const WORDS_WIDTH: u16 = 14;
/// The longest count of what a row needs takes this many: `+5●5○`.
const COUNTS_WIDTH: u16 = 5;
/// More pegs than this are hard to count at a glance, so longer codes get numbers.
const MOST_PEGS: usize = 5;

/// Where the answers stand.
#[derive(Clone, Copy)]
pub struct AnswerStrip {
    pub area: Rect,
    pub covers_pegs: bool,
}

impl History<'_> {
    /// `rest` reaches from the start of the scores to the right border.
    pub(super) fn answer_strip(&self, rest: Rect) -> Option<AnswerStrip> {
        if self.states.is_empty() {
            return None;
        }
        let beside_pegs = right_of(rest, self.pegs_end() + 2);
        // Big pegs have lines of their own.
        if self.scale != Scale::Big && beside_pegs.width > WORDS_WIDTH {
            return Some(AnswerStrip { area: beside_pegs, covers_pegs: false });
        }
        let apart = right_of(rest, self.letters_width() + 2);
        let area = if apart.width > COUNTS_WIDTH {
            apart
        } else {
            right_of(rest, self.letters_width() + 1)
        };
        (!area.is_empty()).then_some(AnswerStrip { area, covers_pegs: true })
    }

    /// Says that the answers rest on a supposition, as fully as `width` allows.
    pub(super) fn answers_heading(&self, width: u16, theme: &Theme) -> Line<'static> {
        let code = self.input_row.map(|row| row.typed.to_string()).unwrap_or_default();
        let choices = [
            t!("check-heading", code = code.as_str()),
            t!("check-heading-short", code = code.as_str()),
            t!("check-heading-shortest"),
        ];
        let fitting = choices.into_iter().find(|words| text::width(words) <= width.into());
        Line::styled(fitting.unwrap_or_else(|| "?".into()), theme.accent)
    }

    pub(super) fn answer(&self, state: RowState, width: u16, theme: &Theme) -> Line<'static> {
        let has_words = width >= WORDS_WIDTH;
        match state {
            RowState::Met if has_words => {
                Line::styled(format!("✓ {}", t!("check-met")), theme.accent)
            }
            RowState::Met => Line::styled("✓", theme.accent),
            RowState::Open(needs) if has_words => self.needs_in_words(needs, theme),
            RowState::Open(needs) if width >= COUNTS_WIDTH => {
                let mut line = Line::from(Span::styled("+", theme.quiet));
                line.extend(peg_counts(needs, "", theme));
                line
            }
            RowState::Open(_) => Line::styled("…", theme.quiet),
            RowState::Broken(excess) if has_words => {
                Line::styled(format!("✗ {}", excess_in_words(excess)), theme.warning)
            }
            RowState::Broken(_) => Line::styled("✗", theme.warning),
        }
    }

    fn needs_in_words(&self, needs: Score, theme: &Theme) -> Line<'static> {
        let mut line = Line::from(Span::styled(format!("{} ", t!("check-needs")), theme.quiet));
        if self.rules.length() <= MOST_PEGS {
            line.extend(marks::pegs(needs, 1, theme));
        } else {
            line.extend(peg_counts(needs, " ", theme));
        }
        line
    }
}

/// `2● 5○`, without a count that is 0.
fn peg_counts(score: Score, gap: &str, theme: &Theme) -> Vec<Span<'static>> {
    let mut spans = Vec::new();
    if score.exact() > 0 {
        spans.push(Span::styled(format!("{}●{gap}", score.exact()), theme.exact));
    }
    if score.misplaced() > 0 {
        spans.push(Span::styled(format!("{}○", score.misplaced()), theme.misplaced));
    }
    spans
}

fn excess_in_words(excess: Excess) -> String {
    let (by, peg) = match excess {
        Excess::Exact(by) => (by, '●'),
        Excess::Misplaced(by) => (by, '○'),
    };
    check::too_many_or_few(format!("{}{peg}", by.unsigned_abs()), by)
}
