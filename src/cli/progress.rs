//! The progress bar of slow work, on standard error.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use super::console::Console;

/// A bar of this many steps, hidden until it is [shown](show). Dropping it clears its line.
pub fn hidden_bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:30}] {percent}% {elapsed}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
    let bar = ProgressBar::with_draw_target(Some(steps), ProgressDrawTarget::hidden());
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}

/// Plain output has no bar, since drawing one takes escape codes.
pub fn show(bar: &ProgressBar, console: &Console) {
    if console.is_plain() || !bar.is_hidden() {
        return;
    }
    bar.set_draw_target(ProgressDrawTarget::stderr());
    // The time goes on even where there is no progress to report.
    bar.enable_steady_tick(Duration::from_secs(1));
}
