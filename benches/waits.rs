//! `cargo bench --bench waits`: how long a player waits for the real program, in a pseudo-terminal.

use std::error::Error;
use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use bulls_and_cows::{Clue, Code, Rules, Seed, Solver};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};
use tempfile::TempDir;

type Outcome<T> = Result<T, Box<dyn Error>>;

const HINTS: usize = 300;
const REVIEWS: u64 = 20;
/// A quick player takes this long over a guess, and this long to read the result.
const THINKING: Duration = Duration::from_millis(400);
const READING: Duration = Duration::from_millis(100);
const PATIENCE: Duration = Duration::from_secs(20);

/// The full-screen game, with saved data of its own.
struct Window {
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    screen: vt100::Parser,
    _terminal: Box<dyn MasterPty + Send>,
    _data: TempDir,
}

impl Window {
    fn open(rules: Rules, seed: u64) -> Outcome<Self> {
        let data = tempfile::tempdir()?;
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_bulls"));
        command
            .args(format!("play --lang en --length {} --seed {seed}", rules.length()).split(' '));
        if rules.repeats() {
            command.arg("--repeats");
        }
        command.env("BULLS_DATA_DIR", data.path());
        command.env("TERM", "xterm");
        let pair = portable_pty::native_pty_system().openpty(PtySize::default())?;
        let child = pair.slave.spawn_command(command)?;
        let mut reader = pair.master.try_clone_reader()?;
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let keys = pair.master.take_writer()?;
        let screen = vt100::Parser::default();
        let mut window = Self { child, keys, output, screen, _terminal: pair.master, _data: data };
        window.press("", &["Guess 1"])?;
        Ok(window)
    }

    /// Sends keys, and returns how long it takes until the screen has one of these texts.
    fn press(&mut self, keys: &str, texts: &[&str]) -> Outcome<Duration> {
        let start = Instant::now();
        self.keys.write_all(keys.as_bytes())?;
        loop {
            let contents = self.screen.screen().contents();
            if texts.iter().any(|text| contents.contains(text)) {
                return Ok(start.elapsed());
            }
            self.screen.process(&self.output.recv_timeout(PATIENCE)?);
        }
    }

    fn guess(&mut self, guess: Code, row: usize) -> Outcome<Duration> {
        self.press(&format!("{guess}\r"), &[&format!("Guess {}", row + 2), "You won", "You lost"])
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A round of random codes that fit, within the standard limit.
fn guesses(rules: Rules, seed: u64) -> Outcome<Vec<Code>> {
    let secret = Seed::new(seed).secret(rules);
    let solver = Solver::new(rules);
    let mut clues: Vec<Clue> = Vec::new();
    while !clues.last().is_some_and(Clue::is_win) && clues.len() < 2 * rules.length() + 2 {
        let draw = Seed::new(100 * seed + clues.len() as u64);
        let guess = solver.analyse(&clues)?.sample(1, draw)[0];
        clues.push(Clue::new(guess, secret.score(&guess)));
    }
    Ok(clues.iter().map(Clue::guess).collect())
}

/// Each hint is asked for straight after a guess, while other work has just begun.
fn hints(rules: Rules) -> Outcome<Vec<Duration>> {
    let mut waits = Vec::new();
    let mut seed = 0;
    while waits.len() < HINTS {
        seed += 1;
        let mut guesses = guesses(rules, seed)?;
        guesses.pop();
        let mut window = Window::open(rules, seed)?;
        for (row, guess) in guesses.into_iter().enumerate() {
            // Ctrl-U clears what the last hint has offered.
            window.keys.write_all(b"\x15")?;
            window.guess(guess, row)?;
            waits.push(window.press("h", &["every row", " Try "])?);
        }
    }
    Ok(waits)
}

/// The figures of the whole round show once every guess is judged.
fn reviews(rules: Rules) -> Outcome<Vec<Duration>> {
    let mut waits = Vec::new();
    for seed in 1..=REVIEWS {
        let guesses = guesses(rules, seed)?;
        let mut window = Window::open(rules, seed)?;
        for (row, guess) in guesses.into_iter().enumerate() {
            std::thread::sleep(THINKING);
            window.guess(guess, row)?;
        }
        std::thread::sleep(READING);
        waits.push(window.press("r", &["guesses lost"])?);
    }
    Ok(waits)
}

/// Each digit is typed under the last of 22 rows, and is answered once the heading has it.
fn typing(rules: Rules) -> Outcome<Vec<Duration>> {
    let mut window = Window::open(rules, 1)?;
    for row in 0..21 {
        window.guess(Seed::new(1000 + row as u64).secret(rules), row)?;
    }
    let mut waits = Vec::new();
    for seed in 0..30 {
        let code = Seed::new(2000 + seed).secret(rules).to_string();
        window.press("\x15", &["A Exact"])?;
        for typed in 1..=code.len() {
            let heading = format!("If it's {}", &code[..typed]);
            waits.push(window.press(&code[typed - 1..typed], &[&heading])?);
        }
    }
    Ok(waits)
}

fn report(name: &str, rules: Rules, mut waits: Vec<Duration>) {
    waits.sort();
    let repeats = if rules.repeats() { ", repeats" } else { "" };
    let median = waits[waits.len() / 2];
    let worst = waits[waits.len() - 1];
    let count = waits.len();
    println!(
        "{name}, {} digits{repeats}: median {median:.0?}, worst of {count} {worst:.0?}",
        rules.length()
    );
}

fn main() -> Outcome<()> {
    // Other words are filters, which are meant for another benchmark.
    if std::env::args().skip(1).any(|word| word != "--bench") {
        return Ok(());
    }
    for repeats in [false, true] {
        let rules = Rules::new(10, 0..=9, repeats)?;
        report("key", rules, typing(rules)?);
    }
    for length in Rules::LENGTHS {
        for repeats in [false, true] {
            let rules = Rules::new(length, 0..=9, repeats)?;
            report("hint", rules, hints(rules)?);
        }
    }
    let largest = Rules::new(10, 0..=9, true)?;
    report("review", largest, reviews(largest)?);
    Ok(())
}
