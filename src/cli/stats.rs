//! `bulls stats`, and the list of past games.

use std::io;

use bulls_and_cows::Rules;
use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::console::Console;
use crate::modes::duel::Opponent;
use crate::modes::lesson::Lesson;
use crate::modes::puzzle::Origin;
use crate::setup::named::Named;
use crate::stats::{
    BestTime, PastGame, PuzzleRecord, Record, RuleSetStats, Stats, Trend, solver_average,
};
use crate::text::{self, lessons, past, phrases, records, t, trend};

/// The columns that an outcome takes in the list of past games.
const OUTCOME_WIDTH: usize = 12;
/// The losses of this many of the latest rounds are given in words, and in JSON.
const LOSSES_IN_WORDS: usize = 10;
const LOSSES_IN_JSON: usize = 100;

pub fn json(stats: &Stats) -> Value {
    let rule_sets: Vec<Value> = stats.rule_sets.iter().map(rule_set_json).collect();
    let mut duels = Map::new();
    for &opponent in Opponent::ALL {
        let tally = stats.against(opponent);
        let mut object = json!({ "won": tally.won, "drawn": tally.drawn, "lost": tally.lost });
        if opponent == Opponent::Network {
            object["unfinished"] = stats.unfinished_against(opponent).into();
        } else {
            object["abandoned"] = stats.abandoned_against(opponent).into();
        }
        duels.insert(opponent.name().into(), object);
    }
    let mut puzzles = Map::new();
    for origin in Origin::SAVED {
        let record = PuzzleRecord::new(&stats.puzzles, origin);
        puzzles.insert(origin.name().into(), puzzles_json(&record));
    }
    json!({
        "played": stats.played(),
        "won": stats.won(),
        "unfinished": stats.unfinished,
        "daily": { "streak": stats.daily.current, "best_streak": stats.daily.best },
        "rule_sets": rule_sets,
        "chosen": record_json(&stats.chosen),
        "duels": duels,
        "puzzles": puzzles,
        "lessons": { "done": stats.course.lessons_done(), "total": Lesson::COUNT },
        "pending": stats.pending(),
    })
}

pub fn rules_json(rules: Rules) -> Value {
    json!({
        "length": rules.length(),
        "range": phrases::range(rules),
        "repeats": rules.repeats(),
        "leading_zero": rules.leading_zero(),
    })
}

fn rule_set_json(set: &RuleSetStats) -> Value {
    let mut object = rules_json(set.rules);
    let average = solver_average(set.rules);
    object["solver_average"] = average.map(|average| average.guesses).into();
    object["solver_average_estimated"] = average.map(|average| average.is_estimate).into();
    object["unassisted"] = record_json(&set.unassisted);
    object["assisted"] = record_json(&set.assisted);
    object["guesses_lost"] = trend_json(&set.trend);
    object["frequent_mistake"] = habit_json(&set.trend);
    object["best_times"] = set.best_times.iter().map(best_time_json).collect();
    object
}

fn trend_json(trend: &Trend) -> Value {
    let latest = trend.latest(LOSSES_IN_JSON).iter().map(|round| round.guesses());
    json!({
        "rounds": trend.rounds.len(),
        "pending": trend.pending,
        "estimated": trend.is_estimate(),
        "average": trend.average(),
        "recent": trend.change().map(|change| change.recent),
        "earlier": trend.change().map(|change| change.earlier),
        "latest": Vec::from_iter(latest),
    })
}

fn habit_json(trend: &Trend) -> Value {
    let Some(habit) = trend.habit() else { return Value::Null };
    json!({
        "kind": habit.mistake.name(),
        "times": habit.times,
        "rounds": habit.rounds,
        "lesson": Lesson::remedy(habit.mistake).number(),
    })
}

fn best_time_json(best: &BestTime) -> Value {
    json!({
        "seconds": best.time.as_secs_f64(),
        "guesses": best.guesses,
        "date": best.day.to_string(),
        "round": best.number,
    })
}

