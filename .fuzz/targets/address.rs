//! An address or an invite that is read is the same when it is printed and read again.
#![no_main]

use bulls_fuzz::net::{Address, Invite};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(address) = Address::parse(text) {
        assert_eq!(Address::parse(&address.to_string()), Some(address));
    }
    if let Some(invite) = Invite::parse(text) {
        assert_eq!(Invite::parse(&invite.command()), Some(invite));
    }
});
