//! A challenge code that is read is the same when it is printed and read again.
#![no_main]

use bulls_fuzz::setup::challenge;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok((setup, secret)) = challenge::parse(text) {
        assert_eq!(challenge::parse(&challenge::code(setup, secret)), Ok((setup, secret)));
    }
});
