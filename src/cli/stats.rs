//! `bulls stats`, and the list of past games.

use std::io;

use serde_json::{Map, Value, json};

use super::console::Console;
use crate::modes::duel::Opponent;
use crate::modes::lesson::Lesson;
use crate::modes::puzzle::Origin;
use crate::named::Named;
use crate::stats::{PastGame, PuzzleRecord, Record, RuleSetStats, Stats, solver_average};
use crate::text::{self, past, phrases, records, t};

/// The columns that an outcome takes in the list of past games.
const OUTCOME_WIDTH: usize = 12;

pub fn json(stats: &Stats) -> Value {
    let rule_sets: Vec<Value> = stats.rule_sets.iter().map(rule_set_json).collect();
    let mut duels = Map::new();
    for &opponent in Opponent::ALL {
        let tally = stats.against(opponent);
        let mut object = json!({ "won": tally.won, "drawn": tally.drawn, "lost": tally.lost });
        if opponent == Opponent::Network {
            object["unfinished"] = stats.unfinished_against(opponent).into();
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
    })
}

fn rule_set_json(set: &RuleSetStats) -> Value {
    json!({
        "length": set.rules.length(),
        "range": phrases::range(set.rules),
        "repeats": set.rules.repeats(),
        "leading_zero": set.rules.leading_zero(),
        "solver_average": solver_average(set.rules),
        "unassisted": record_json(&set.unassisted),
        "assisted": record_json(&set.assisted),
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
    })
}

fn puzzles_json(record: &PuzzleRecord) -> Value {
    json!({
        "played": record.played,
        "solved": record.solved,
        "unassisted": record.times.len(),
        "best_seconds": record.best().map(|time| time.as_secs_f64()),
        "average_seconds": record.average().map(|time| time.as_secs_f64()),
    })
}

pub fn print(stats: &Stats, console: &Console) -> io::Result<()> {
    for line in records::totals(stats) {
        console.say(line)?;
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
    if let Some(progress) = records::progress(record) {
        console.say(format!("  {progress}"))?;
    }
    if let Some(trend) = records::trend(record) {
        console.say(format!("  {trend}\n  {title}"))?;
        console.histogram(record.histogram().into_iter().collect())?;
    }
    Ok(())
}

pub fn list(games: &[PastGame], console: &Console) -> io::Result<()> {
    if games.is_empty() {
        return console.say(t!("plain-no-rounds"));
    }
    for game in games {
        let started = past::started(game);
        let outcome = text::padded(&past::outcome(game), OUTCOME_WIDTH);
        let description = past::description(game).join(&t!("list-comma"));
        console.say(format!("{:>4}  {started}  {outcome}{description}", game.label()))?;
    }
    if let Some(game) = games.iter().rfind(|game| game.can_be_retried()) {
        console.say(t!("plain-retry-puzzle", label = game.label().to_string()))?;
    }
    Ok(())
}
