//! The two lines under the choice of length, which say what such a game is like.

use std::collections::BTreeMap;

use bulls_and_cows::{Limit, Rules};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::settings::Settings;
use crate::setup::Setup;
use crate::stats::{leaves_little_chance, solver_average};
use crate::text::{phrases, refusals, t};
use crate::tui::canvas::{Canvas, take_rows};
use crate::tui::theme::Theme;

/// Where the rules allow no secret, it says why instead.
pub fn draw(
    canvas: &mut Canvas,
    settings: &Settings,
    averages: &BTreeMap<Rules, f64>,
    mut area: Rect,
) {
    let theme = canvas.theme;
    let setup = match settings.setup() {
        Ok(setup) => setup,
        Err(error) => return canvas.prose(&refusals::rules_error(error), theme.warning, area),
    };
    let own_average = averages.get(&setup.rules).copied();
    for parts in [figures(setup.rules, own_average, &theme), terms(setup, &theme)] {
        canvas.centred(fitting_line(parts, area.width, &theme), take_rows(&mut area, 1));
    }
}

fn figures(rules: Rules, own_average: Option<f64>, theme: &Theme) -> Vec<Span<'static>> {
    let count = rules.count();
    let mut parts = vec![t!("menu-secrets", count = count, shown = phrases::count(count))];
    if let Some(average) = solver_average(rules) {
        let guesses = format!("{:.1}", average.guesses);
        parts.push(if average.is_estimate {
            t!("menu-good-play-about", guesses = guesses)
        } else {
            t!("menu-good-play", guesses = guesses)
        });
    }
    if let Some(average) = own_average {
        parts.push(t!("menu-own-average", guesses = format!("{average:.1}")));
    }
    parts.into_iter().map(|part| Span::styled(part, theme.accent)).collect()
}

fn terms(setup: Setup, theme: &Theme) -> Vec<Span<'static>> {
    let quiet = |words| Span::styled(words, theme.quiet);
    // The first part is the length, which the tiles show.
    let mut parts = Vec::from_iter(phrases::rule_parts(setup.rules).into_iter().skip(1).map(quiet));
    if setup.is_hard {
        parts.push(quiet(t!("tag-hard")));
    }
    match setup.limit {
        Limit::Standard => {}
        Limit::Unlimited => parts.push(quiet(t!("tag-no-limit"))),
        Limit::Guesses(tries) if leaves_little_chance(setup.rules, tries.get().into()) => {
            parts.push(Span::styled(t!("menu-little-chance", tries = tries.get()), theme.warning));
        }
        Limit::Guesses(tries) => parts.push(quiet(t!("tag-tries", tries = tries.get()))),
    }
    parts
}

/// Where the parts don't all fit, the first ones go: the later ones are the player's own.
fn fitting_line(mut parts: Vec<Span<'static>>, width: u16, theme: &Theme) -> Line<'static> {
    loop {
        let dot = Span::styled(" · ", theme.quiet);
        let line = Line::from_iter(itertools::intersperse(parts.clone(), dot));
        if line.width() <= width.into() || parts.len() == 1 {
            return line;
        }
        parts.remove(0);
    }
}
