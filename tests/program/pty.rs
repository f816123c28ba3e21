//! A pseudo-terminal with a program in it.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver, Sender};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::deadline::{Deadline, in_time, wait_for};
use crate::home::{BULLS, Home};

/// A program in a terminal, and the screen that it has drawn so far.
pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Sender<String>,
    output: Receiver<u8>,
    parser: vt100::Parser,
    first_modes: String,
    read: Vec<u8>,
}

impl Pty {
    pub fn bulls(home: &Home, arguments: &str) -> Self {
        Self::spawn(home, BULLS, arguments)
    }

    pub fn spawn(home: &Home, program: &str, arguments: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let first_modes = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(command(home, program, arguments)).unwrap();
        let reader = std::io::BufReader::new(pair.master.try_clone_reader().unwrap());
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            reader.bytes().map_while(Result::ok).try_for_each(|byte| sender.send(byte))
        });
        let keyboard = type_into(pair.master.take_writer().unwrap());
        Self {
            master: pair.master,
            child,
            keyboard,
            output,
            parser: vt100::Parser::default(),
            first_modes,
            read: Vec::new(),
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.send(keys.into()).unwrap();
        self
    }

    /// Reads a byte at a time, so that no frame is missed.
    #[track_caller]
    pub fn until(&mut self, is_met: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let deadline = Deadline::start();
        while !is_met(self.parser.screen()) {
            match self.output.recv_timeout(deadline.left("the screen")) {
                Ok(byte) => {
                    self.parser.process(&[byte]);
                    self.read.push(byte);
                }
                Err(error) => {
                    panic!("{error} with the screen:\n{}", self.parser.screen().contents())
                }
            }
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(|screen| screen.contents().contains(text))
    }

    pub fn screen(&self) -> String {
        self.parser.screen().contents()
    }

    /// All that has been read so far, escape codes included.
    pub fn raw(&self) -> String {
        String::from_utf8_lossy(&self.read).into_owned()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        let pid = Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap();
        kill_process(pid, signal).unwrap();
        self
    }

    /// The leader of the job that has the terminal.
    pub fn foreground(&self) -> Pid {
        Pid::from_raw(self.master.process_group_leader().unwrap()).unwrap()
    }

    pub fn exit(&mut self) -> ExitStatus {
        wait(&mut *self.child)
    }

    #[track_caller]
    pub fn is_restored(&mut self) {
        self.until(is_ordinary);
        assert_eq!(format!("{:?}", self.master.get_termios()), self.first_modes);
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL).exit();
        }
    }
}

/// Writes on another thread, since a program that stops reading would block the writer for good.
fn type_into(mut terminal: Box<dyn Write + Send>) -> Sender<String> {
    let (keyboard, typed) = mpsc::channel::<String>();
    std::thread::spawn(move || {
        typed.iter().try_for_each(|keys| terminal.write_all(keys.as_bytes()))
    });
    keyboard
}

pub fn is_ordinary(screen: &vt100::Screen) -> bool {
    let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste() || has_mouse)
}

pub fn command(home: &Home, program: &str, arguments: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(arguments.split_whitespace());
    for (name, value) in &home.variables {
        command.env(name, value);
    }
    command
}

#[track_caller]
pub fn wait(child: &mut dyn Child) -> ExitStatus {
    wait_for("the program to end", || child.try_wait().unwrap())
}

/// Waits until the program has begun to draw. It keeps no reader, so the terminal can be closed.
#[track_caller]
pub fn wait_for_drawing(master: &dyn MasterPty) {
    let mut reader = master.try_clone_reader().unwrap();
    in_time("the first frame", move || reader.read_exact(&mut [0; 200])).unwrap();
}
