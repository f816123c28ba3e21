//! Statistics and past rounds in words.

use bulls_and_cows::Status;

use super::phrases::{count, duration, rule_parts, sentences};
use super::{duels, lessons, padded, puzzles, t, width};
use crate::modes::duel::{Opponent, Tally};
use crate::modes::puzzle::Origin;
use crate::stats::{
    Progress, PuzzleRecord, RECENT, Record, RuleSetStats, Stats, Summary, solver_average,
};

/// One line of a rule set's table: what it is, without hints and with.
struct Figure {
    name: String,
    values: [String; 2],
}

/// A rule set's figures in columns, under a line of headings.
pub fn table(set: &RuleSetStats) -> Vec<String> {
    let columns = if set.assisted.is_empty() { 1 } else { 2 };
    let headings =
        Figure { name: String::new(), values: [t!("stats-unassisted"), t!("stats-assisted")] };
    let line = |Figure { name, values }| {
        let cell = |value: &String| padded("", 10usize.saturating_sub(width(value))) + value;
        (padded(&name, 16) + &String::from_iter(values[..columns].iter().map(cell)))
            .trim_end()
            .to_owned()
    };
    [headings].into_iter().chain(figures(set)).map(line).collect()
}

fn figures(set: &RuleSetStats) -> Vec<Figure> {
    let figure = |name, value: &dyn Fn(&Record) -> Option<String>| {
        let shown = |record| value(record).unwrap_or_else(|| "-".into());
        Figure { name, values: [&set.unassisted, &set.assisted].map(shown) }
    };
    let decimal = |average: Option<f64>| Some(format!("{:.2}", average?));
    let mut figures = vec![
        figure(t!("stats-played"), &|record| Some(count(record.played))),
        figure(t!("stats-won"), &|record| Some(count(record.wins.len() as u64))),
        figure(t!("stats-win-rate"), &|record| Some(format!("{}%", record.win_rate()?))),
        figure(t!("stats-streak"), &|record| Some(count(record.streak))),
        figure(t!("stats-best-streak"), &|record| Some(count(record.best_streak))),
        figure(t!("stats-best"), &|record| Some(record.best()?.to_string())),
        figure(t!("stats-average"), &|record| decimal(record.average())),
    ];
    if let Some(average) = decimal(solver_average(set.rules)) {
        figures.push(Figure { name: t!("stats-solver"), values: [average, String::new()] });
    }
    if set.unassisted.grade().or(set.assisted.grade()).is_some() {
        figures.push(figure(t!("stats-grade"), &|record| {
            Some(format!("{:.0}", record.grade()?.floor()))
        }));
    }
    if set.unassisted.abandoned + set.assisted.abandoned > 0 {
        figures.insert(2, figure(t!("stats-abandoned"), &|record| Some(count(record.abandoned))));
    }
    figures
}

/// The record that charts show: rounds without hints, unless only assisted ones were won.
pub fn charted(set: &RuleSetStats) -> (&Record, String) {
    match set.unassisted.wins.is_empty() && !set.assisted.wins.is_empty() {
        true => (&set.assisted, t!("stats-histogram-assisted")),
        false => (&set.unassisted, t!("stats-histogram")),
    }
}

pub fn trend(record: &Record) -> Option<String> {
    let (recent, overall) = (record.recent_average()?, record.average()?);
    let wins = record.latest(RECENT).len();
    Some(t!(
        "stats-trend-words",
        wins = wins,
        recent = format!("{recent:.2}"),
        overall = format!("{overall:.2}")
    ))
}

/// Whether the player is improving, going by grades, which luck doesn't touch.
pub fn progress(record: &Record) -> Option<String> {
    let Progress { rounds, recent, earlier } = record.progress()?;
    let (recent, earlier) = (recent as i32, earlier as i32);
    Some(match recent - earlier {
        2.. => t!("stats-grade-rising", recent = recent, rounds = rounds, earlier = earlier),
        ..=-2 => t!("stats-grade-falling", recent = recent, rounds = rounds, earlier = earlier),
        _ => t!("stats-grade-steady", recent = recent, rounds = rounds, earlier = earlier),
    })
}

