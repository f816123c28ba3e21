//! Where a duel is hosted, and the key to its seat.

use std::net::{Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::{fmt, io};

use crate::setup::challenge::{ALPHABET, meant_letter};

use crate::parse::tidy;

/// The host that stands for every network of this machine.
const EVERY_NETWORK: &str = "0.0.0.0";
/// The port that lets the system pick a free one.
const ANY_PORT: u16 = 0;
/// DNS allows no longer name.
const LONGEST_NAME: usize = 253;
/// Eight letters of base 32 hold 40 bits.
const FRESH_KEY_LENGTH: usize = 8;
const LONGEST_KEY: usize = 32;

/// A name or an IP address, and a port. It holds nothing that a terminal would obey.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    host: String,
    pub port: u16,
}

impl Address {
    /// Reads `HOST:PORT`, `HOST` or `PORT` from tidy text. Without a host it is every network of
    /// this machine, and without a port any free one.
    pub fn parse(text: &str) -> Option<Self> {
        let text = &tidy(text);
        if let Ok(port) = text.parse() {
            return Self::new("", port);
        }
        // A number too large for a port is no name either.
        if is_number(text) {
            return None;
        }
        // The colons of a bare `[::1]` belong to the host.
        if text.ends_with(']') {
            return Self::new(text, ANY_PORT);
        }
        match text.rsplit_once(':') {
            Some((host, port)) => Self::new(host, port.parse().ok()?),
            None => Self::new(text, ANY_PORT),
        }
    }

    fn new(host: &str, port: u16) -> Option<Self> {
        if host.is_empty() {
            return Some(Self { host: EVERY_NETWORK.into(), port });
        }
        if !is_name_or_ipv4(host) && !is_bracketed_ipv6(host) {
            return None;
        }
        Some(Self { host: host.into(), port })
    }

    pub(super) fn resolve(&self) -> io::Result<Vec<SocketAddr>> {
        Ok(self.to_string().to_socket_addrs()?.collect())
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.host, self.port)
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_digit())
}

fn is_name_or_ipv4(host: &str) -> bool {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || matches!(c, '.' | '-' | '_');
    host.len() <= LONGEST_NAME && host.chars().all(is_allowed)
}

fn is_bracketed_ipv6(host: &str) -> bool {
    let inside = host.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    inside.is_some_and(|inside| inside.parse::<Ipv6Addr>().is_ok())
}

/// A word of capital letters and digits that lets a guest in, or keeps its seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passkey(String);

impl Passkey {
    /// Draws a key with no letter that looks like a digit.
    pub fn fresh() -> Self {
        let letters = ALPHABET.as_bytes();
        let draw = || char::from(letters[rand::random_range(0..letters.len())]);
        Self(std::iter::repeat_with(draw).take(FRESH_KEY_LENGTH).collect())
    }

    pub fn parse(text: &str) -> Option<Self> {
        if text.is_empty() || text.len() > LONGEST_KEY {
            return None;
        }
        if !text.chars().all(|c| c.is_ascii_alphanumeric()) {
            return None;
        }
        Some(Self(text.chars().map(meant_letter).collect()))
    }
}

impl fmt::Display for Passkey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// All that a guest needs to join a duel. It is written `ADDRESS:PORT/KEY`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    pub address: Address,
    pub key: Passkey,
}

impl Invite {
    /// The text must be tidy. It may be the whole line that the host was shown.
    pub fn parse(text: &str) -> Option<Self> {
        // A chat program may have curled the quotes.
        let bare = tidy(text).replace([' ', '\'', '"', '“', '”'], "");
        let after_flag = bare.rsplit("--join").next()?.trim_start_matches('=');
        let (address, key) = after_flag.split_once('/')?;

        // A host may leave out its name or its port, but a guest needs both.
        let (host, _) = address.rsplit_once(':')?;
        let address = Address::parse(address)?;
        if host.is_empty() || address.port == ANY_PORT {
            return None;
        }
        Some(Self { address, key: Passkey::parse(key)? })
    }

    /// The command that the guest runs, in any shell.
    pub fn command(&self) -> String {
        // To zsh, brackets are a pattern. Double quotes are the only kind that cmd knows.
        if is_bracketed_ipv6(&self.address.host) {
            return format!("bulls duel --join \"{}/{}\"", self.address, self.key);
        }
        format!("bulls duel --join {}/{}", self.address, self.key)
    }
}
