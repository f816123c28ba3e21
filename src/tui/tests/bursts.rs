//! Keys that arrive together, and pastes that the terminal does not mark.

use std::time::Duration;

use bulls_and_cows::Cancel;
use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::Player;
use crate::tui::events::PressedSymbols;
use crate::tui::key_queue::{KeyQueue, QueueStep};

const LOCK: &str = "Hint: what is the code?\r\r682 - one number is correct and well placed\r\
    614 - one number is correct but wrongly placed\r\r206 0A2B\r738 nothing is correct\r780 0A1B";
const PLAIN_LOCK: &str =
    "My lock\r1. 682 1A0B\r\r2. 614 0A1B\r3. 206 0A2B\r4. 738 0A0B\r5. 780 0A1B\r";
const ROWS: [&str; 5] = ["6 8 2", "6 1 4", "2 0 6", "7 3 8", "7 8 0"];

impl Player {
    /// Each piece arrives after its gap in milliseconds. A job ends only once keys wait for it.
    fn receives(&mut self, pieces: &[(u64, String)], mut queue: KeyQueue) -> &mut Self {
        self.is_patient = false;
        let mut now = Duration::from_secs(1);
        for (gap, piece) in pieces {
            let arrival = now + Duration::from_millis(*gap);
            self.take_keys(&mut queue, now, arrival);
            now = arrival;
            queue.push_text(piece, now);
        }
        self.take_keys(&mut queue, now, Duration::MAX);
        assert!(queue.is_empty());
        self.is_patient = true;
        self.carry_out(Vec::new())
    }

    fn take_keys(&mut self, queue: &mut KeyQueue, mut now: Duration, until: Duration) {
        loop {
            match queue.next(&self.app, now) {
                QueueStep::Take(input) => {
                    let action = self.app.action(input).unwrap();
                    self.act(action);
                }
                QueueStep::WaitUntil(time) if time < until => now = time,
                QueueStep::Rest if !queue.is_empty() => {
                    let job = self.app.wanted_job().unwrap();
                    let effects = self.app.receive(&job, job.run(&Cancel::default()).unwrap());
                    self.carry_out(effects);
                }
                _ => return,
            }
        }
    }

    fn gets(&mut self, text: &str) -> &mut Self {
        self.receives(&[(0, text.into())], KeyQueue::new(false))
    }

    fn gets_cut(&mut self, pieces: &[(u64, String)]) -> &mut Self {
        self.receives(pieces, KeyQueue::new(false))
    }
}

/// Cuts a text at random, with pauses of up to 200 ms.
fn cut(text: &str, dice: &mut ChaCha8Rng) -> Vec<(u64, String)> {
    let mut pieces = vec![(0, String::new())];
    for character in text.chars() {
        pieces.last_mut().unwrap().1.push(character);
        if dice.random_ratio(1, 9) {
            pieces.push((dice.random_range(0..=200), String::new()));
        }
    }
    pieces
}

fn one_every(gap: u64, text: &str) -> Vec<(u64, String)> {
    text.chars().map(|character| (gap, character.into())).collect()
}

/// A few keys that the screen takes: a guess, a score, a separator, Enter or one of its letters.
fn some_keys(player: &Player, is_scoring: bool, dice: &mut ChaCha8Rng) -> String {
    let takes = |letter: &char| player.app.drawn.keys.iter().any(|key| key.has_letter(*letter));
    let letters = Vec::from_iter(('a'..='z').filter(takes).filter(|letter| *letter != 'q'));
    let scores = ["10\r", "0,1\r", "0 2\r", "1a0b\r", "４５６７ 01\r"];
    let guesses = ["0123\r", "4, 5, 6, 7\r", "89 01\r", "７-３-２-９\r", "\r", "5", " ", "\t"];
    match letters.choose(dice) {
        _ if is_scoring => scores.choose(dice).unwrap().to_string(),
        Some(&letter) if dice.random_ratio(1, 8) => {
            char::from_u32(letter as u32 + 0xfee0).unwrap().into()
        }
        Some(&letter) if dice.random_ratio(1, 3) => letter.into(),
        _ => guesses.choose(dice).unwrap().to_string(),
    }
}

