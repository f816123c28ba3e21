//! What shows while a job runs. The tests move the clock, and run each job themselves.

use std::time::Duration;

use bulls_and_cows::Cancel;

use super::Player;

/// The spinner's first frame.
const SPINNER: &str = "⠋";

impl Player {
    /// Presses the keys of `lead`, and then those of `last`, whose jobs are left waiting.
    fn kept_waiting(lead: &str, last: &str) -> Self {
        let mut player = Self::new();
        player.set(|settings| settings.animates = false).press(lead);
        player.is_patient = false;
        player.press(last);
        player
    }

    fn wait_millis(&mut self, millis: u64) -> &mut Self {
        self.app.context.now += Duration::from_millis(millis);
        self.draw()
    }

    fn finish_one_job(&mut self) -> &mut Self {
        let job = self.app.wanted_job().unwrap();
        let effects = self.app.receive(&job, job.run(&Cancel::default()).unwrap());
        self.carry_out(effects)
    }
}

#[test]
fn every_wait_shows_from_200_ms_on_and_moves_and_can_be_left() {
    let waits = [
        ("Enter 0123 Enter", "h", "Thinking"),
        ("Enter", "0123 Enter g y r", "Reviewing guess 1 of 1"),
        ("", "p", "Making a puzzle"),
        ("p", "h", "Thinking"),
        ("p g y", "s", "Working out the solution"),
        ("", "r", "Thinking"),
        ("v Enter Enter 9876 Enter", "0123 Enter", "You can type"),
    ];
    for (lead, last, words) in waits {
        let mut player = Player::kept_waiting(lead, last);
        player.wait_millis(199).sees_no(words).sees_no(SPINNER);
        assert!(player.app.is_moving(), "{words}");
        player.wait_millis(1).sees(&format!("{SPINNER} {words}"));
        assert_eq!(player.screen().matches(SPINNER).count(), 1, "{words}");
        player.wait_millis(150).sees(words).sees_no(SPINNER);
        player.press("Esc").sees_no(words);
        while player.app.wanted_job().is_some_and(|job| job.can_wait() || last.ends_with(" r")) {
            player.finish_one_job();
        }
        assert!(player.app.wanted_job().is_none() && !player.app.is_moving(), "{words}");
    }
}

#[test]
fn a_review_counts_its_guesses_as_one_wait_and_then_rests() {
    let mut player =
        Player::kept_waiting("Enter 0123 Enter 4567 Enter 8452 Enter g y Esc s Enter", "Enter");
    player.wait_millis(150).finish_one_job().sees_no("Reviewing");
    player.wait_millis(150).sees("Reviewing guess 2 of 3");
    player.finish_one_job().sees("Reviewing guess 3 of 3");
    player.finish_one_job().sees_no("Reviewing").sees("lost");
    // The last jobs are the solver's own game.
    player.is_patient = true;
    player.finish_one_job();
    assert!(!player.app.is_moving());
}

#[test]
fn rows_are_judged_unseen_while_the_player_thinks() {
    let mut player = Player::kept_waiting("8 Enter 01234567 Enter", "12345678 Enter");
    // The count of the codes left goes first.
    player.finish_one_job().wait(1).sees_no(SPINNER);
    assert!(player.app.wanted_job().is_some() && !player.app.is_moving());
    player.finish_one_job();
    assert!(player.app.wanted_job().is_none());
    player.press("g y r").sees("guesses lost");
    assert!(player.app.wanted_job().is_none());
}

#[test]
fn a_later_wait_gets_its_own_200_ms() {
    let mut player = Player::kept_waiting("Enter 0123 Enter", "h");
    player.wait(1).finish_one_job().press("b").wait_millis(199).sees_no("Thinking");
}

#[test]
fn esc_stops_the_wait_for_a_solution_and_keeps_the_result() {
    Player::kept_waiting("p g y", "s").wait(1).press("Esc").sees("s solution").sees("Time");
}

#[test]
fn work_that_holds_nobody_up_turns_in_the_heading() {
    let mut player = Player::kept_waiting("Enter", "0123 Enter");
    player.wait_millis(200).sees(&format!("{SPINNER} Guess 2"));
    player.set(|settings| settings.is_ascii = true).sees("| Guess 2");
    player.finish_one_job().sees("  Guess 2");
}
