//! What the program does today, seen from outside. These tests must not use the library.

use std::io::Write;
use std::process::{Command, Stdio};

/// What the program prints when these words are typed, one to a line.
fn screen_after(typed: &str) -> String {
    let mut program = Command::new(env!("CARGO_BIN_EXE_tictactoe"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut keyboard = program.stdin.take().unwrap();
    writeln!(keyboard, "{}", typed.replace(' ', "\n")).ok();
    drop(keyboard);
    String::from_utf8(program.wait_with_output().unwrap().stdout).unwrap()
}

#[test]
fn mistakes_are_explained_and_cost_no_turn() {
    let board = ". . .\n. . .\n. . O\nRed, your move (1 to 9):\n";
    let mistakes = [
        "That cell is taken.",
        "There is no such cell.",
        "That is not a number.",
    ];
    let ending = mistakes
        .map(|mistake| format!("{board}{mistake}\n"))
        .concat();
    let screen = screen_after("Red Blue O 9 9 0 five");
    assert!(
        screen.ends_with(&format!("{ending}{board}Goodbye.\n")),
        "{screen}"
    );
}

#[test]
fn a_game_ends_with_a_line_or_a_full_board() {
    for (moves, result) in [
        ("1 4 2 5 3", "Red wins!"),
        ("1 2 4 5 9 8", "Blue wins!"),
        ("3 1 5 2 7", "Red wins!"),
        ("1 2 3 4 5 6 8 7 9", "Red wins!"),
        ("1 2 3 5 4 6 8 7 9", "A draw."),
    ] {
        let screen = screen_after(&format!("Red Blue X {moves}"));
        assert_eq!(screen.lines().last(), Some(result));
    }
}
