//! Whole posts in many layouts, and posts that are built from known clues among noise.

use bulls_and_cows::{Clue, Rules, Seed};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{Assumption, MOST_BYTES, Notation, Post, PostError, cues};
use crate::parse::lexicon::listed;

/// Each post follows a line `=== ` with its clues, its rules, and `?N` for each line in doubt.
/// A model wrote and labelled them.
const POSTS: &str = include_str!("posts.txt");

fn read(text: &str) -> Result<Post, PostError> {
    super::read(text, None, Notation::default())
}

fn summary(post: Result<Post, PostError>) -> String {
    let Ok(post) = post else { return "refused".into() };
    let mut words =
        Vec::from_iter(post.clues.iter().map(|it| format!("{}={}", it.guess(), it.score())));
    words.extend(post.rules.range.map(|range| format!("{range:?}")));
    words.extend(post.rules.repeats.map(|is_allowed| format!("repeats:{is_allowed}")));
    words.extend(post.rules.leading_zero.map(|is_allowed| format!("zero:{is_allowed}")));
    words.extend(post.doubts.iter().map(|doubt| format!("?{}", doubt.quote.line)));
    words.join(" ")
}

#[test]
fn each_post_gives_its_clues_and_rules_and_names_the_rest() {
    let mut faults = Vec::new();
    for (expected, text) in POSTS.split("=== ").skip(1).filter_map(|post| post.split_once('\n')) {
        let found = summary(read(text));
        if found != expected {
            faults.push(format!("{text}wanted {expected}\ngot    {found}"));
        }
        for line_end in ["\r\n", "\r"] {
            assert_eq!(summary(read(&text.replace('\n', line_end))), found);
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
    assert!(listed(cues::CUES).all(|(kind, _)| cues::named(kind).is_some()));
}

#[test]
fn a_leading_number_that_could_be_either_is_settled_or_pointed_out() {
    let either = "1 2 3 4 5 0A1B";
    assert!(matches!(read(either), Err(PostError::RowNumberOrDigit(_, 4))));
    assert_eq!(summary(super::read(either, Some(4), Notation::default())), "2345=0A1B");
    let assumptions = |text| read(text).unwrap().assumptions;
    assert_eq!(assumptions("1 2 3 4 0A1B"), [Assumption::Unnumbered(3)]);
    assert_eq!(assumptions("1 2 3 4 5 0A1B\n2 6 7 8 9 1A0B"), [Assumption::Numbered(5)]);
    assert_eq!(assumptions("1 2 3 4 0A1B\n5 6 7 8 1A0B"), []);
}

#[test]
fn a_text_past_a_limit_is_refused() {
    assert_eq!(read(&" ".repeat(MOST_BYTES + 1)), Err(PostError::TooLong));
    assert_eq!(read(&"0123 1A0B\n".repeat(1001)), Err(PostError::TooManyClues));
    assert_eq!(read(&"0123 1A0B\n".repeat(1000)).unwrap().clues.len(), 1000);
}

/// `G` is the guess, and `E` and `M` are its counts. The last few are not understood.
const FORMS: &str = "G EAMB|Hint: G = E,M|I tried G and it came back as EAMB.|**G** M cows, E bulls<br>\
    |Guess: G\nResponse: E bulls, M cows|G EAMB good start|G\nEAMB|G: E well placed and M misplaced\
    |`G`\n\nE exact, M misplaced|G made E bullz and M cowz|G has at least E bulls|EAMB was for G";
const NOISE: &str = "Can you crack the code?||-----|Lock 5190 riddle|Posted by a reader on 3 March 2021\
    |The digits add up to 15.|Good luck!|The answer is 4730|For example:|4 comments|7250|and so on,\
    |Row 3 is the key.|one is correct and well placed|Challenge code: PZGN-2RMA-XMN6-R8JF|Notes:";

#[test]
fn a_clue_among_noise_is_read_rightly_or_named_and_never_lost() {
    let dice = &mut ChaCha8Rng::seed_from_u64(1);
    let [forms, noise] = [FORMS, NOISE].map(|list| Vec::from_iter(list.split('|')));
    let mut rightly_read = 0;
    for _ in 0..1500 {
        let mut text = String::new();
        let mut planted = Vec::new();
        let secret = Seed::new(dice.random()).secret(Rules::CLASSIC);
        for _ in 0..dice.random_range(1..5) {
            for _ in 0..dice.random_range(0..3) {
                text += &format!("{}\n", noise.choose(dice).unwrap());
            }
            let guess = Seed::new(dice.random()).secret(Rules::CLASSIC);
            let score = secret.score(&guess);
            let form = forms.choose(dice).unwrap().replace("Guess", "guess");
            let form = form.replace('E', &score.exact().to_string());
            let form = form.replace('M', &score.misplaced().to_string());
            planted.push((Clue::new(guess, score), text.lines().count() + 1));
            text += &format!("{}\n", form.replace('G', &guess.to_string()));
        }
        let post = super::read(&text, Some(4), Notation::default()).unwrap();
        for (clue, line) in &planted {
            let is_named = post.doubts.iter().any(|doubt| doubt.quote.line == *line);
            assert!(post.clues.contains(clue) || is_named, "line {line} is lost:\n{text}");
        }
        // Noise can make a clue of its own, but never gives a planted guess another score.
        for clue in &post.clues {
            let mut same_guess = planted.iter().filter(|(it, _)| it.guess() == clue.guess());
            assert!(same_guess.all(|(it, _)| it == clue), "{clue:?} in:\n{text}");
        }
        rightly_read += post.clues.len();
    }
    assert!(rightly_read > 1500, "{rightly_read}");
}
