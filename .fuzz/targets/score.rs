//! A score that is read is the same when it is printed and read again.
#![no_main]

use bulls_fuzz::parse::score;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for length in [3, 4, 10] {
        if let Ok(reading) = score::read(text, length) {
            let again = score::read(&reading.score.to_string(), length);
            assert_eq!(again.map(|again| again.score), Ok(reading.score));
        }
    }
});
