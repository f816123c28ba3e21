//! Pasted clues have one length and possible sizes, and each doubt names a line of the text.
#![no_main]

use bulls_fuzz::parse::pasted;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(pasted) = pasted::read(text, None, Default::default()) else { return };
    for clue in &pasted.clues {
        let length = clue.guess().digits().len();
        assert_eq!(length, pasted.clues[0].guess().digits().len());
        assert!(clue.score().exact() + clue.score().misplaced() <= length);
    }
    let lines = text.split(['\n', '\r', '\u{2028}']).count();
    for doubt in &pasted.doubts {
        assert!(doubt.quote.line <= lines && !doubt.quote.text.contains(char::is_control));
    }
});
