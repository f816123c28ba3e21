//! Statistics in words.

use super::phrases::{count, duration, sentences};
use super::{duels, lessons, padded, puzzles, t, width};
use crate::modes::duel::{Opponent, Tally};
use crate::modes::puzzle::Origin;
use crate::setup::named::Named;
use crate::stats::{
    Progress, PuzzleRecord, RECENT, Record, RuleSetStats, SolverAverage, Stats, Tendency,
    solver_average,
};

/// One line of a rule set's table: what it is, without hints and with.
struct TableLine {
    name: String,
    values: [String; 2],
}

/// A rule set's figures in columns, under a line of headings.
pub fn table(set: &RuleSetStats) -> Vec<String> {
    const NAME_WIDTH: usize = 16;
    const VALUE_WIDTH: usize = 10;
    let columns = if set.assisted.is_empty() { 1 } else { 2 };
    let headings =
        TableLine { name: String::new(), values: [t!("stats-unassisted"), t!("stats-assisted")] };
    let mut lines = Vec::new();
    for figure in std::iter::once(headings).chain(figures(set)) {
        let mut line = padded(&figure.name, NAME_WIDTH);
        for value in &figure.values[..columns] {
            line += &right_aligned(value, VALUE_WIDTH);
        }
        lines.push(line.trim_end().to_owned());
    }
    lines
}

fn right_aligned(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(width(text))) + text
}

fn figures(set: &RuleSetStats) -> Vec<TableLine> {
    let figure = |name, value: &dyn Fn(&Record) -> Option<String>| {
        let shown = |record| value(record).unwrap_or_else(|| "-".into());
        TableLine { name, values: [&set.unassisted, &set.assisted].map(shown) }
    };
    let decimal = |average: Option<f64>| Some(format!("{:.2}", average?));
    let mut figures = vec![
        figure(t!("stats-played"), &|record| Some(count(record.begun()))),
        figure(t!("stats-won"), &|record| Some(count(record.wins.len() as u64))),
        figure(t!("stats-lost"), &|record| Some(count(record.lost()))),
        figure(t!("stats-win-rate"), &|record| Some(format!("{}%", record.win_rate()?))),
        figure(t!("stats-streak"), &|record| Some(count(record.streak))),
        figure(t!("stats-best-streak"), &|record| Some(count(record.best_streak))),
        figure(t!("stats-best"), &|record| Some(record.best()?.to_string())),
        figure(t!("stats-average"), &|record| decimal(record.average())),
    ];
    if let Some(average) = solver_average(set.rules) {
        let values = [solver_figure(average), String::new()];
        figures.push(TableLine { name: t!("stats-solver"), values });
    }
    if set.unassisted.grade().or(set.assisted.grade()).is_some() {
        figures.push(figure(t!("stats-grade"), &|record| {
            Some(format!("{:.0}", record.grade()?.floor()))
        }));
    }
    if set.unassisted.abandoned + set.assisted.abandoned > 0 {
        figures.insert(3, figure(t!("stats-abandoned"), &|record| Some(count(record.abandoned))));
    }
    figures
}

/// A sample is good for one decimal place.
fn solver_figure(average: SolverAverage) -> String {
    if average.is_estimate {
        return t!("stats-about", figure = format!("{:.1}", average.guesses));
    }
    format!("{:.2}", average.guesses)
}

/// The record that charts show: rounds without hints, unless only assisted ones were won.
pub fn charted(set: &RuleSetStats) -> (&Record, String) {
    if set.unassisted.wins.is_empty() && !set.assisted.wins.is_empty() {
        return (&set.assisted, t!("stats-histogram-assisted"));
    }
    (&set.unassisted, t!("stats-histogram"))
}

pub fn trend(record: &Record) -> Option<String> {
    let recent = record.recent_average()?;
    let overall = record.average()?;
    // With no more wins than that, the two averages are one.
    if record.wins.len() <= RECENT {
        return None;
    }
    Some(t!(
        "stats-trend-words",
        wins = RECENT,
        recent = format!("{recent:.2}"),
        overall = format!("{overall:.2}")
    ))
}

/// Whether the player is improving, going by grades, which luck doesn't touch.
pub fn progress(record: &Record) -> Option<String> {
    let Progress { rounds, recent, earlier, tendency } = record.progress()?;
    let recent = recent as i32;
    let earlier = earlier as i32;
    Some(match tendency {
        Tendency::Improving => {
            t!("stats-grade-rising", recent = recent, rounds = rounds, earlier = earlier)
        }
        Tendency::Slipping => {
            t!("stats-grade-falling", recent = recent, rounds = rounds, earlier = earlier)
        }
        Tendency::Steady => {
            t!("stats-grade-steady", recent = recent, rounds = rounds, earlier = earlier)
        }
    })
}

