//! A scripted peer, written from docs/protocol.md, and a relay that can be cut. All on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::time::Duration;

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

pub struct Peer(BufReader<TcpStream>);

impl Peer {
    fn new(stream: TcpStream) -> Self {
        // Only ends a test that has hung.
        stream.set_read_timeout(Some(Duration::from_secs(40))).unwrap();
        Self(BufReader::new(stream))
    }

    pub fn call(host: &Host) -> Self {
        Self::new(TcpStream::connect(&host.address).unwrap())
    }

    pub fn answer(listener: &TcpListener) -> Self {
        Self::new(listener.accept().unwrap().0)
    }

    /// Seated as the guest, with 5678 sealed.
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

    /// Empty once the connection is closed.
    pub fn line(&mut self) -> String {
        let mut lines = (&mut self.0).lines().map_while(Result::ok);
        lines.find(|line| line != "PING").unwrap_or_default()
    }

    #[track_caller]
    pub fn hears(&mut self, start: &str) -> &mut Self {
        let line = self.line();
        assert!(line.starts_with(start), "{line:?} is not {start:?}");
        self
    }
}

/// Passes connections on to a host, and keeps a copy of all that crosses.
pub struct Relay {
    pub address: String,
    streams: Arc<Mutex<Vec<TcpStream>>>,
    seen: Arc<Mutex<String>>,
}

impl Relay {
    pub fn new(host: &Host) -> Self {
        let (listener, target) = (TcpListener::bind("127.0.0.1:0").unwrap(), host.address.clone());
        let relay = Self {
            address: listener.local_addr().unwrap().to_string(),
            streams: Arc::default(),
            seen: Arc::default(),
        };
        let (streams, seen) = (Arc::clone(&relay.streams), Arc::clone(&relay.seen));
        std::thread::spawn(move || {
            let near = listener.incoming().map_while(Result::ok);
            for (near, far) in
                near.map_while(|near| Some((near, TcpStream::connect(&target).ok()?)))
            {
                for (from, to) in [(&near, &far), (&far, &near)] {
                    let (from, mut to, seen) =
                        (from.try_clone().unwrap(), to.try_clone().unwrap(), Arc::clone(&seen));
                    streams.lock().unwrap().push(from.try_clone().unwrap());
                    std::thread::spawn(move || {
                        for line in BufReader::new(from).lines().map_while(Result::ok) {
                            *seen.lock().unwrap() += &format!("{line}\n");
                            let _ = writeln!(to, "{line}");
                        }
                        to.shutdown(Shutdown::Write)
                    });
                }
            }
        });
        relay
    }

    pub fn cut(&self) {
        self.streams
            .lock()
            .unwrap()
            .drain(..)
            .for_each(|stream| drop(stream.shutdown(Shutdown::Both)));
    }

    pub fn seen(&self) -> String {
        self.seen.lock().unwrap().clone()
    }
}
