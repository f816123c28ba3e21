//! Runs the binary apart from the player's own data and language.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};

use std::sync::Arc;

use tempfile::TempDir;

pub const BULLS: &str = env!("CARGO_BIN_EXE_bulls");

pub struct Home {
    folder: Arc<TempDir>,
    pub variables: Vec<(&'static str, OsString)>,
}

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
        home.set("BULLS_DATA_DIR", home.data()).set("LANGUAGE", "en").set("NO_COLOR", "");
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
        rusqlite::Connection::open(self.file())
            .unwrap()
            .query_row(query, [], |row| row.get(0))
            .unwrap()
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

fn spawn(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn finish(mut command: Command, input: impl Into<Vec<u8>>) -> Output {
    let mut child = spawn(&mut command);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
    // A game may end before its input does.
    std::thread::spawn(move || stdin.write_all(&input).is_ok());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Output { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

/// A game that is played a line at a time.
pub struct Window {
    child: Child,
    output: BufReader<ChildStdout>,
    /// Keeps the folder from being removed under the game.
    _folder: Arc<TempDir>,
}

impl Window {
    pub fn open(home: &Home, arguments: &str) -> Self {
        let mut child = spawn(&mut home.command(arguments));
        Self {
            output: BufReader::new(child.stdout.take().unwrap()),
            child,
            _folder: Arc::clone(&home.folder),
        }
    }

    pub fn send(&mut self, line: &str) -> &mut Self {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
        self
    }

    pub fn line(&mut self) -> String {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        line.trim_end().into()
    }

    /// Ends the input, and returns what has not been read yet.
    pub fn close(mut self) -> Output {
        drop(self.child.stdin.take());
        let out = std::io::read_to_string(&mut self.output).unwrap();
        let err = std::io::read_to_string(self.child.stderr.take().unwrap()).unwrap();
        Output { code: self.child.wait().unwrap().code(), out, err }
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

pub fn run(arguments: &str, input: impl Into<Vec<u8>>) -> Output {
    Home::new().run(arguments, input)
}
