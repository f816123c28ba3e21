//! The help, and that it names every key that works.

use super::Player;
use super::snapshots::every_screen;
use crate::tui::action::{Action, Target};

const NAMED_KEYS: [(&str, Action); 15] = [
    ("Enter", Action::Enter),
    ("Esc", Action::Escape),
    ("Tab", Action::Tab),
    ("←", Action::Left),
    ("→", Action::Right),
    ("↑", Action::Up),
    ("↓", Action::Down),
    ("PgUp", Action::PageUp),
    ("PgDn", Action::PageDown),
    ("Home", Action::Home),
    ("End", Action::End),
    ("Backspace", Action::Backspace),
    ("Delete", Action::Delete),
    ("Ctrl-U", Action::Clear),
    ("Space", Action::Char(' ')),
];

/// States that have keys of their own, and no snapshot.
const OTHER_STATES: [&str; 8] = [
    "Enter 0123 Enter Up",
    "Enter 0123 Enter 4528 Enter Up",
    "p Tab",
    "p g y Esc s Enter",
    "l Down Enter Enter 21 Enter Esc",
    "l Down Down Down Enter Enter l",
    "l Down Down Down Enter Enter g y",
    "r 00 Enter 00 Enter s",
];

/// What a screen says of a key that it does not take.
const REFUSALS: [&str; 5] = [
    "is not a digit",
    "Write the score as",
    "Press Tab to mark",
    "A duel has no hints",
    "Pick an answer by",
];

/// A click on the length that is chosen already, which asks for nothing.
const IDLE_CLICK: Action = Action::Click(Target::Length(4));

fn every_key() -> Vec<(String, Action)> {
    let mut keys = Vec::from_iter(NAMED_KEYS.map(|(name, action)| (name.to_owned(), action)));
    keys.extend(('a'..='z').map(|letter| (letter.to_string(), Action::Char(letter))));
    let digit = bulls_and_cows::Digit::from_char('4').unwrap();
    keys.push(("0-9".into(), Action::Digit(digit)));
    keys
}

/// The keys that a word of the help stands for.
fn spelled_out(word: &str) -> Vec<String> {
    match word {
        "a-z" => ('a'..='z').map(String::from).chain(["Space".into()]).collect(),
        "←→" | "↑↓" | "←→↑↓" => word.chars().map(String::from).collect(),
        _ => vec![word.into()],
    }
}

/// Opens the help, and reads the keys in its columns and after each "also".
fn keys_in_help(player: &mut Player) -> Vec<String> {
    let sheet = player.resize(80, 60).press("?").screen();
    player.press("?").resize(80, 24);
    let mut names = Vec::new();
    let rows = sheet.lines().filter_map(|line| line.strip_prefix("│ "));
    for row in rows.take_while(|row| !row.starts_with("Anywhere")) {
        let label = row.split("  ").next().unwrap();
        let aliases = row.split_once("(also ").map_or("", |(_, aliases)| aliases);
        let in_later_columns = row.split("  ").map(str::trim).filter(|cell| cell.len() == 1);
        let words = label.split(' ').chain(in_later_columns).chain(aliases.split([',', ' ', ')']));
        names.extend(words.flat_map(spelled_out));
    }
    names
}

fn player_at(script: &str) -> Player {
    let mut player = Player::new();
    player.set(|settings| settings.animates = false).press(script).wait(65);
    player
}

fn is_refusing(player: &Player) -> bool {
    let screen = player.screen();
    REFUSALS.iter().any(|refusal| screen.contains(refusal))
}

/// Starting afresh is slow, so one player presses key after key until the state changes.
fn unnamed_keys_that_work(script: &str) -> Vec<String> {
    let mut player = player_at(script);
    let named = keys_in_help(&mut player);
    let state = player.app.drawn.keys.clone();
    // Any key at all may dismiss a message.
    let unchanged = [player.buffer.clone(), player_at(script).act(IDLE_CLICK).buffer.clone()];
    let mut missing = Vec::new();
    for (name, action) in every_key() {
        if named.contains(&name) {
            continue;
        }
        player.asked.clear();
        player.act(action);
        let looks_idle = unchanged.contains(&player.buffer) || is_refusing(&player);
        let has_worked = !looks_idle || !player.asked.is_empty();
        if has_worked {
            missing.push(name);
        }
        if has_worked || player.app.drawn.keys != state {
            player = player_at(script);
        }
    }
    missing
}

#[test]
fn every_key_that_does_something_is_named_in_the_help_of_its_screen() {
    check_help(7);
}

#[test]
#[ignore = "exhaustive"]
fn the_help_of_every_screen_exhaustively() {
    check_help(1);
}

/// Tries every key on every `step`th screen.
fn check_help(step: usize) {
    let mut scripts = every_screen();
    // Ten digits are slow and have the same keys, and the help has no help of its own.
    scripts.retain(|script| !script.starts_with("0 Enter") && !script.ends_with('?'));
    scripts.extend(OTHER_STATES.map(String::from));
    let mut faults = Vec::new();
    for script in scripts.into_iter().step_by(step) {
        let missing = unnamed_keys_that_work(&script);
        if !missing.is_empty() {
            faults.push(format!("after {script:?}: {}", missing.join(" ")));
        }
    }
    assert!(faults.is_empty(), "the help leaves out keys\n{}", faults.join("\n"));
}

#[test]
fn the_help_follows_the_state_of_the_screen() {
    let mut player = Player::new();
    player.press("Enter ?").sees("type a digit").sees_no("rule this cell out");
    player.press("Esc Tab ?").sees("rule this cell out").sees_no("type a digit");
    player.press("Esc Tab g ?").sees("yes").sees_no("type a digit");
    player.press("Esc").sees("Give up?");
}

#[test]
fn only_the_menu_and_the_round_explain_scoring() {
    for script in ["?", "Enter ?"] {
        Player::new().resize(120, 40).press(script).sees("1 bull and 2 cows");
    }
    for script in ["o ?", "e ?", "t ?", "s ?", "p ?", "Enter g y ?"] {
        Player::new().resize(120, 40).press(script).sees("Anywhere").sees_no("1 bull and 2 cows");
    }
}
