//! However the game ends, the terminal is left as it was found.

use std::os::unix::process::ExitStatusExt;
use std::time::{Duration, Instant};
use std::{env, thread};

use pty_process::blocking::Command;
use ratatui::crossterm::terminal::is_raw_mode_enabled;
use rstest::rstest;
use rustix::process::Signal;
use tictactoe::adapters::computer::Thinking;
use tictactoe::adapters::harness::game;
use tictactoe::adapters::random::Dice;
use tictactoe::adapters::terminal::{App, Palette, Settings, play};

use crate::session::{PATIENCE, Session};

/// A game in which the computer would think for an hour.
fn thinking() -> Session {
    let mut game = Session::start("--x Red --o computer:hard --size 9x9 --think 3600000");
    game.sees("your move").press("\r").sees("is thinking");
    assert!(game.screen().alternate_screen());
    game
}

#[test]
fn quitting_works_while_the_computer_thinks() {
    assert!(
        thinking()
            .press("q")
            .sees("Quit this game?")
            .press("y")
            .ends_restored()
            .success()
    );
}

#[test]
fn ctrl_c_is_an_interrupt() {
    let status = thinking().press("\x03").ends_restored();
    assert_eq!(status.signal(), Some(Signal::INT.as_raw()));
}

#[rstest]
fn a_signal_is_obeyed_once_the_terminal_is_restored(
    #[values(Signal::TERM, Signal::HUP, Signal::INT)] signal: Signal,
) {
    let mut game = thinking();
    game.signal(signal);
    assert_eq!(game.ends_restored().signal(), Some(signal.as_raw()));
}

#[test]
fn a_lost_terminal_ends_the_game_even_if_no_signal_says_so() {
    // The shell gets the SIGHUP, and keeps it to itself.
    let script = format!("trap '' HUP; '{}' --tui; exit $?", game::binary().display());
    let mut game = Session::of(Command::new("sh").args(["-c", &script]));
    game.sees("Esc quit");
    let (mut shell, deadline) = (game.hang_up(), Instant::now() + PATIENCE);
    while shell.0.try_wait().unwrap().is_none() {
        assert!(Instant::now() < deadline, "the game is still running");
        thread::sleep(Duration::from_millis(5));
    }
}

/// No input makes the game panic, so this test runs itself on the terminal, as a game that does.
#[test]
fn a_panic_on_another_thread_is_reported_on_the_restored_terminal() {
    const IS_THE_GAME: &str = "TICTACTOE_TEST_IS_THE_GAME";
    if env::var_os(IS_THE_GAME).is_some() {
        return play_beside_a_panic();
    }
    let command = Command::new(env::current_exe().unwrap())
        .args(["a_panic_on_another_thread", "--nocapture"])
        .envs([(IS_THE_GAME, "1"), ("RUST_BACKTRACE", "0")]);
    let mut game = Session::of(command);
    assert!(game.ends_restored().success());
    assert!(game.screen().contents().contains("a planted fault"));
}

fn play_beside_a_panic() {
    thread::spawn(|| {
        while !is_raw_mode_enabled().unwrap() {
            thread::yield_now();
        }
        panic!("a planted fault");
    });
    let settings = Settings {
        setup: Default::default(),
        voice: Default::default(),
        palette: Palette::Colour,
        thinking: Thinking::for_at_most(Duration::ZERO),
        dice: Dice::seeded(0),
    };
    let result = App::new(settings, Default::default()).and_then(play);
    println!("{}", result.unwrap_err());
}

#[rstest]
#[case(&["--tui"], "needs a terminal")]
#[case(&["--tui", "--output", "json"], "cannot be used with --output json")]
fn what_cannot_be_drawn_is_a_wrong_flag(#[case] flags: &[&str], #[case] words: &str) {
    let output = std::process::Command::new(game::binary())
        .args(flags)
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains(words));
    assert!(output.stdout.is_empty());
}

#[rstest]
fn a_suspended_game_comes_back_whole(#[values(true, false)] is_from_outside: bool) {
    let mut game = Session::start("--x Red --o Blue");
    game.sees("your move").press("5").sees("1. X 5");
    match is_from_outside {
        true => game.signal(Signal::TSTP),
        false => _ = game.press("\x1a"),
    }
    game.stops()
        .until("the shell's screen", |text| !text.contains("Moves"));
    game.signal(Signal::CONT);
    game.sees("1. X 5").press("1").sees("1. X 5     O 1");
}
