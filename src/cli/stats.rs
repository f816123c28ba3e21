//! `bulls stats`, and the list of past rounds.

use std::io;

use serde_json::{Value, json};

use super::console::Console;
use crate::modes::duel::Opponent;
use crate::modes::lesson::Lesson;
use crate::modes::puzzle::Origin;
use crate::stats::{PuzzleRecord, Record, RuleSetStats, Stats, Summary, solver_average};
use crate::text::{self, phrases, records, t};

pub fn json(stats: &Stats) -> Value {
    let record = |record: &Record| {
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
    };
    let rule_set = |set: &RuleSetStats| {
        json!({
            "length": set.rules.length(),
            "range": phrases::range(set.rules),
            "repeats": set.rules.repeats(),
            "leading_zero": set.rules.leading_zero(),
            "solver_average": solver_average(set.rules),
            "unassisted": record(&set.unassisted),
            "assisted": record(&set.assisted),
        })
    };
    let duels = Opponent::ALL.map(|opponent| {
        let tally = stats.against(opponent);
        (opponent.name(), json!({ "won": tally.won, "drawn": tally.drawn, "lost": tally.lost }))
    });
    let puzzles = Origin::SAVED.map(|origin| {
        let record = PuzzleRecord::new(&stats.puzzles, origin);
        let object = json!({
            "played": record.played,
            "solved": record.solved,
            "unassisted": record.times.len(),
            "best_seconds": record.best().map(|time| time.as_secs_f64()),
            "average_seconds": record.average().map(|time| time.as_secs_f64()),
        });
        (origin.name(), object)
    });
    json!({
        "played": stats.played(),
        "won": stats.won(),
        "unfinished": stats.unfinished,
        "daily": { "streak": stats.daily.current, "best_streak": stats.daily.best },
        "rule_sets": Vec::from_iter(stats.rule_sets.iter().map(rule_set)),
        "chosen": record(&stats.chosen),
        "duels": Value::from_iter(duels),
        "puzzles": Value::from_iter(puzzles),
        "lessons": { "done": stats.course.lessons_done(), "total": Lesson::COUNT },
    })
}

pub fn print(stats: &Stats, console: &Console) -> io::Result<()> {
    records::totals(stats).into_iter().try_for_each(|line| console.say(line))?;
    for set in &stats.rule_sets {
        console.say(format!("\n{}", phrases::rules_line(set.rules)))?;
        for line in records::table(set) {
            console.say(format!("  {line}"))?;
        }
        let (record, title) = records::charted(set);
        records::progress(record).map(|words| console.say(format!("  {words}"))).transpose()?;
        if let Some(trend) = records::trend(record) {
            console.say(format!("  {trend}\n  {title}"))?;
            console.histogram(record.histogram().into_iter().collect())?;
        }
    }
    for section in records::sections(stats) {
        console.say(format!("\n{}", section.title))?;
        section.lines.iter().try_for_each(|line| console.say(format!("  {line}")))?;
    }
    Ok(())
}

pub fn list(rounds: &[Summary], console: &Console) -> io::Result<()> {
    if rounds.is_empty() {
        return console.say(t!("plain-no-rounds"));
    }
    rounds.iter().try_for_each(|round| {
        let (started, outcome) =
            (records::started(round), text::padded(&records::outcome(round), 12));
        let description = records::description(round).join(&t!("list-comma"));
        console.say(format!("{:>4}  {started}  {outcome}{description}", round.number))
    })
}
