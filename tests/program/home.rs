//! Runs the binary apart from the player's own data and language.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};

use bulls_and_cows::{Rules, Seed};
use tempfile::TempDir;

use crate::deadline::{Deadline, wait_for};

pub const BULLS: &str = env!("CARGO_BIN_EXE_bulls");

/// One player's data folder and environment.
pub struct Home {
    folder: Arc<TempDir>,
    pub variables: Vec<(&'static str, OsString)>,
}

/// What a program printed, and how it ended.
#[derive(Debug, PartialEq)]
pub struct Output {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Output {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:?}"))
    }

    #[track_caller]
    pub fn is_refusal(&self, code: i32, cause: &str) {
        assert!(self.code == Some(code) && self.err.contains(cause), "{self:?}");
    }
}

impl Home {
    pub fn new() -> Self {
        let folder = Arc::new(tempfile::tempdir().unwrap());
        let mut home = Self { folder, variables: Vec::new() };
        home.set("BULLS_DATA_DIR", home.data()).set("LC_ALL", "C").set("NO_COLOR", "");
        home.set("BULLS_NOW", "2026-02-10T12:00:00Z").set("TZ", "UTC0").set("TERM", "xterm");
        home
    }

    pub fn data(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    pub fn file(&self) -> PathBuf {
        self.data().join("bulls.db")
    }

    pub fn sql(&self, statements: &str) {
        rusqlite::Connection::open(self.file()).unwrap().execute_batch(statements).unwrap();
    }

    /// The one number that a query gives.
    pub fn number(&self, query: &str) -> i64 {
        let database = rusqlite::Connection::open(self.file()).unwrap();
        database.query_row(query, [], |row| row.get(0)).unwrap()
    }

    /// Plays a classic round against 4528, from a seed that this run of the tests has not used.
    pub fn play(&self, input: impl Into<Vec<u8>>) -> Output {
        self.run(&fresh_round(), input)
    }

    pub fn stats(&self) -> serde_json::Value {
        self.run("stats --json", "").json()
    }

    pub fn set(&mut self, name: &'static str, value: impl Into<OsString>) -> &mut Self {
        self.variables.push((name, value.into()));
        self
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(BULLS);
        command.args(arguments.split_whitespace()).envs(self.variables.iter().cloned());
        command
    }

    pub fn run(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Output {
        finish(self.command(arguments), input)
    }
}

/// The command for a round against 4528. A seed counts only once, so each call finds another.
pub fn fresh_round() -> String {
    static NEXT: AtomicU64 = AtomicU64::new(1000);
    let secret = Rules::CLASSIC.parse("4528").unwrap();
    loop {
        let seed = NEXT.fetch_add(1, Ordering::Relaxed);
        if Seed::new(seed).secret(Rules::CLASSIC) == secret {
            return format!("play --seed {seed}");
        }
    }
}

/// A program that is running. It is killed if the test ends first.
pub struct Running {
    child: Child,
    out: Receiver<Vec<u8>>,
    err: Receiver<Vec<u8>>,
}

impl Running {
    pub fn start(mut command: Command, stdout: impl Into<Stdio>) -> Self {
        command.stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let out = read_lines(child.stdout.take());
        let err = read_lines(child.stderr.take());
        Self { child, out, err }
    }

    /// Writes all of the input, and waits for the program's end.
    #[track_caller]
    pub fn finish(mut self, input: impl Into<Vec<u8>>) -> Output {
        let mut stdin = self.child.stdin.take().unwrap();
        let input = input.into();
        // A game may end before its input does.
        std::thread::spawn(move || stdin.write_all(&input).is_ok());

        let out = remaining_text(&self.out);
        let err = remaining_text(&self.err);
        let status = wait_for("the program to end", || self.child.try_wait().unwrap());
        Output { code: status.code(), out, err }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if self.child.kill().is_ok() {
            let _ = self.child.wait();
        }
    }
}

/// Reads a pipe on another thread, since a channel can be waited on with a deadline. Each line
/// keeps its end. Without a pipe, there are no lines.
fn read_lines(pipe: Option<impl Read + Send + 'static>) -> Receiver<Vec<u8>> {
    let (sender, lines) = mpsc::channel();
    let Some(pipe) = pipe else {
        return lines;
    };
    std::thread::spawn(move || {
        let mut reader = BufReader::new(pipe);
        loop {
            let mut line = Vec::new();
            let count = reader.read_until(b'\n', &mut line).unwrap();
            if count == 0 || sender.send(line).is_err() {
                return;
            }
        }
    });
    lines
}

/// Returns `None` once the pipe is closed.
#[track_caller]
fn next_line(lines: &Receiver<Vec<u8>>, deadline: &Deadline) -> Option<String> {
    match lines.recv_timeout(deadline.left("the program's output")) {
        Ok(line) => Some(String::from_utf8(line).unwrap()),
        Err(RecvTimeoutError::Disconnected) => None,
        Err(RecvTimeoutError::Timeout) => panic!("the program neither prints nor ends"),
    }
}

#[track_caller]
fn remaining_text(lines: &Receiver<Vec<u8>>) -> String {
    let deadline = Deadline::start();
    let mut text = String::new();
    while let Some(line) = next_line(lines, &deadline) {
        text += &line;
    }
    text
}

#[track_caller]
pub fn finish(command: Command, input: impl Into<Vec<u8>>) -> Output {
    Running::start(command, Stdio::piped()).finish(input)
}

/// A game that is played a line at a time.
pub struct Window {
    program: Running,
    /// This keeps the folder from being removed under the game.
    _folder: Arc<TempDir>,
}

impl Window {
    pub fn open(home: &Home, arguments: &str) -> Self {
        let program = Running::start(home.command(arguments), Stdio::piped());
        Self { program, _folder: Arc::clone(&home.folder) }
    }

    /// The text must be short enough for the pipe to hold, so that writing never waits.
    pub fn send(&mut self, line: &str) -> &mut Self {
        writeln!(self.program.child.stdin.as_ref().unwrap(), "{line}").unwrap();
        self
    }

    #[track_caller]
    pub fn line(&mut self) -> String {
        self.line_by(&Deadline::start())
    }

    /// Reads a line within a deadline that a whole loop shares.
    #[track_caller]
    pub fn line_by(&mut self, deadline: &Deadline) -> String {
        let line = next_line(&self.program.out, deadline).expect("the game ended early");
        line.trim_end().into()
    }

    /// Reads on until a line starts so.
    #[track_caller]
    pub fn skip_to(&mut self, start: &str) {
        let deadline = Deadline::start();
        while !self.line_by(&deadline).starts_with(start) {}
    }

    /// Reads standard error until a line starts so.
    #[track_caller]
    pub fn skip_to_warning(&mut self, start: &str) {
        let deadline = Deadline::start();
        let next = || next_line(&self.program.err, &deadline).expect("the game ended early");
        while !next().starts_with(start) {}
    }

    /// Sends a signal, and reads on until the program has ended of it.
    #[cfg(unix)]
    #[track_caller]
    pub fn end_by(mut self, signal: rustix::process::Signal) -> Output {
        let child = &mut self.program.child;
        rustix::process::kill_process(rustix::process::Pid::from_child(child), signal).unwrap();
        crate::deadline::wait_for("the program's end", || child.try_wait().unwrap());
        self.close()
    }

    /// Ends the input, and returns what has not been read yet.
    #[track_caller]
    pub fn close(self) -> Output {
        self.program.finish("")
    }
}

pub fn run(arguments: &str, input: impl Into<Vec<u8>>) -> Output {
    Home::new().run(arguments, input)
}
