//! The only way to test the tangle: run all of it, and read what it prints.

use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use wait_timeout::ChildExt;

/// What the program prints when these words are typed, one to a line.
fn screen_after(typed: &str) -> String {
    let mut program = Command::new(env!("CARGO_BIN_EXE_tictactoe"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut keyboard = program.stdin.take().unwrap();
    writeln!(keyboard, "{}", typed.replace(' ', "\n")).unwrap();
    drop(keyboard);
    let ended = program.wait_timeout(Duration::from_secs(5)).unwrap();
    if ended.is_none() {
        program.kill().unwrap();
        panic!("the program was stopped: look for a loop that never ends");
    }
    let mut screen = String::new();
    program.stdout.unwrap().read_to_string(&mut screen).unwrap();
    screen
}

#[test]
fn a_taken_cell_costs_no_turn() {
    let screen = screen_after("Red Blue X 5 5");
    let last_prompt = screen.lines().rfind(|line| line.contains("your move"));
    assert_eq!(last_prompt, Some("Blue, your move (1 to 9):"));
}

#[test]
fn the_rising_diagonal_wins() {
    let screen = screen_after("Red Blue X 3 1 5 2 7");
    assert_eq!(screen.lines().last(), Some("Red wins!"));
}
