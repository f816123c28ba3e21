//! The wire's forms. The link itself is tested with real programs.

use std::net::IpAddr;

use super::{Address, Invite};

#[test]
fn addresses_are_read_as_people_write_them() {
    let read = |text| Address::parse(text).map(|address| address.to_string());
    for (text, meant) in [
        ("", "0.0.0.0:0"),
        ("4528", "0.0.0.0:4528"),
        (":80", "0.0.0.0:80"),
        ("[::1]", "[::1]:0"),
        ("box.lan", "box.lan:0"),
    ] {
        assert_eq!(read(text).as_deref(), Some(meant));
    }
    assert_eq!(
        ["70000", "a:70000", "a b:1", "::1:5", "\x1b[2J:1", "[x]:1"].map(read),
        [const { None }; 6]
    );
    let invite = Invite::parse("join: bulls duel --join [::1]:9/abcdoil1").unwrap();
    assert_eq!(invite.command(), "bulls duel --join [::1]:9/ABCD0111");
    assert_eq!(
        ["a:1", "a/key", ":1/key", "a:0/key", "a:1/"].map(Invite::parse),
        [const { None }; 5]
    );
}

#[test]
fn a_host_on_every_network_offers_the_likeliest_address_first() {
    let offered = |bound: &str, own: &[&str]| {
        let own = || own.iter().map(|ip| ip.parse::<IpAddr>().unwrap()).collect();
        Vec::from_iter(
            Address::of_listener(bound.parse().unwrap(), own).iter().map(Address::to_string),
        )
    };
    assert_eq!(
        offered("0.0.0.0:7", &["127.0.0.1", "172.17.0.1", "::1", "192.168.1.5"]),
        ["192.168.1.5:7", "172.17.0.1:7"]
    );
    assert_eq!(offered("0.0.0.0:7", &["127.0.0.1"]), ["127.0.0.1:7"]);
    assert_eq!(offered("127.0.0.1:7", &["192.168.1.5"]), ["127.0.0.1:7"]);
}
