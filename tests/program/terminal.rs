//! The full-screen game in a real terminal, and its manners.

use portable_pty::{PtySize, native_pty_system};
use rustix::process::{Signal, kill_process};

use crate::home::{BULLS, Home};
use crate::pty::{self, Pty, is_ordinary};

#[test]
fn from_the_menu_to_a_win() {
    let home = Home::new();
    // Six codes and eight guesses: trying them all wins, whatever the secret.
    let mut game = Pty::bulls(&home, "--length 3 --range 1-3");
    game.sees("6 possible secrets").send("\r").sees("Guess 1 of 8");
    for (played, guess) in ["123", "132", "213", "231", "312", "321"].into_iter().enumerate() {
        let next = format!("Guess {} of", played + 2);
        game.send(guess).send("\r").until(|screen| {
            let text = screen.contents();
            text.contains("You won") || text.contains(&next)
        });
        if game.screen().contains("You won") {
            break;
        }
    }
    game.sees("You won").send("q").sees("How many digits?").send("q");
    assert!(game.exit().success());
    game.is_restored();
}

#[test]
fn ctrl_c_restores_the_terminal() {
    let home = Home::new();
    let mut game = Pty::bulls(&home, "play");
    assert!(game.sees("Guess 1 of").send("\x03").exit().success());
    game.is_restored();
}

#[test]
fn signals_restore_the_terminal() {
    let home = Home::new();
    for signal in [Signal::TERM, Signal::HUP, Signal::INT] {
        let mut game = Pty::bulls(&home, "play");
        assert!(game.sees("Guess 1 of").signal(signal).exit().signal().is_some());
        game.is_restored();
    }
}

#[test]
fn ctrl_z_and_fg_keep_the_round() {
    let home = Home::new();
    let mut shell = Pty::spawn(&home, "sh", "-i");
    shell.send(&format!("'{BULLS}' play --seed 7\r")).sees("Guess 1 of");
    shell.send("0123\r45").sees("Guess 2 of").send("\x1a").until(is_ordinary).sees("Stopped");
    shell.send("fg\r").sees("Guess 2 of").send("28\r").sees("You won in 2");
    shell.send("\x03").until(is_ordinary);
}

#[test]
fn a_secret_stays_unseen_across_ctrl_z_and_the_shell_has_its_echo_meanwhile() {
    let home = Home::new();
    let mut shell = Pty::spawn(&home, "sh", "-i");
    shell.send(&format!("'{BULLS}' duel --friend --plain\r")).sees("Player 1's secret");
    shell.send("9876\r").sees("Player 2's secret").send("54\x1a").sees("Stopped");
    // A comment reaches the screen only by its echo.
    shell.send("# typed in the shell\r").sees("typed in the shell");
    shell.send("fg\r").until(|screen| screen.contents().matches("Player 2's secret").count() == 2);
    shell.send("5432\r").sees("Player 1's turn").send("5401\r").sees("5401 2A0B");
    assert!(!shell.raw().contains("5432"));
    assert_eq!(shell.raw().matches("5401").count(), 2, "a guess is echoed");
    shell.send("\x1a").until(|screen| screen.contents().matches("Stopped").count() == 2);
    shell.send("fg\rquit\r");
}

#[test]
fn closing_the_window_ends_the_process() {
    let home = Home::new();
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut child = pair.slave.spawn_command(pty::command(&home, BULLS, "play")).unwrap();
    pty::wait_for_drawing(&*pair.master);
    drop(pair);
    let status = pty::wait(&mut *child);
    // Either the signal or the failed read may come first. A panic would be 101.
    match status.signal() {
        Some(name) => assert!(name.starts_with("Hangup"), "{status:?}"),
        None => assert_eq!(status.exit_code(), 1),
    }
}

#[test]
fn a_burst_of_keys_all_arrives_and_a_paste_plays_nothing() {
    let home = Home::new();
    let mut game = Pty::bulls(&home, "play --seed 7");
    game.sees("Guess 1 of").send("\x1b[200~0123\r4567\r\x1b[201~").sees("several lines");
    game.send(&"1\x08".repeat(1500)).send("4528\r").sees("You won with your first guess");
}