fn record_json(record: &Record) -> Value {
    json!({
        "played": record.played,
        "won": record.wins.len(),
        "abandoned": record.abandoned,
        "streak": record.streak,
        "best_streak": record.best_streak,
        "best": record.best(),
        "average": record.average(),
        "recent_average": record.recent_average(),
        "grade": record.grade(),
        "recent_grade": record.progress().map(|progress| progress.recent),
        "earlier_grade": record.progress().map(|progress| progress.earlier),
        "histogram": record.histogram(),
        "lost": record.lost(),
        "win_rate": record.win_rate(),
    })
}

fn puzzles_json(record: &PuzzleRecord) -> Value {
    json!({
        "played": record.played,
        "solved": record.solved,
        "abandoned": record.abandoned,
        "unassisted": record.times.len(),
        "best_seconds": record.best().map(|time| time.as_secs_f64()),
        "average_seconds": record.average().map(|time| time.as_secs_f64()),
    })
}

pub fn print(stats: &Stats, console: &Console) -> io::Result<()> {
    for line in records::totals(stats) {
        console.say(line)?;
    }
    if stats.pending() > 0 {
        console.say(t!("plain-trend-pending", count = phrases::count(stats.pending() as u64)))?;
    }
    for set in &stats.rule_sets {
        print_rule_set(set, console)?;
    }
    for section in records::sections(stats) {
        console.say(format!("\n{}", section.title))?;
        for line in &section.lines {
            console.say(format!("  {line}"))?;
        }
    }
    Ok(())
}

fn print_rule_set(set: &RuleSetStats, console: &Console) -> io::Result<()> {
    console.say(format!("\n{}", phrases::rules_line(set.rules)))?;
    for line in records::table(set) {
        console.say(format!("  {line}"))?;
    }
    let (record, title) = records::charted(set);
    if let Some(trend) = records::trend(record) {
        console.say(format!("  {trend}"))?;
    }
    if !record.wins.is_empty() {
        console.say(format!("  {title}"))?;
        console.histogram(record.histogram().into_iter().collect())?;
    }
    if !set.best_times.is_empty() {
        console.say(format!("  {}", t!("stats-best-times")))?;
    }
    for line in trend::best_times(&set.best_times) {
        console.say(format!("    {line}"))?;
    }
    for line in progress_lines(set) {
        console.say(format!("  {line}"))?;
    }
    Ok(())
}

/// The chart and what is said beneath it, in words. Until there is a trend, grades stand in for it.
fn progress_lines(set: &RuleSetStats) -> Vec<String> {
    let Some(verdict) = trend::verdict(&set.trend) else {
        let (record, _) = records::charted(set);
        let mut lines = Vec::from_iter(records::progress(record));
        if !set.trend.has_enough_rounds() {
            lines.push(trend::promise(&set.trend));
        }
        return lines;
    };
    let latest = set.trend.latest(LOSSES_IN_WORDS).iter();
    let losses = latest.map(|round| trend::loss(round.guesses(), round.is_estimate)).join(" ");
    let mut lines = vec![t!("plain-trend", losses = losses), verdict, trend::habit(&set.trend)];
    if let Some(habit) = set.trend.habit() {
        let lesson = Lesson::remedy(habit.mistake);
        let title = lessons::title(lesson);
        lines.push(t!("plain-review-lesson", title = title, number = lesson.number()));
    }
    lines
}

pub fn list(games: &[PastGame], console: &Console) -> io::Result<()> {
    if games.is_empty() {
        return console.say(t!("plain-no-rounds"));
    }
    for game in games {
        let started = past::started(game);
        let outcome = text::padded(&past::outcome(game), OUTCOME_WIDTH);
        let mut description = past::description(game).join(&t!("list-comma"));
        if let Some(grade) = past::grade(game) {
            description += &format!("  {grade}");
        }
        console.say(format!("{:>4}  {started}  {outcome}{description}", game.label()))?;
    }
    if let Some(game) = games.iter().rfind(|game| game.can_be_resumed()) {
        console.say(t!("plain-resume-game", label = game.label().to_string()))?;
    }
    if let Some(game) = games.iter().rfind(|game| game.can_be_retried()) {
        console.say(t!("plain-retry-puzzle", label = game.label().to_string()))?;
    }
    Ok(())
}
