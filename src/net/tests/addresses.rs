//! Reading addresses and invites, and choosing which to offer.

use crate::net::interfaces::{OwnAddress, likeliest_first, offered_addresses};
use crate::net::routes::{IPV4_ROUTES, IPV6_ROUTES};
use crate::net::{Address, Invite};

#[test]
fn addresses_are_read_as_people_write_them() {
    for (text, meant) in [
        ("", "0.0.0.0:0"),
        ("0", "0.0.0.0:0"),
        ("4528", "0.0.0.0:4528"),
        (":80", "0.0.0.0:80"),
        ("[::1]", "[::1]:0"),
        ("[::1]:80", "[::1]:80"),
        ("box.lan", "box.lan:0"),
    ] {
        assert_eq!(Address::parse(text).unwrap().to_string(), meant);
    }
    for text in ["70000", "a:70000", "a:", "a b:1", "::1:5", "\x1b[2J:1", "[x]:1", "[x]"] {
        assert_eq!(Address::parse(text), None, "{text:?}");
    }
}

#[test]
fn an_invite_needs_a_host_a_port_and_a_key() {
    let invite = Invite::parse("join: bulls duel --join [::1]:9/abcdoil1").unwrap();
    assert_eq!(invite.command(), r#"bulls duel --join "[::1]:9/ABCD0111""#);
    for text in ["a:1", "a/key", "80/key", ":1/key", "a:0/key", "[::1]/key", "a:1/"] {
        assert_eq!(Invite::parse(text), None, "{text}");
    }
}

#[test]
fn only_an_invite_with_brackets_is_quoted_and_each_reads_back() {
    for (bare, shown) in [
        ("10.0.0.2:9/KEY", "bulls duel --join 10.0.0.2:9/KEY"),
        ("[fd00::2]:9/KEY", r#"bulls duel --join "[fd00::2]:9/KEY""#),
    ] {
        let invite = Invite::parse(bare).unwrap();
        assert_eq!(invite.command(), shown);
        for pasted in [shown.to_owned(), format!("Join: {shown}"), format!("“{bare}”")] {
            assert_eq!(Invite::parse(&pasted).as_ref(), Some(&invite), "{pasted}");
        }
    }
}

/// Each of `own` is an interface, its address and `up` or `down`.
fn offered(family: &str, own: &[&str], default_routes: &[&str]) -> Vec<String> {
    let own_address = |row: &&str| {
        let words: Vec<&str> = row.split(' ').collect();
        let ip = words[1].parse().unwrap();
        OwnAddress { interface: words[0].into(), ip, is_up: words[2] == "up" }
    };
    let own = own.iter().map(own_address).collect();
    let default_routes: Vec<String> = default_routes.iter().map(|&name| name.into()).collect();
    let ips = likeliest_first(family.parse().unwrap(), own, &default_routes);
    ips.iter().map(ToString::to_string).collect()
}

#[test]
fn without_a_routing_table_home_networks_are_offered_first() {
    let own = ["lo 127.0.0.1 up", "docker0 172.17.0.1 up", "lo ::1 up", "eth0 192.168.1.5 up"];
    assert_eq!(offered("0.0.0.0", &own, &[]), ["192.168.1.5", "172.17.0.1"]);
    assert_eq!(offered("::", &own, &[]), ["::1"]);
}

#[test]
fn every_address_that_is_up_is_offered_and_the_default_route_leads() {
    let own = [
        "lo 127.0.0.1 up",
        "eth0 192.168.1.5 down",
        "docker0 172.17.0.1 up",
        "virbr0 192.168.122.1 up",
        "tun0 100.64.0.7 up",
        "wwan0 10.9.0.2 up",
        "wlan0 10.0.0.2 up",
    ];
    assert_eq!(
        offered("0.0.0.0", &own, &["eth0", "wlan0", "wwan0"]),
        ["10.0.0.2", "10.9.0.2", "192.168.122.1", "172.17.0.1", "100.64.0.7"]
    );
    assert_eq!(offered("0.0.0.0", &own[..2], &["eth0"]), ["127.0.0.1"]);
}

#[test]
fn a_host_on_one_address_offers_only_that() {
    let offered = offered_addresses("127.0.0.1:7".parse().unwrap());
    assert_eq!(offered, [Address::parse("127.0.0.1:7").unwrap()]);
}

#[test]
fn default_routes_are_read_from_the_kernels_tables_in_order_of_metric() {
    let ipv4 = "\
Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
wlan0\t00000000\t0100000A\t0003\t0\t0\t600\t00000000\t0\t0\t0
eth0\t00000000\t0101A8C0\t0003\t0\t0\t100\t00000000\t0\t0\t0
*\t00000000\t00000000\t0201\t0\t0\t0\t00000000\t0\t0\t0
tun0\t00000000\t00000000\t0001\t0\t0\t0\t00000080\t0\t0\t0
virbr0\t007AA8C0\t00000000\t0001\t0\t0\t0\t00FFFFFF\t0\t0\t0
short
";
    assert_eq!(IPV4_ROUTES.default_interfaces(ipv4), ["eth0", "wlan0"]);

    let any = "0".repeat(32);
    let ipv6 = format!(
        "{any} 40 {any} 00 {any} 00000100 00000001 00000000 00000001   virbr0\n\
         {any} 00 {any} 00 {any} 00000400 00000001 00000000 00000003    wlan0\n\
         {any} 00 {any} 00 {any} 000000ff 00000001 00000000 00000003     eth0\n\
         {any} 00 {any} 00 {any} ffffffff 00000001 00000000 00200200       lo\n"
    );
    assert_eq!(IPV6_ROUTES.default_interfaces(&ipv6), ["eth0", "wlan0"]);
}

#[test]
fn an_invite_is_the_same_when_its_own_command_is_read() {
    let invite = Invite::parse("2--joi \"n box:8/iii").unwrap();
    assert_eq!(Invite::parse(&invite.command()), Some(invite));
}