#[test]
fn plain_mode_guides_a_person_without_taking_the_screen() {
    let home = Home::new();
    let mut game = Pty::bulls(&home, "play --plain --seed 7");
    game.sees("Type a guess").send("0123\r").sees("0123 1A0B").is_restored();
    assert!(game.send("\x04").exit().success());
}

#[test]
fn clicks_and_the_wheel_arrive() {
    let home = Home::new();
    let mut game = Pty::bulls(&home, "--ascii");
    game.sees("Enter play")
        .until(|screen| screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None);
    game.send("\x1b[<65;1;1M").sees("> Learn to play");
    let row = game.screen().lines().position(|line| line.contains("Statistics")).unwrap();
    game.send(&format!("\x1b[<0;40;{}M", row + 1)).sees("No finished rounds");
    assert!(game.raw().is_ascii());
}

#[test]
fn a_terminal_that_closes_without_a_signal_leaves_no_orphan() {
    let home = Home::new();
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = pty::command(&home, "sh", "-c");
    command.args(["trap '' HUP; \"$0\" play --seed 7; exit 7", BULLS]);
    let mut shell = pair.slave.spawn_command(command).unwrap();
    pty::wait_for_drawing(&*pair.master);
    drop(pair);
    assert_eq!(pty::wait(&mut *shell).exit_code(), 7);
}

#[test]
fn a_stop_from_outside_restores_the_terminal_and_a_stopped_game_can_be_killed() {
    let home = Home::new();
    let mut shell = Pty::spawn(&home, "sh", "-i");
    shell.send(&format!("'{BULLS}' play --seed 7\r")).sees("Guess 1 of");
    assert!(shell.raw().contains("\x1b>"), "the keypad is set to send digits");
    let game = shell.foreground();
    kill_process(game, Signal::TSTP).unwrap();
    shell.until(is_ordinary).sees("Stopped");
    // What `kill %1` sends to a stopped job.
    kill_process(game, Signal::TERM).and_then(|()| kill_process(game, Signal::CONT)).unwrap();
    let pid = game.as_raw_nonzero();
    let watch = format!("while kill -0 {pid}; do sleep 0.1; jobs; done >/dev/null 2>&1");
    // The quotes keep the echo of the command from being taken for its output.
    shell.send(&format!("{watch}; echo en''ded\r")).sees("ended");
}

#[test]
fn a_paste_that_the_terminal_does_not_mark_arrives_whole_and_fires_no_key() {
    let home = Home::new();
    let mut game = Pty::bulls(&home, "");
    game.sees("Quit").send("z").sees("Your own clues").send("jjjjj\r").sees("The next clue");
    game.send("Crack the lock\r\r682 1A0B\r\r614 0A1B\r\r206 0A2B\r\r738 0A0B\r\r780 0A1B\r");
    game.sees("Exactly one code fits. Check");

    let mut game = Pty::bulls(&home, "");
    game.sees("Quit").send("Bulls & Cows 1/10\r4A0B\rbulls play --code PZGN-2RMA-XMN6-R8JF\r");
    game.sees("Guess 1 of").send("go away, quickly\r").sees("not a digit");
    game.send("0123\r4528\r").sees("You won in 2");
}

#[test]
fn an_explanation_breaks_its_lines_between_words() {
    let home = Home::new();
    let command = "solve --explain 0123=1A1B 4567=0A2B 1489=1A0B";
    let piped = home.run(command, "").out;
    assert!(piped.lines().any(|line| line.len() > 80), "{piped}");
    let shown = Pty::bulls(&home, command).sees("Best guess: 0435").raw();
    assert!(shown.lines().all(|line| line.len() <= 80), "{shown}");
    assert!(shown.split_whitespace().eq(piped.split_whitespace()), "{shown}");
}

#[test]
fn the_digits_of_ten_places_break_between_places() {
    let home = Home::new();
    let command = "solve --repeats 0011223344=0A7B 5566778899=0A3B";
    let piped = home.run(command, "").out;
    assert!(piped.lines().nth(1).is_some_and(|places| places.len() > 80), "{piped}");
    let shown = Pty::bulls(&home, command).sees("Best guess:").raw();
    assert!(shown.lines().all(|line| line.len() <= 80), "{shown}");
}
