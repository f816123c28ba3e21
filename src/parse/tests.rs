//! The readers of guesses, scores and clues.

use bulls_and_cows::{Rules, Score};

use super::{clues, guess, score};

#[test]
fn every_notation_of_a_score_means_the_same() {
    let notations = "1A2B|1a 2b|12|1,2|1 2|2B1A|A1B2|B2 A1|1A,2B|(1,2)|1:2|1/2|1-2|1B2C|2C1B|1 bull 2 cows\
                     |2 cows and 1 bull|1S 2B|1 strike, 2 balls|bulls: 1, cows: 2|１Ａ２Ｂ|1、2";
    for text in notations.split('|') {
        let reading = score::read(text, Rules::CLASSIC).unwrap();
        assert_eq!((reading.score, reading.remark), (Score::new(1, 2), None), "{text}");
    }
    for text in
        ["", "1", "1b2", "1a2a", "1b2b", "-1,2", "+1,2", "1.2", "123", "1a2b3", "five", "32"]
    {
        assert!(score::read(text, Rules::CLASSIC).is_err(), "{text}");
    }
}

#[test]
fn the_scores_of_other_games_are_read() {
    let read = |text: &str| score::read(text, Rules::CLASSIC).map(|it| it.score.to_string());
    for (meaning, notations) in [
        ("1A2B", "1H2B|1 hit 2 blows|1 EAT 2 BITE|1EAT-2BITE|+1 -2|+1-2|-2 +1|Fermi Pico Pico"),
        ("1A2B", "pico, fermi, pico|RWW|BWW|w b w|BWW-|1R2W|1● 2○|1* 2o|1 ●  2 ○○"),
        ("0A0B", "Bagels|+0 -0|····|----|0A0B ····|0● 0○"),
        ("2A0B", "+2|BB|RR|Fermi Fermi|2 ●●  0"),
        ("0A1B", "-1|W|Pico|0  1 ○"),
    ] {
        for text in notations.split('|') {
            assert_eq!(read(text).as_deref(), Ok(meaning), "{text}");
        }
    }
    for text in "+1 +2|+1 -|+|-|--|RB|BBWWW|1A2B ●○|2○ 1●|1A0B ····|fermi pic|two".split('|')
    {
        assert!(read(text).is_err(), "{text}");
    }
}

#[test]
fn every_score_is_read_back_from_its_pegs() {
    for (exact, misplaced) in itertools::iproduct!(0..=4, 0..=4) {
        if exact + misplaced > 4 {
            continue;
        }
        let shown = Score::new(exact, misplaced);
        let pegs = crate::text::share::pegs(shown, 4).concat();
        for text in [format!("{shown} {pegs}"), pegs] {
            for form in [crate::text::ascii::only(&text), text] {
                assert_eq!(score::read(&form, Rules::CLASSIC).unwrap().score, shown, "{form}");
            }
        }
    }
}

#[test]
fn a_doubtful_score_says_how_it_was_read_or_is_refused() {
    let lone = score::read("2B", Rules::CLASSIC).unwrap();
    assert!(lone.score == Score::new(0, 2) && lone.remark.unwrap().contains("2 misplaced"));
    let long = Rules::new(10, 0..=9, false).unwrap();
    assert!(score::read("10", long).unwrap_err().contains("10A"));
    assert_eq!(score::read("10", Rules::CLASSIC).unwrap().score, Score::new(1, 0));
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

#[test]
fn clues_are_found_however_the_shell_cuts_them() {
    let read = |arguments: &str| {
        let texts = clues::from_arguments(&Vec::from_iter(arguments.split('|').map(String::from)));
        clues::read(&texts, Rules::CLASSIC).unwrap().clues
    };
    let clean = read("0123=1A2B|4567=0A1B");
    assert_eq!(clean.len(), 2);
    for arguments in [
        "0123|1A2B|4567|0A1B",
        "0123 1A2B 4567 0A1B",
        "0123=1A2B 4567=0A1B",
        "0123|=|1A2B|4567=|01",
        "0123|1|2|4567|0|1",
        "0 1 2 3=1 2|4,5,6,7|0A1B",
        "0123:1A2B|4567|->|0|bulls|1|cow",
    ] {
        assert_eq!(read(arguments), clean, "{arguments}");
    }
}
