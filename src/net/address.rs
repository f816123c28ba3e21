//! Where a duel is hosted, and the key to its seat.

use std::fmt;
use std::net::{IpAddr, Ipv6Addr, SocketAddr, ToSocketAddrs};

use crate::setup::challenge::ALPHABET;

/// A name or an IP address, and a port. It holds nothing that a terminal would obey.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    host: String,
    pub port: u16,
}

impl Address {
    /// Without a host it is every network of this machine, and without a port any free one.
    /// The text must be tidy.
    pub fn parse(text: &str) -> Option<Self> {
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) if !text.ends_with(']') => (host, port),
            None if text.parse::<u16>().is_ok() => ("", text),
            _ => (text, "0"),
        };
        let is_name = host.len() <= 253
            && host.chars().all(|c| c.is_ascii_alphanumeric() || ".-_".contains(c));
        let inside = host.strip_prefix('[').and_then(|host| host.strip_suffix(']'));
        let is_valid = inside.map_or(is_name, |inside| inside.parse::<Ipv6Addr>().is_ok());
        let host = if host.is_empty() { "0.0.0.0" } else { host }.into();
        // A number too large for a port is no name either.
        let is_number = !text.is_empty()
            && text.chars().all(|c| c.is_ascii_digit())
            && port == "0"
            && text != "0";
        Some(Self { host, port: port.parse().ok()? }).filter(|_| is_valid && !is_number)
    }

    pub(super) fn resolve(&self) -> std::io::Result<Vec<SocketAddr>> {
        Ok(self.to_string().to_socket_addrs()?.collect())
    }

    /// Where a socket that is bound so can be reached, the likeliest first.
    pub(super) fn of_listener(bound: SocketAddr, own: impl FnOnce() -> Vec<IpAddr>) -> Vec<Self> {
        let mut ips = if bound.ip().is_unspecified() { own() } else { Vec::new() };
        ips.retain(|ip| ip.is_ipv4() == bound.is_ipv4());
        let is_home = |ip: &IpAddr| matches!(ip, IpAddr::V4(ip) if ip.octets()[..2] == [192, 168]);
        ips.sort_by_key(|ip| (ip.is_loopback(), !is_home(ip)));
        let reachable = ips.iter().take_while(|ip| !ip.is_loopback()).count();
        ips.truncate(reachable.clamp(1, 4));
        ips.extend(ips.is_empty().then_some(bound.ip()));
        ips.into_iter()
            .filter_map(|ip| Self::parse(&SocketAddr::new(ip, bound.port()).to_string()))
            .collect()
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.host, self.port)
    }
}

/// Capital letters and digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passkey(String);

impl Passkey {
    /// 40 bits, with no letter that looks like a digit.
    pub fn fresh() -> Self {
        Self((0..8).map(|_| char::from(ALPHABET.as_bytes()[rand::random_range(0..32)])).collect())
    }

    pub fn parse(text: &str) -> Option<Self> {
        let is_valid =
            (1..=32).contains(&text.len()) && text.chars().all(|c| c.is_ascii_alphanumeric());
        is_valid.then(|| Self(text.to_ascii_uppercase().replace('O', "0").replace(['I', 'L'], "1")))
    }
}

impl fmt::Display for Passkey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// `ADDRESS:PORT/KEY`
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    pub address: Address,
    pub key: Passkey,
}

impl Invite {
    /// The text must be tidy. It may be the whole line that the host was shown.
    pub fn parse(text: &str) -> Option<Self> {
        let text =
            text.rsplit("--join").next()?.trim_start_matches('=').replace([' ', '\'', '"'], "");
        let (address, key) =
            text.split_once('/').filter(|(address, _)| address.rfind(':') > Some(0))?;
        Some(Self {
            address: Address::parse(address).filter(|address| address.port > 0)?,
            key: Passkey::parse(key)?,
        })
    }

    /// What the guest runs.
    pub fn command(&self) -> String {
        format!("bulls duel --join {}/{}", self.address, self.key)
    }
}
