//! A message that is read is the same when it is printed and read again.
#![no_main]

use bulls_fuzz::message::DuelMessage;
use bulls_fuzz::net::Wire;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(message) = DuelMessage::parse(text) {
        assert_eq!(DuelMessage::parse(&message.to_string()), Some(message));
    }
});
