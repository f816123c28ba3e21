//! Which of this machine's addresses a host offers. Finding them sends nothing.

use std::net::{IpAddr, SocketAddr};

use super::Address;
use super::routes;

/// One address of one of this machine's interfaces.
pub struct OwnAddress {
    pub interface: String,
    pub ip: IpAddr,
    pub is_up: bool,
}

/// Lists where a socket that is bound so can be reached, the likeliest first.
pub fn offered_addresses(bound: SocketAddr) -> Vec<Address> {
    let mut ips = Vec::new();
    if bound.ip().is_unspecified() {
        let default_routes = routes::default_interfaces(bound.ip());
        ips = likeliest_first(bound.ip(), own_addresses(), &default_routes);
    }
    if ips.is_empty() {
        ips.push(bound.ip());
    }
    ips.into_iter()
        .map(|ip| SocketAddr::new(ip, bound.port()))
        .filter_map(|socket| Address::parse(&socket.to_string()))
        .collect()
}

fn own_addresses() -> Vec<OwnAddress> {
    let own_address = |interface: if_addrs::Interface| OwnAddress {
        ip: interface.ip(),
        is_up: interface.is_oper_up(),
        interface: interface.name,
    };
    if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(own_address).collect()
}

/// Keeps the addresses of `family`'s kind that are up. Interfaces with a default route come first,
/// in the order given, and then home networks. Loopback stays only if there is nothing else.
pub fn likeliest_first(
    family: IpAddr,
    mut own: Vec<OwnAddress>,
    default_routes: &[String],
) -> Vec<IpAddr> {
    own.retain(|address| address.is_up && address.ip.is_ipv4() == family.is_ipv4());
    if own.iter().all(|address| address.ip.is_loopback()) {
        own.truncate(1);
    } else {
        own.retain(|address| !address.ip.is_loopback());
    }
    own.sort_by_key(|address| {
        let route = default_routes.iter().position(|name| *name == address.interface);
        (route.unwrap_or(usize::MAX), !is_home_network(address.ip))
    });
    own.into_iter().map(|address| address.ip).collect()
}

fn is_home_network(ip: IpAddr) -> bool {
    match ip {
        IpAddr::V4(ip) => ip.octets().starts_with(&[192, 168]),
        IpAddr::V6(_) => false,
    }
}
