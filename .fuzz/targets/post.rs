//! The clues of a post have one length and possible sizes, and each doubt names a line of it.
#![no_main]

use bulls_fuzz::parse::post;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(post) = post::read(text, None, Default::default()) else { return };
    for clue in &post.clues {
        let length = clue.guess().digits().len();
        assert_eq!(length, post.clues[0].guess().digits().len());
        assert!(clue.score().exact() + clue.score().misplaced() <= length);
    }
    let lines = text.split(['\n', '\r', '\u{2028}']).count();
    for doubt in &post.doubts {
        assert!(doubt.quote.line <= lines && !doubt.quote.text.contains(char::is_control));
    }
});