pub fn totals(stats: &Stats) -> [String; 2] {
    let mut rounds =
        vec![t!("stats-totals", played = count(stats.begun()), won = count(stats.won()))];
    if stats.resumable() > 0 {
        rounds.push(t!("stats-unfinished", count = stats.resumable()));
    }
    let daily = t!("stats-daily", current = stats.daily.current, best = stats.daily.best);
    [sentences(rounds), daily]
}

/// A table under a title. Its first line is the headings.
pub struct Section {
    pub title: String,
    pub lines: Vec<String>,
}

impl Section {
    /// Headings with no row under them make no section.
    fn of_rows<const N: usize>(title: String, rows: &[[String; N]]) -> Option<Self> {
        if rows.len() < 2 {
            return None;
        }
        Some(Self { title, lines: columns(rows) })
    }
}

/// Sets the first column to the left, and the others to the right.
pub(super) fn columns<const N: usize>(rows: &[[String; N]]) -> Vec<String> {
    const GAP: usize = 2;
    let widest = |column: usize| rows.iter().map(|row| width(&row[column])).max().unwrap_or(0);
    let widths: [usize; N] = std::array::from_fn(widest);
    let mut lines = Vec::new();
    for row in rows {
        let mut line = padded(&row[0], widths[0]);
        for column in 1..N {
            line += &right_aligned(&row[column], GAP + widths[column]);
        }
        lines.push(line);
    }
    lines
}

/// All that is counted apart from rounds, as far as there is any.
pub fn sections(stats: &Stats) -> Vec<Section> {
    let mut sections = Vec::new();
    sections.extend(puzzle_section(stats));
    sections.extend(duel_section(stats));
    if !stats.chosen.is_empty() {
        let line =
            t!("stats-chosen-totals", played = stats.chosen.played, won = stats.chosen.wins.len());
        sections.push(Section { title: t!("stats-chosen"), lines: vec![line] });
    }
    if stats.course != Default::default() {
        let line = lessons::total(&stats.course);
        sections.push(Section { title: t!("menu-lessons"), lines: vec![line] });
    }
    sections
}

fn puzzle_section(stats: &Stats) -> Option<Section> {
    let time = |time: Option<_>| time.map_or_else(|| "-".into(), duration);
    let mut rows =
        vec![[String::new(), t!("stats-solved"), t!("stats-best-time"), t!("stats-average-time")]];
    let mut abandoned = 0;
    for origin in Origin::SAVED {
        let record = PuzzleRecord::new(&stats.puzzles, origin);
        let begun = record.played + record.abandoned;
        abandoned += record.abandoned;
        if begun == 0 {
            continue;
        }
        let solved = format!("{}/{begun}", record.solved);
        rows.push([puzzles::origin(origin), solved, time(record.best()), time(record.average())]);
    }
    let mut section = Section::of_rows(t!("menu-puzzles"), &rows)?;
    if abandoned > 0 {
        section.lines.push(t!("stats-abandoned-count", count = abandoned));
    }
    Some(section)
}

fn duel_section(stats: &Stats) -> Option<Section> {
    let mut rows = vec![[
        String::new(),
        t!("stats-duels-won"),
        t!("stats-duels-drawn"),
        t!("stats-duels-lost"),
    ]];
    for &opponent in Opponent::ALL {
        let tally = stats.against(opponent);
        let left = stats.unfinished_against(opponent) + stats.abandoned_against(opponent);
        if tally == Tally::default() && left == 0 {
            continue;
        }
        let Tally { won, drawn, lost } = tally;
        rows.push([
            duels::opponent(opponent),
            won.to_string(),
            drawn.to_string(),
            lost.to_string(),
        ]);
    }
    let mut section = Section::of_rows(t!("stats-duels"), &rows)?;
    let abandoned: usize = Opponent::ALL.iter().map(|one| stats.abandoned_against(*one)).sum();
    if abandoned > 0 {
        section.lines.push(t!("stats-abandoned-count", count = abandoned));
    }
    let unfinished = stats.unfinished_against(Opponent::Network);
    if unfinished > 0 {
        section.lines.push(t!("stats-duels-unfinished", count = unfinished));
    }
    Some(section)
}