#[test]
fn a_script_ends_the_same_however_it_is_cut_into_bursts() {
    for (seed, start) in
        (0..60).zip(["Enter", "Enter", "p", "r", "v Enter Enter 9876 Enter"].iter().cycle())
    {
        let dice = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut slow = Player::new();
        slow.press(start);
        let mut script = String::new();
        for _ in 0..10 {
            let keys = some_keys(&slow, *start == "r", dice);
            for key in keys.chars() {
                slow.gets(&key.to_string());
            }
            script += &keys;
        }
        for pieces in [vec![(0, script.clone())], cut(&script, dice)] {
            let mut quick = Player::new();
            quick.press(start).gets_cut(&pieces);
            assert_eq!(quick.screen(), slow.screen(), "after {start}: {pieces:?}");
        }
    }
}

#[test]
fn keys_that_arrive_together_all_count() {
    Player::new().gets("n0123\r4567\r89 01\r").sees("Guess 4 of");
    Player::new().gets("n4, 5, 2, 8\r").sees("You won");
    Player::new().gets("nb\r").sees("Guess 2 of");
    Player::new().gets("ｎ0123\rｇｙ").sees("You gave up");
    Player::new().gets("né").sees("'é' is not a digit");
    Player::new().gets("r10\r01\r02\r").sees("Guess 4 of");
    Player::new().press("z End Enter").gets("682 1A0B\r614 0A1B\r\r").sees("Your answer");
}

#[test]
fn a_lock_gives_all_its_rows_however_it_is_cut() {
    let dice = &mut ChaCha8Rng::seed_from_u64(1);
    for (lock, start) in itertools::iproduct!([LOCK, PLAIN_LOCK], ["z End Enter", "3 r"]) {
        let mut cuts = vec![vec![(0, lock.into())], one_every(3, lock), one_every(50, lock)];
        cuts.extend((0..12).map(|_| cut(lock, dice)));
        for pieces in cuts {
            let mut player = Player::new();
            let screen = player.press(start).gets_cut(&pieces).screen();
            assert!(ROWS.iter().all(|row| screen.contains(row)), "{pieces:?}\n{screen}");
        }
    }
}

#[test]
fn a_lock_on_the_menu_opens_among_the_players_own_clues() {
    for lock in [LOCK, PLAIN_LOCK, "682 1A0B\r614 0A1B\r206 0A2B\r738 0A0B\r780 0A1B"] {
        for gap in [0, 3] {
            Player::new().gets_cut(&one_every(gap, lock)).sees("Exactly one code fits");
        }
    }
}

#[test]
fn stray_words_cost_no_record() {
    let texts = [
        LOCK,
        "goodbye",
        "why not",
        "Bulls and cows",
        "oh",
        "guy",
        "682 1A0B\r",
        "好，我放弃了 g y",
    ];
    for (text, gap) in itertools::iproduct!(texts, [0, 3, 12]) {
        let mut player = Player::new();
        player.press("3 Enter 012 Enter").gets_cut(&one_every(gap, text));
        player.sees("Guess 2 of").sees_no("assisted").sees_no("Give up?");
        let mut player = Player::new();
        player.press("p").gets_cut(&one_every(gap, text)).press("^u g y").sees_no("assisted");
    }
    let mut player = Player::new();
    player
        .press("Enter")
        .gets_cut(&one_every(200, "goodbye"))
        .sees("Guess 1 of")
        .sees_no("assisted");
}

#[test]
fn where_emoji_are_dropped_a_row_with_white_pegs_alone_is_not_trusted() {
    for (text, drops_emoji, is_trusted) in
        [("0123 ⚪⚪\r", true, false), ("0123 ⚫⚪\r", true, true), ("0123 ⚪⚪\r", false, true)]
    {
        let mut player = Player::new();
        player.press("z End Enter").receives(&[(0, text.into())], KeyQueue::new(drops_emoji));
        assert_eq!(player.screen().contains("0 1 2 3"), is_trusted, "{}", player.screen());
    }
}

#[test]
fn a_symbol_that_comes_only_as_a_release_is_typed_once() {
    use KeyEventKind::{Press, Release};
    let mut pressed = PressedSymbols::default();
    let events = [
        ('●', Release),
        ('●', Release),
        ('é', Press),
        ('a', Press),
        ('é', Release),
        ('a', Release),
    ];
    let news = events.map(|(symbol, kind)| {
        pressed.is_news(KeyEvent::new_with_kind(KeyCode::Char(symbol), KeyModifiers::NONE, kind))
    });
    assert_eq!(news, [true, true, true, true, false, false]);
}
