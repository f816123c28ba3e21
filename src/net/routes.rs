//! Reads from Linux's routing tables which interfaces carry a default route.

use std::net::IpAddr;

/// The flag of a route that is in use.
const UP: u32 = 0x1;
/// The flag of a route that leads nowhere.
const REJECT: u32 = 0x200;

/// Where one of the kernel's tables is, and which of its columns holds what.
pub struct RouteTable {
    path: &'static str,
    interface: usize,
    /// The mask, or its length. Either is all zeros in a default route.
    mask: usize,
    flags: usize,
    metric: usize,
    metric_radix: u32,
}

pub const IPV4_ROUTES: RouteTable = RouteTable {
    path: "/proc/net/route",
    interface: 0,
    mask: 7,
    flags: 3,
    metric: 6,
    metric_radix: 10,
};

pub const IPV6_ROUTES: RouteTable = RouteTable {
    path: "/proc/net/ipv6_route",
    interface: 9,
    mask: 1,
    flags: 8,
    metric: 5,
    metric_radix: 16,
};

/// A way to everywhere. The one with the lowest metric is used.
struct DefaultRoute {
    interface: String,
    metric: u32,
}

/// Names the interfaces with a default route for `family`'s kind of address, the preferred first.
/// Other systems have no such table, and get no names.
pub fn default_interfaces(family: IpAddr) -> Vec<String> {
    let table = if family.is_ipv4() { IPV4_ROUTES } else { IPV6_ROUTES };
    table.default_interfaces(&std::fs::read_to_string(table.path).unwrap_or_default())
}

impl RouteTable {
    pub fn default_interfaces(&self, text: &str) -> Vec<String> {
        let mut routes: Vec<_> = text.lines().filter_map(|row| self.default_route(row)).collect();
        routes.sort_by_key(|route| route.metric);
        routes.into_iter().map(|route| route.interface).collect()
    }

    /// Returns `None` for the heading, and for any other route.
    fn default_route(&self, row: &str) -> Option<DefaultRoute> {
        let columns: Vec<&str> = row.split_whitespace().collect();
        let number = |column: usize, radix| u32::from_str_radix(columns.get(column)?, radix).ok();
        let flags = number(self.flags, 16)?;
        if number(self.mask, 16)? != 0 || flags & (UP | REJECT) != UP {
            return None;
        }
        Some(DefaultRoute {
            interface: columns.get(self.interface)?.to_string(),
            metric: number(self.metric, self.metric_radix)?,
        })
    }
}
