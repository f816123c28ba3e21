//! The wire's forms. The link itself is tested with real programs.

use std::net::IpAddr;

use bulls_and_cows::Rules;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::message::Hex;
use super::{Address, Invite, Message, Seal};

#[test]
fn a_seal_is_the_sha_256_of_the_secret_and_the_salt() {
    // From: printf '4528 000102030405060708090a0b0c0d0e0f' | sha256sum
    let seal =
        Seal::of(Rules::CLASSIC.parse("4528").unwrap(), Hex(std::array::from_fn(|at| at as u8)));
    assert_eq!(
        seal.to_string(),
        "8c4337ebd97075c080d2fed018e6243fe9a4199210f3fb01cd3c046943f263fe"
    );
}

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

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_read_is_written_as_plain_text_that_reads_the_same(
        line in "(RULES [0-9]{1,2} [0-9]-[0-9] (yes|no) (yes|no) (none|[0-9]{1,5}) (yes|no)|SEAL [0-9a-fA-F]{63,65}|GUESS [0-9０\t]{2,11}|SCORE [0-9]{1,2}[Aa]\r?[0-9]B|REVEAL [0-9]{4} [0-9a-g]{32}|\\PC{0,9})"
    ) {
        if let Some(message) = Message::parse(&line) {
            let written = message.to_string();
            prop_assert!(written.bytes().all(|byte| (b' '..=b'~').contains(&byte)));
            prop_assert_eq!(Message::parse(&written), Some(message));
        }
    }
}
