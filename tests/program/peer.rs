//! A scripted peer, written from docs/protocol.md, and a relay that can be cut. All on loopback.

use std::io::{BufRead, BufReader, ErrorKind, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use crate::deadline::{Deadline, PATIENCE, wait_for};
use crate::home::{Home, Window};

pub const SALT: &str = "000102030405060708090a0b0c0d0e0f";
pub const CLASSIC: &str = "RULES 4 0-9 no yes none no";

pub fn seal(secret: &str, salt: &str) -> String {
    let hash = hmac_sha256::Hash::hash(format!("{secret} {salt}").as_bytes());
    format!("SEAL {}", String::from_iter(hash.map(|byte| format!("{byte:02x}"))))
}

/// A real game that is hosting.
pub struct Host {
    pub window: Window,
    pub address: String,
    pub key: String,
}

impl Host {
    pub fn new(home: &Home, flags: &str) -> Self {
        let mut window = Window::open(home, &format!("duel --host 127.0.0.1:0 {flags}"));
        let line = window.line();
        let (address, key) =
            line.strip_prefix("Join: bulls duel --join ").unwrap().split_once('/').unwrap();
        Self { address: address.into(), key: key.into(), window }
    }

    pub fn join(&self) -> String {
        format!("duel --join {}/{}", self.address, self.key)
    }
}

/// One end of a connection, which says what the test tells it to.
pub struct Peer(BufReader<TcpStream>);

impl Peer {
    fn new(stream: TcpStream) -> Self {
        stream.set_write_timeout(Some(PATIENCE)).unwrap();
        Self(BufReader::new(stream))
    }

    pub fn call(host: &Host) -> Self {
        Self::dial(&host.address)
    }

    pub fn dial(address: &str) -> Self {
        Self::new(TcpStream::connect_timeout(&address.parse().unwrap(), PATIENCE).unwrap())
    }

    pub fn answer(listener: &TcpListener) -> Self {
        listener.set_nonblocking(true).unwrap();
        let (stream, _) = wait_for("a call", || listener.accept().ok());
        stream.set_nonblocking(false).unwrap();
        Self::new(stream)
    }

    /// Takes the guest's seat, and seals 5678.
    pub fn guest(host: &Host) -> Self {
        let mut peer = Self::call(host);
        peer.say(&format!("BULLS 1 {} SEAT 0", host.key))
            .hears("WELCOME 1 0")
            .hears(CLASSIC)
            .hears("SEAL ");
        peer.say(&seal("5678", SALT));
        peer
    }

    /// A game that has hung up is no failure here: what it prints tells.
    pub fn say(&mut self, line: &str) -> &mut Self {
        let _ = self.0.get_mut().write_all(format!("{line}\n").as_bytes());
        self
    }

    /// Returns the next line that is no ping, or `None` once the connection is closed.
    #[track_caller]
    fn line_by(&mut self, deadline: &Deadline) -> Option<String> {
        loop {
            // Some systems refuse this on a closed socket, where a read doesn't wait anyway.
            let _ = self.0.get_ref().set_read_timeout(Some(deadline.left("a line")));
            let mut line = String::new();
            match self.0.read_line(&mut line) {
                Ok(0) => return None,
                Ok(_) => {}
                Err(error) => match error.kind() {
                    ErrorKind::ConnectionReset | ErrorKind::ConnectionAborted => return None,
                    _ => panic!("no line came: {error}"),
                },
            }
            if line.trim_end() != "PING" {
                return Some(line.trim_end().into());
            }
        }
    }

    /// Reads on until this line comes.
    #[track_caller]
    pub fn skip_to(&mut self, wanted: &str) {
        let deadline = Deadline::start();
        while self.line_by(&deadline).expect("the game hung up") != wanted {}
    }

    #[track_caller]
    pub fn is_cut_off_without_a_word(&mut self) {
        assert_eq!(self.line_by(&Deadline::start()), None);
    }

    /// Ends the connection without a goodbye, and waits until the game has noticed.
    #[track_caller]
    pub fn vanish(mut self) {
        self.0.get_ref().shutdown(Shutdown::Write).unwrap();
        self.is_cut_off_without_a_word();
    }

    #[track_caller]
    pub fn hears(&mut self, start: &str) -> &mut Self {
        let line = self.line_by(&Deadline::start()).expect("the game hung up");
        assert!(line.starts_with(start), "{line:?} is not {start:?}");
        self
    }
}

/// Passes connections on to a host, and keeps a copy of all that crosses.
pub struct Relay {
    pub address: String,
    traffic: Arc<Mutex<Traffic>>,
}

/// What the threads of a relay share.
#[derive(Default)]
struct Traffic {
    streams: Vec<TcpStream>,
    seen: String,
}

impl Relay {
    pub fn new(host: &Host) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let traffic = Arc::default();
        let shared = Arc::clone(&traffic);
        let target = host.address.clone();
        std::thread::spawn(move || relay_calls(&listener, &target, &shared));
        Self { address, traffic }
    }

    pub fn cut(&self) {
        for stream in self.traffic.lock().unwrap().streams.drain(..) {
            let _ = stream.shutdown(Shutdown::Both);
        }
    }

    pub fn seen(&self) -> String {
        self.traffic.lock().unwrap().seen.clone()
    }
}

fn relay_calls(listener: &TcpListener, target: &str, traffic: &Arc<Mutex<Traffic>>) {
    for guest in listener.incoming().map_while(Result::ok) {
        let Ok(host) = TcpStream::connect(target) else {
            return;
        };
        relay_lines(&guest, &host, Arc::clone(traffic));
        relay_lines(&host, &guest, Arc::clone(traffic));
    }
}

/// Starts a thread that copies lines one way.
fn relay_lines(from: &TcpStream, to: &TcpStream, traffic: Arc<Mutex<Traffic>>) {
    traffic.lock().unwrap().streams.push(from.try_clone().unwrap());
    let from = BufReader::new(from.try_clone().unwrap());
    let mut to = to.try_clone().unwrap();
    std::thread::spawn(move || {
        for line in from.lines().map_while(Result::ok) {
            traffic.lock().unwrap().seen += &format!("{line}\n");
            let _ = writeln!(to, "{line}");
        }
        to.shutdown(Shutdown::Write)
    });
}
