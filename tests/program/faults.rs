//! Storage trouble: it is named, play goes on, and the file stays as it is.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use crate::home::{BULLS, Home, finish};
use crate::migration::{with_format_1, with_format_2, with_format_3};

fn with_a_round() -> Home {
    let home = Home::new();
    home.play("4528");
    home
}

#[track_caller]
fn plays_on(home: &Home, mut command: Command, cause: &str) {
    let before = fs::read(home.file()).ok();
    command.envs(home.variables.iter().cloned());
    let output = finish(command, "0123\n4528\n");
    assert!(output.code == Some(0) && output.out.contains("You won in 2"), "{output:?}");
    assert!(
        output.err.contains(cause) && output.err.contains(home.file().to_str().unwrap()),
        "{output:?}"
    );
    assert_eq!(output.err.lines().count(), 1);
    assert!(fs::read(home.file()).ok() == before);
}

#[test]
fn a_damaged_file() {
    let damages: [fn(&mut Vec<u8>); 3] = [
        |bytes| bytes.fill(b'x'),
        |bytes| bytes.truncate(5000),
        // The page of the settings, which playing a round never touches.
        |bytes| bytes.iter_mut().rev().take(4096).for_each(|byte| *byte = 0xff),
    ];
    for damage in damages {
        let home = with_a_round();
        let mut bytes = fs::read(home.file()).unwrap();
        damage(&mut bytes);
        fs::write(home.file(), bytes).unwrap();
        plays_on(&home, home.command("play --seed 7"), "damaged");
    }
}

#[test]
fn a_file_from_a_newer_release() {
    let home = with_a_round();
    home.sql("PRAGMA user_version = 999");
    plays_on(&home, home.command("play --seed 7"), "newer release");
    home.run("stats --json", "").is_refusal(1, "newer release");
    let mut screen = crate::pty::Pty::bulls(&home, "play --seed 7");
    screen.sees("newer").send("4528\r\x03").until(crate::pty::is_ordinary).sees("unsaved");
}

#[test]
fn a_disk_that_takes_no_more() {
    let home = with_a_round();
    let mut command = Command::new("sh");
    command.args(["-c", "ulimit -f 0; exec \"$0\" play --seed 7", BULLS]);
    plays_on(&home, command, "disk");
    assert_eq!(home.stats()["played"], 1);
}

fn allow(path: &Path, mode: u32) {
    fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
}

/// The program, run by someone whom permissions stop.
fn without_privileges(home: &Home, arguments: &str) -> Command {
    let mut command = Command::new(BULLS);
    if rustix::process::geteuid().is_root() {
        // Permissions don't stop root, so another user runs a copy that they can reach.
        let copy = home.data().with_file_name("bulls");
        // A child makes the copy: a file that this process had open to write might not be runnable.
        let mut copier = Command::new("cp");
        copier.arg(BULLS).arg(&copy);
        assert_eq!(finish(copier, "").code, Some(0));
        allow(copy.parent().unwrap(), 0o755);
        command = Command::new(copy);
        command.uid(65534);
    }
    command.args(arguments.split(' ')).envs(home.variables.iter().cloned());
    command
}

#[test]
fn a_read_only_folder() {
    let home = with_a_round();
    allow(&home.data(), 0o555);
    plays_on(&home, without_privileges(&home, "play --seed 7"), "read-only");
    allow(&home.data(), 0o755);
}

#[test]
fn every_older_format_is_read_in_a_read_only_folder() {
    for with_file in [with_format_1, with_format_2, with_format_3] {
        let home = with_file();
        let before = fs::read(home.file()).unwrap();
        allow(&home.data(), 0o555);
        let output = finish(without_privileges(&home, "stats --json"), "");
        allow(&home.data(), 0o755);
        assert!(fs::read(home.file()).unwrap() == before);
        assert_eq!(output.json(), with_file().stats());
    }
}

#[test]
fn an_older_file_that_is_read_only_keeps_its_mode() {
    let home = with_format_3();
    allow(&home.file(), 0o444);
    if rustix::process::geteuid().is_root() {
        // Only a file's owner could change its mode.
        for path in [home.data(), home.file()] {
            std::os::unix::fs::chown(path, Some(65534), None).unwrap();
        }
    }
    assert_eq!(
        finish(without_privileges(&home, "stats --json"), "").json()["played"],
        with_format_3().stats()["played"]
    );
    assert_eq!(fs::metadata(home.file()).unwrap().permissions().mode() & 0o777, 0o444);
}

#[test]
fn a_file_where_the_folder_should_be() {
    let home = Home::new();
    fs::write(home.data(), "").unwrap();
    plays_on(&home, home.command("play --seed 7"), "path");
}

#[test]
fn another_programs_database_and_a_folder_in_its_place() {
    let home = Home::new();
    fs::create_dir_all(home.file()).unwrap();
    plays_on(&home, home.command("play --seed 7"), "a folder");
    fs::remove_dir(home.file()).unwrap();
    home.sql("PRAGMA user_version = 5; CREATE TABLE recipes (name)");
    plays_on(&home, home.command("play --seed 7"), "another program's");
}

#[test]
fn an_index_that_disagrees_with_its_table() {
    let home = Home::new();
    home.run("daily", "0123");
    let mut bytes = fs::read(home.file()).unwrap();
    let in_index = bytes.windows(10).rposition(|window| window == b"2026-02-10").unwrap();
    bytes[in_index + 9] = b'1';
    fs::write(home.file(), bytes).unwrap();
    plays_on(&home, home.command("play --seed 7"), "damaged");
}

#[test]
fn the_file_is_its_owners_alone_in_any_folder() {
    let mode = |home: &Home| fs::metadata(home.file()).unwrap().permissions().mode() & 0o777;
    let home = with_a_round();
    assert_eq!(mode(&home), 0o600);
    fs::set_permissions(home.file(), PermissionsExt::from_mode(0o644)).unwrap();
    home.run("play", "give up");
    assert_eq!(mode(&home), 0o600);
}

#[test]
fn a_new_folder_is_its_owners_alone() {
    let home = with_a_round();
    assert_eq!(fs::metadata(home.data()).unwrap().permissions().mode() & 0o777, 0o700);
}
