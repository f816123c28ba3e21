//! Reading addresses and invites, and choosing which to offer.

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
    assert_eq!(invite.command(), "bulls duel --join [::1]:9/ABCD0111");
    for text in ["a:1", "a/key", "80/key", ":1/key", "a:0/key", "[::1]/key", "a:1/"] {
        assert_eq!(Invite::parse(text), None, "{text}");
    }
}

fn offered(bound: &str, own: &[&str]) -> Vec<String> {
    let own_ips = || own.iter().map(|ip| ip.parse().unwrap()).collect();
    let addresses = Address::of_listener(bound.parse().unwrap(), own_ips);
    addresses.iter().map(Address::to_string).collect()
}

#[test]
fn a_host_on_every_network_offers_the_likeliest_address_first() {
    let own = ["127.0.0.1", "172.17.0.1", "::1", "192.168.1.5"];
    assert_eq!(offered("0.0.0.0:7", &own), ["192.168.1.5:7", "172.17.0.1:7"]);
    assert_eq!(offered("0.0.0.0:7", &["127.0.0.1"]), ["127.0.0.1:7"]);
    assert_eq!(offered("127.0.0.1:7", &["192.168.1.5"]), ["127.0.0.1:7"]);
}
