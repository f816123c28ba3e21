//! The readers of guesses and scores.

use bulls_and_cows::{Rules, Score};

use super::guess;
use super::score::{self, ScoreError};

#[test]
fn every_notation_of_a_score_means_the_same() {
    let notations = "1A2B|1a 2b|12|1,2|1 2|2B1A|A1B2|B2 A1|1A,2B|(1,2)|1:2|1/2|1-2|1B2C|2C1B|1 bull 2 cows\
                     |2 cows and 1 bull|1S 2B|1 strike, 2 balls|bulls: 1, cows: 2|１Ａ２Ｂ|1、2";
    for text in notations.split('|') {
        let reading = score::read(text, 4).unwrap();
        assert_eq!((reading.score, reading.is_doubtful()), (Score::new(1, 2), false), "{text}");
    }
    for text in
        ["", "1", "1b2", "1a2a", "1b2b", "-1,2", "+1,2", "1.2", "123", "1a2b3", "five", "32"]
    {
        assert!(score::read(text, 4).is_err(), "{text}");
    }
}

#[test]
fn the_scores_of_other_games_are_read() {
    let read = |text: &str| score::read(text, 4).map(|it| it.score.to_string());
    for (meaning, notations) in [
        ("1A2B", "1H2B|1 hit 2 blows|1 EAT 2 BITE|1EAT-2BITE|+1 -2|+1-2|-2 +1|Fermi Pico Pico"),
        ("1A2B", "pico, fermi, pico|RWW|BWW|bcc|w b w|BWW-|1R2W|1● 2○|1* 2o|1 ●  2 ○○"),
        ("0A0B", "Bagels|+0 -0|····|----|0A0B ····|0● 0○"),
        ("2A0B", "+2|BB|RR|Fermi Fermi|2 ●●  0"),
        ("0A1B", "-1|W|Pico|0  1 ○"),
    ] {
        for text in notations.split('|') {
            assert_eq!(read(text).as_deref(), Ok(meaning), "{text}");
        }
    }
    for text in
        "+1 +2|+1 -|+|-|--|RB|BBWWW|1A2B ●○|2○ 1●|1A0B ····|fermi pic|two|row|cow".split('|')
    {
        assert!(read(text).is_err(), "{text}");
    }
}

#[test]
fn a_doubtful_score_says_how_it_was_read_or_is_refused() {
    let lone = score::read("2B", 4).unwrap();
    assert!(lone.score == Score::new(0, 2) && lone.is_doubtful());
    assert_eq!(score::read("10", 10), Err(ScoreError::Ten));
    assert_eq!(score::read("10", 4).unwrap().score, Score::new(1, 0));
}

#[test]
fn a_guess_may_be_a_list_of_single_digits() {
    for text in ["4,5,2,8", "4-5-2-8", "[4, 5, 2, 8]", "４，５，２，８", "45 28"] {
        assert_eq!(guess::code(text, Rules::CLASSIC), Rules::CLASSIC.parse("4528"), "{text}");
    }
    for text in ["10,2,3", "-4528", "4,5,2,8,", "4__8", "45.28"] {
        assert!(guess::code(text, Rules::CLASSIC).is_err(), "{text}");
    }
}
