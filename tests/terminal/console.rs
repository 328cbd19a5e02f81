//! What the console does only on a terminal.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;

use pty_process::blocking::Command;
use rstest::rstest;
use rustix::process::Signal;
use tictactoe::adapters::harness::game;

use crate::session::{LEFT, Session};

fn command(flags: &str) -> Command {
    Command::new(game::binary()).args(flags.split_whitespace())
}

#[test]
fn arrow_keys_edit_the_line() {
    let mut game = Session::of(command("--x Red --o Blue"));
    game.sees("your move:")
        .press(&format!("2{LEFT}b\r"))
        .sees("Red puts X on 5.");
}

#[test]
fn a_level_for_the_opponent_seats_the_computer() {
    let mut game = Session::of(command(""));
    game.sees("your name?")
        .press("Red\rhard\rx\r")
        .sees("Computer (hard) is O");
}

#[test]
fn a_flag_that_may_mean_the_computer_is_asked_about() {
    for (answer, opponent) in [("\r", "Computer (hard) is O"), ("n\r", "and hard is O")] {
        let mut game = Session::of(command("--x Red --o hard"));
        game.sees("the computer?").press(answer).sees(opponent);
    }
}

#[test]
fn ctrl_c_is_an_interrupt_here_too() {
    let mut game = Session::of(command("--x Red --o Blue"));
    let status = game.sees("your move:").press("\x03").ends_restored();
    assert_eq!(status.signal(), Some(Signal::INT.as_raw()));
}

#[test]
fn that_test_passes_in_the_background_too_where_interrupts_are_ignored() {
    let script = r#"trap '' INT; exec "$0" ctrl_c_is_an_interrupt_here_too"#;
    let mut shell = std::process::Command::new("sh");
    let tests = std::env::current_exe().unwrap();
    let output = shell.args(["-c", script]).arg(tests).output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    assert!(printed.contains("ok. 1 passed"), "{printed}");
}

#[test]
fn a_killed_match_is_mentioned_and_goes_on_on_the_full_screen() {
    let mut game = Session::of(command("--x Red --o Blue --size 9"));
    game.sees("your move:")
        .press("e5\r")
        .sees("Red puts X")
        .signal(Signal::KILL);
    Session::at_home(game.home.clone(), command("--x Ann"))
        .sees("--resume")
        .sees("Who plays against");
    let mut seated = Session::at_home(game.home.clone(), command("--x Ann --o Bob"));
    let screen = seated.sees("your move:").screen().contents();
    assert!(!screen.contains("--resume"), "{screen}");
    let mut resumed = Session::at_home(game.home.clone(), command("--resume --tui"));
    resumed
        .sees("1. X e5")
        .sees("Blue (O), your move")
        .press("w")
        .sees("Saved as tictactoe-1.sgf");
    assert!(game.home.path().join("tictactoe-1.sgf").exists());
}

#[test]
fn review_without_a_file_takes_the_last_match() {
    let mut game = Session::of(command("--x Red --o Blue"));
    game.sees("your move:").press("5\r").sees("Red puts X");
    Session::at_home(game.home.clone(), command("review")).sees("Red (X) against Blue (O)");
}

#[test]
fn the_start_screen_offers_to_go_on_with_the_last_match() {
    let mut game = Session::of(command("--x Red --o Blue --size 9"));
    game.sees("your move:")
        .press("e5\r")
        .sees("Red puts X on e5.");
    Session::at_home(game.home.clone(), command("--tui"))
        .sees("Last match")
        .press("\x1b[A")
        .sees("9x9, Red against Blue")
        .sees("Score: Red 0, Blue 0")
        .press("\r")
        .sees("1. X e5");
}

#[test]
fn the_start_screen_goes_on_with_the_match_that_it_showed() {
    let mut shown = Session::of(command("--x Red --o Blue --size 9"));
    shown.sees("your move:").press("e5\r").sees("Red puts X");
    let mut start_screen = Session::at_home(shown.home.clone(), command("--tui"));
    start_screen.sees("Last match");

    let mut later = Session::at_home(shown.home.clone(), command("--x Ann --o Bob"));
    later.sees("your move:").press("1\r").sees("Ann puts X");

    start_screen.press("\x1b[A").press("\r").sees("1. X e5");
}

/// A match that was saved under `~` after one move, and then killed.
fn saved_and_killed() -> (Session, PathBuf) {
    let mut game = Session::of(command("--x Red --o Blue"));
    game.sees("your move:")
        .press("5\r")
        .sees("Blue (O), your move");
    game.press("save ~/big.sgf\r")
        .sees("Saved as")
        .signal(Signal::KILL);
    let file = game.home.path().join("big.sgf");
    (game, file)
}

#[test]
fn a_bare_resume_goes_on_keeping_the_file_that_was_saved() {
    let (game, file) = saved_and_killed();
    let mut resumed = Session::at_home(game.home.clone(), command("--resume"));
    resumed
        .sees("your move:")
        .press("1\r")
        .sees("Blue puts O on 1.");
    assert!(fs::read_to_string(file).unwrap().contains(";B[bb];W[aa]"));
}

#[test]
fn a_saved_file_that_has_changed_since_is_left_alone_and_that_is_said() {
    let (game, file) = saved_and_killed();
    let other_game = "(;GM[4]SZ[3];B[cc])";
    fs::write(&file, other_game).unwrap();
    Session::at_home(game.home.clone(), command("--resume")).sees("Not saved");
    assert_eq!(fs::read_to_string(file).unwrap(), other_game);
}

#[test]
fn a_restart_asks_first_once_there_is_a_move_to_lose() {
    let mut game = Session::of(command("--x Red --o Blue"));
    game.sees("your move:")
        .press("restart\r5\r")
        .sees("Red puts X on 5");
    game.press("restart\r").sees("Restart this game?");
    game.press("\r1\r").sees("Blue puts O on 1");
    game.press("restart\ry\r1\r").sees("Red puts X on 1");
}

#[rstest]
fn leaving_is_no_yes_to_a_restart(#[values("quit\r", "\x04")] keys: &str) {
    let mut game = Session::of(command("--x Red --o Blue"));
    game.sees("your move:").press("5\rrestart\r");
    game.sees("Restart this game?").press(keys).ends_restored();
    Session::at_home(game.home.clone(), command("--resume")).sees("Blue (O), your move");
}

#[rstest]
fn leaving_is_no_yes_to_the_computer(#[values("quit\r", "\x04")] keys: &str) {
    let mut game = Session::of(command("--x Red --o hard"));
    assert!(
        game.sees("the computer?")
            .press(keys)
            .ends_restored()
            .success()
    );
    assert!(!game.text().contains("is O"));
}

#[test]
fn the_full_screen_fails_if_its_last_save_does() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("ours.sgf");
    let mut game = Session::of(command("--tui --x Red --o Blue --save").arg(file));
    game.sees("your move");
    folder.close().unwrap();
    game.press("5").sees("1. X 5").press("qy");
    assert_eq!(game.ends_restored().code(), Some(1));
}
