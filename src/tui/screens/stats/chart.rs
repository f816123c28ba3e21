//! The chart of the guesses lost in each round, beside perfect play's zero.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use crate::stats::{RECENT, Trend};
use crate::text::{phrases, t};
use crate::tui::canvas::Canvas;

/// From this many rounds on, there is a running average.
const FEWEST_TO_AVERAGE: usize = 2 * RECENT;
/// More dots than this would be a cloud, so only the average is drawn.
const MOST_DOTS: usize = 150;
/// A long history is averaged over this part of its length.
const PARTS_OF_HISTORY: usize = 15;

/// One thing that is plotted, with its entry in the legend.
struct Series {
    name: String,
    points: Vec<(f64, f64)>,
    graph: GraphType,
    marker: Marker,
    /// What stands for it in the legend.
    sample: char,
    style: Style,
}

impl Series {
    fn dataset(&self) -> Dataset<'_> {
        let dataset = Dataset::default().data(&self.points).graph_type(self.graph);
        dataset.marker(self.marker).style(self.style)
    }
}

/// Draws the chart with its legend beneath. The trend must be ready.
pub fn draw(canvas: &mut Canvas, trend: &Trend, is_ascii: bool, area: Rect) {
    let theme = canvas.theme;
    let rounds = trend.rounds.len();
    let mut series = vec![perfect_play(rounds, is_ascii, theme.exact)];
    if rounds >= FEWEST_TO_AVERAGE {
        series.push(average(trend, is_ascii, theme.accent));
    }
    if rounds <= MOST_DOTS {
        // Beside an average, single rounds step back.
        let style = if rounds >= FEWEST_TO_AVERAGE { theme.quiet } else { theme.accent };
        series.push(each_round(trend, is_ascii, style));
    }
    let top = top(trend, &series);
    series.extend(beyond(&series, top, is_ascii, theme.warning));
    let heights = [0.0, top / 2.0, top].map(|guesses| format!("{guesses:.1}"));
    let y_axis = Axis::default().bounds([0.0, top]).labels(heights).style(theme.quiet);
    // The line of perfect play serves as the axis, so that one has no labels and draws nothing.
    let x_axis = Axis::default().bounds([1.0, rounds as f64]);
    let chart = Chart::new(series.iter().map(Series::dataset).collect());

    let rows = [Constraint::Fill(1), 1.into(), 1.into()];
    let [plot, ends, key] = area.layout(&Layout::vertical(rows));
    canvas.render(chart.x_axis(x_axis).y_axis(y_axis), plot);
    let oldest = t!("trend-oldest", count = phrases::count(rounds as u64));
    canvas.render(Line::styled(format!("    {oldest}"), theme.quiet), ends);
    canvas.render(Line::styled(t!("trend-latest"), theme.quiet).right_aligned(), ends);
    canvas.centred(legend(&series, theme.quiet), key);
}

/// The height of the chart. One bad round in ten may pass it, so that it doesn't flatten the rest.
fn top(trend: &Trend, series: &[Series]) -> f64 {
    let mut losses = Vec::from_iter(trend.rounds.iter().map(|round| round.guesses()));
    losses.sort_by(f64::total_cmp);
    let usual = losses.get((losses.len() * 9 / 10).saturating_sub(1)).copied().unwrap_or_default();
    let highest =
        series.iter().flat_map(|one| &one.points).map(|point| point.1).fold(1.0, f64::max);
    highest.min(2.0 * usual).max(1.0).ceil()
}

/// A mark on the upper edge for each point that lies above it, if there is any.
fn beyond(series: &[Series], top: f64, is_ascii: bool, style: Style) -> Option<Series> {
    let plotted_last = series.last()?;
    let above = plotted_last.points.iter().filter(|(_, lost)| *lost > top);
    let points = Vec::from_iter(above.map(|(round, _)| (*round, top)));
    if points.is_empty() {
        return None;
    }
    let sample = if is_ascii { '^' } else { '↑' };
    let marker = Marker::Custom(sample);
    Some(Series {
        name: t!("trend-beyond"),
        points,
        graph: GraphType::Scatter,
        marker,
        sample,
        style,
    })
}

fn perfect_play(rounds: usize, is_ascii: bool, style: Style) -> Series {
    let sample = if is_ascii { '-' } else { '─' };
    Series {
        name: t!("trend-perfect"),
        points: vec![(1.0, 0.0), (rounds as f64, 0.0)],
        graph: GraphType::Line,
        marker: Marker::Custom(sample),
        sample,
        style,
    }
}

fn each_round(trend: &Trend, is_ascii: bool, style: Style) -> Series {
    let sample = if is_ascii { 'o' } else { '•' };
    let losses = trend.rounds.iter().map(|round| round.guesses());
    Series {
        name: t!("trend-round"),
        points: points_from(1, losses),
        graph: GraphType::Scatter,
        marker: Marker::Custom(sample),
        sample,
        style,
    }
}

fn average(trend: &Trend, is_ascii: bool, style: Style) -> Series {
    let window = (trend.rounds.len() / PARTS_OF_HISTORY).max(1).next_multiple_of(RECENT);
    Series {
        name: t!("trend-average", rounds = phrases::count(window as u64)),
        points: points_from(window, trend.running_average(window)),
        graph: GraphType::Line,
        marker: if is_ascii { Marker::Custom('*') } else { Marker::Braille },
        sample: if is_ascii { '*' } else { '⠒' },
        style,
    }
}

fn points_from(first_round: usize, losses: impl IntoIterator<Item = f64>) -> Vec<(f64, f64)> {
    (first_round..).zip(losses).map(|(round, lost)| (round as f64, lost)).collect()
}

fn legend(series: &[Series], words: Style) -> Line<'static> {
    let mut line = Line::default();
    for one in series.iter().rev() {
        if !line.spans.is_empty() {
            line.push_span("  ");
        }
        line.push_span(Span::styled(one.sample.to_string(), one.style));
        line.push_span(Span::styled(format!(" {}", one.name), words));
    }
    line
}