pub fn totals(stats: &Stats) -> [String; 2] {
    let finished = t!("stats-totals", played = count(stats.played()), won = count(stats.won()));
    let unfinished =
        (stats.unfinished > 0).then(|| t!("stats-unfinished", count = stats.unfinished));
    [
        sentences([finished].into_iter().chain(unfinished)),
        t!("stats-daily", current = stats.daily.current, best = stats.daily.best),
    ]
}

/// A table under a title. Its first line is the headings.
pub struct Section {
    pub title: String,
    pub lines: Vec<String>,
}

/// The first column to the left, and the others to the right.
fn columns<const N: usize>(rows: Vec<[String; N]>) -> Vec<String> {
    let widths: [usize; N] =
        std::array::from_fn(|at| rows.iter().map(|row| width(&row[at])).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        let cell = |(text, room): (&String, usize)| padded("", room + 2 - width(text)) + text;
        padded(&row[0], widths[0]) + &String::from_iter(row.iter().zip(widths).skip(1).map(cell))
    };
    rows.iter().map(line).collect()
}

/// All that is counted apart from rounds, as far as there is any.
pub fn sections(stats: &Stats) -> Vec<Section> {
    let time = |time: Option<_>| time.map_or_else(|| "-".into(), duration);
    let mut rows =
        vec![[String::new(), t!("stats-solved"), t!("stats-best-time"), t!("stats-average-time")]];
    for origin in Origin::SAVED {
        let record = PuzzleRecord::new(&stats.puzzles, origin);
        let solved = format!("{}/{}", record.solved, record.played);
        rows.extend((record.played > 0).then(|| {
            [puzzles::origin(origin), solved, time(record.best()), time(record.average())]
        }));
    }
    let mut sections = Vec::from_iter(
        (rows.len() > 1).then(|| Section { title: t!("menu-puzzles"), lines: columns(rows) }),
    );
    let mut rows = vec![[
        String::new(),
        t!("stats-duels-won"),
        t!("stats-duels-drawn"),
        t!("stats-duels-lost"),
    ]];
    for opponent in Opponent::ALL {
        let tally @ Tally { won, drawn, lost } = stats.against(opponent);
        rows.extend((tally != Tally::default()).then(|| {
            [duels::opponent(opponent), won.to_string(), drawn.to_string(), lost.to_string()]
        }));
    }
    sections.extend(
        (rows.len() > 1).then(|| Section { title: t!("stats-duels"), lines: columns(rows) }),
    );
    if !stats.chosen.is_empty() {
        let line =
            t!("stats-chosen-totals", played = stats.chosen.played, won = stats.chosen.wins.len());
        sections.push(Section { title: t!("stats-chosen"), lines: vec![line] });
    }
    if stats.course != Default::default() {
        sections.push(Section {
            title: t!("menu-lessons"),
            lines: vec![lessons::total(&stats.course)],
        });
    }
    sections
}

pub fn started(round: &Summary) -> String {
    round.started.strftime("%Y-%m-%d %H:%M").to_string()
}

pub fn outcome(round: &Summary) -> String {
    match round.outcome.status {
        Status::Playing => t!("past-unfinished"),
        Status::Won => t!("past-won", guesses = round.outcome.guesses),
        Status::Lost => t!("past-lost"),
        Status::GivenUp => t!("past-given-up"),
    }
}

/// What kind of round it was, the most telling words first.
pub fn description(round: &Summary) -> Vec<String> {
    let mut parts = match round.daily {
        Some(date) => vec![t!("past-daily"), date.to_string()],
        None => rule_parts(round.outcome.rules),
    };
    parts.splice(..0, round.outcome.is_chosen.then(|| t!("tag-chosen")));
    parts.extend(round.outcome.is_assisted.then(|| t!("tag-assisted")));
    parts
}
