//! Pasted texts that are built from known clues among noise, which includes all that the game says.

use bulls_and_cows::{Clue, Rules, Seed};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::parse::pasted::{self, Notation};

/// `G` is the guess, and `E` and `M` are its counts. The last few are not understood.
const FORMS: &str = "G EAMB|Hint: G = E,M|I tried G and it came back as EAMB.|**G** M cows, E bulls<br>\
    |guess: G\nResponse: E bulls, M cows|G EAMB good start|G\nEAMB|G: E well placed and M misplaced\
    |`G`\n\nE exact, M misplaced|G E bulls M cows -- lucky|guess 2: G EAMB, best so far\
    |G EAMB，还剩 84 种可能。|Your try: G  Output: EAMB|> G EAMB|G\nWell placed: E\nwrongly: M\
    |G made E bullz and M cowz|G has at least E bulls|EAMB was for G|G is not EAMB";
const NOISE: &str = "Can you crack the code?||-----|Lock 5190 riddle|Posted by a reader on 3 March 2021\
    |The digits add up to 15.|Good luck!|The answer is 4730|For example:|4 comments|7250|and so on,\
    |Row 3 is the key.|one is correct and well placed|Challenge code: PZGN-2RMA-XMN6-R8JF|Notes:\
    |> 9999 0A0B|> 9999 0A0B|guess,cows,bulls|guess\tNear\tHit|guess, total, exact|数字, 位置";
const CATALOGUES: [&str; 2] = [
    include_str!("../../assets/i18n/en/bulls.ftl"),
    include_str!("../../assets/i18n/zh/bulls.ftl"),
];

/// Each line of each message, with a code, a score or a number where it takes a value.
fn own_sentences() -> Vec<String> {
    let value = |name: &str| match name.trim_matches([' ', '$']) {
        "guess" | "code" | "secret" | "best" | "fitting" => "9999",
        "score" | "would" | "did" => "0A1B",
        _ => "2",
    };
    let filled = |line: &str| {
        let text = line.split_once(" = ").map_or(line, |(_, text)| text);
        let parts = text.trim().split(['{', '}']).enumerate();
        parts.map(|(index, part)| if index % 2 == 1 { value(part) } else { part }).collect()
    };
    let lines = CATALOGUES.iter().flat_map(|catalogue| catalogue.lines());
    lines
        .filter(|line| line.contains(" = ") || line.starts_with(' '))
        .map(filled)
        .filter(|line: &String| line.contains(char::is_alphabetic))
        .collect()
}

#[test]
fn a_clue_among_noise_is_read_rightly_or_named_and_never_lost() {
    let dice = &mut ChaCha8Rng::seed_from_u64(1);
    let [forms, noise] = [FORMS, NOISE].map(|list| Vec::from_iter(list.split('|')));
    let own_sentences = own_sentences();
    let mut rightly_read = 0;
    for _ in 0..3000 {
        let mut text = String::new();
        let mut planted = Vec::new();
        let secret = Seed::new(dice.random()).secret(Rules::CLASSIC);
        for _ in 0..dice.random_range(1..5) {
            for _ in 0..dice.random_range(0..3) {
                let own = own_sentences.choose(dice).unwrap().as_str();
                let line = if dice.random() { own } else { noise.choose(dice).unwrap() };
                text += &format!("{line}\n");
            }
            let guess = Seed::new(dice.random()).secret(Rules::CLASSIC);
            let score = secret.score(&guess);
            let form = forms.choose(dice).unwrap().replace('E', &score.exact().to_string());
            let form = form.replace('M', &score.misplaced().to_string());
            planted.push((Clue::new(guess, score), text.lines().count() + 1));
            text += &format!("{}\n", form.replace('G', &guess.to_string()));
        }
        // A sentence that gives the letters another meaning has the whole text refused.
        let Ok(pasted) = pasted::read(&text, Some(4), Notation::default()) else { continue };
        // A header that can be followed gives bare counts another meaning.
        if text.contains("guess,cows,bulls") && text.contains("Hint") {
            continue;
        }
        for (clue, line) in &planted {
            let is_named = pasted.doubts.iter().any(|doubt| doubt.quote.line == *line);
            assert!(pasted.clues.contains(clue) || is_named, "line {line} is lost:\n{text}");
        }
        // Noise can make a clue of its own, but never gives a planted guess another score.
        for clue in &pasted.clues {
            let mut same_guess = planted.iter().filter(|(it, _)| it.guess() == clue.guess());
            assert!(same_guess.all(|(it, _)| it == clue), "{clue:?} in:\n{text}");
        }
        rightly_read += pasted.clues.len();
    }
    assert!(rightly_read > 3000, "{rightly_read}");
}
